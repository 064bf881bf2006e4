//! Where things are on a board that lies on its side. The style sheet stands it upright, and
//! mirrors it for clockwise play.
//!
//! `x` runs along the board in pit widths, and `y` across it from 0 to 1.

use crate::rules::Side;
use crate::rules::sowing::{Cell, Direction, Ruleset, Size};
use crate::sound::Material;

/// What each end adds to the board's length.
const END: f32 = 1.35;
/// The narrowest that the style sheet makes the board, in pit widths.
pub const WIDTH: f32 = 3.5;

/// Which board is drawn, and which way round.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Layout {
    pub size: Size,
    direction: Direction,
    pub material: Material,
    /// Whose row is at the bottom of a board that lies on its side.
    pub near: Side,
}

impl Layout {
    pub fn new(rules: Ruleset, near: Side) -> Self {
        let material = if rules.has_seeds() { Material::Seed } else { Material::Glass };
        Self { size: rules.size(), direction: rules.direction(), material, near }
    }

    pub(super) fn length(self) -> f32 {
        f32::from(self.size.pits_a_side()) + 2.0 * END
    }

    /// The middle of a cell.
    pub(super) fn centre(self, cell: Cell) -> (f32, f32) {
        let (x, y) = match cell.pit() {
            Some(pit) => (END + 0.5 + pit.index() as f32, 0.7425),
            None => (self.length() - 0.77, 0.5),
        };
        if cell.owner() == self.near { (x, y) } else { (self.length() - x, 1.0 - y) }
    }

    /// For the board's own element.
    pub fn class(self) -> &'static str {
        match self.material {
            Material::Glass => "board",
            Material::Seed => "board seeds",
        }
    }

    pub fn style(self) -> String {
        let hand = if self.direction == Direction::Clockwise { -1 } else { 1 };
        format!("--pits:{};--hand:{hand}", self.size.pits_a_side())
    }

    pub fn cell_class(self, cell: Cell) -> String {
        let kind = if cell.pit().is_some() { "pit" } else { "home" };
        let row = if cell.owner() == self.near { "near" } else { "far" };
        format!("cell {kind} {row}")
    }

    /// Puts an element on a cell.
    pub fn cell_style(self, cell: Cell) -> String {
        let (x, y) = self.centre(cell);
        format!("--x:{x};--y:{y}")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn facing_pits_line_up_and_the_near_row_is_at_the_bottom() {
        for size in Size::RANGE.filter_map(Size::new) {
            for cell in size.cells().filter(|cell| cell.pit().is_some()) {
                let layout = Layout { size, ..Layout::new(Ruleset::Oware, cell.owner()) };
                let (own, facing) =
                    (layout.centre(cell), layout.centre(size.facing(cell).unwrap()));
                assert!((own.0 - facing.0).abs() < 1e-5 && own.1 > facing.1);
            }
        }
    }
}
