//! Where things are on a board that lies on its side. The style sheet stands it upright, and
//! mirrors it for clockwise play.
//!
//! `x` runs along the board in pit widths, and `y` across it from 0 to 1.

use super::Heaps;
use crate::rules::Side;
use crate::rules::sowing::{Cell, Direction, Ruleset, Size};
use std::sync::LazyLock;

/// What each end adds to the board's length.
const END: f32 = 1.35;
/// The narrowest that the style sheet makes the board, in pit widths.
const WIDTH: f32 = 3.3;
const STONE: f32 = 0.255;
/// No board holds more stones.
const MOST: usize = 120;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Spot {
    pub x: f32,
    pub y: f32,
    pub in_hand: bool,
}

/// Which board is drawn, and which way round.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Layout {
    pub size: Size,
    direction: Direction,
    /// Whose row is at the bottom of a board that lies on its side.
    pub near: Side,
}

impl Layout {
    pub fn new(rules: Ruleset, near: Side) -> Self {
        Self { size: rules.size(), direction: rules.direction(), near }
    }

    /// The middle of a cell.
    fn centre(self, cell: Cell) -> (f32, f32) {
        let length = f32::from(self.size.pits_a_side()) + 2.0 * END;
        let (x, y) = match cell.pit() {
            Some(pit) => (END + 0.5 + pit.index() as f32, 0.72),
            None => (length - 0.77, 0.5),
        };
        if cell.owner() == self.near { (x, y) } else { (length - x, 1.0 - y) }
    }

    /// For the board's own element.
    pub fn style(self) -> String {
        let hand = if self.direction == Direction::Clockwise { -1 } else { 1 };
        format!("--pits:{};--hand:{hand}", self.size.pits_a_side())
    }

    pub fn row_name(self, side: Side) -> &'static str {
        if side == self.near { "near" } else { "far" }
    }

    pub fn cell_class(self, cell: Cell) -> String {
        let kind = if cell.pit().is_some() { "pit" } else { "home" };
        format!("cell {kind} {}", self.row_name(cell.owner()))
    }

    /// Puts an element on a cell.
    pub fn cell_style(self, cell: Cell) -> String {
        let (x, y) = self.centre(cell);
        format!("--x:{x};--y:{y}")
    }
}

/// Offsets for a heap within an ellipse. Stones settle from the middle outwards wherever they
/// fit, and a new layer starts when none does. A larger heap starts with the smaller one.
fn heap(reach: (f32, f32), seed: usize) -> Vec<(f32, f32)> {
    const TRIES: usize = 120;
    let mut offsets: Vec<(f32, f32)> = Vec::new();
    let mut turn = seed as f32 * 1.7;
    while offsets.len() < MOST {
        let layer = offsets.len();
        for attempt in 12..TRIES {
            let radius = (attempt as f32 / TRIES as f32).sqrt();
            let (sin, cos) = (turn + attempt as f32 * 2.4).sin_cos();
            let (x, y) = (cos * radius * reach.0, sin * radius * reach.1);
            let clear =
                |&(a, b): &(f32, f32)| (a - x) * (a - x) + (b - y) * (b - y) > STONE * STONE;
            if offsets.len() < MOST && offsets[layer..].iter().all(clear) {
                offsets.push((x, y));
            }
        }
        turn += 0.9;
    }
    offsets
}

/// The heaps of a pit, a home and the hand. Laying one out is slow, so cells share them.
static HEAPS: LazyLock<[Vec<(f32, f32)>; 5]> = LazyLock::new(|| {
    let pit = |seed| heap((0.28, 0.34), seed);
    [pit(0), pit(1), pit(2), heap((0.36, 0.98), 6), heap((0.25, 0.25), 0)]
});

/// Where each stone is, by its number.
pub fn spots(heaps: &Heaps, layout: Layout) -> Vec<Spot> {
    let mut spots = vec![Spot::default(); heaps.total()];
    let [pits @ .., home, hand] = &*HEAPS;
    let mut lay = |stones: &[u8], cell: Cell, offsets: &[(f32, f32)], in_hand| {
        let (x, y) = layout.centre(cell);
        // Every other heap is turned round, so that neighbours never look alike.
        let sign = if cell.slot().is_multiple_of(2) { 1.0 } else { -1.0 };
        for (&stone, (dx, dy)) in stones.iter().zip(offsets) {
            spots[usize::from(stone)] =
                Spot { x: x + sign * dx, y: y + sign * dy / WIDTH, in_hand };
        }
    };
    for cell in layout.size.cells() {
        let offsets = if cell.pit().is_some() { &pits[cell.slot() % pits.len()] } else { home };
        lay(&heaps.cells[cell.slot()], cell, offsets, false);
    }
    lay(&heaps.hand, heaps.over, hand, true);
    spots
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::sowing::Board;

    #[test]
    fn stones_lie_in_their_own_cell_and_a_few_never_overlap() {
        let heaps = Heaps::of(
            &Board::new(&[3, 4, 5, 0, 1, 20, 70, 3, 3, 3, 3, 3, 2, 0], Side::South).unwrap(),
        );
        for near in [Side::South, Side::North] {
            let layout = Layout::new(Ruleset::Oware, near);
            let spots = spots(&heaps, layout);
            for cell in layout.size.cells() {
                let lying: Vec<Spot> =
                    heaps.cells[cell.slot()].iter().map(|&n| spots[n as usize]).collect();
                let (x, y) = layout.centre(cell);
                let across = if cell.pit().is_some() { 0.13 } else { 0.31 };
                assert!(
                    lying
                        .iter()
                        .all(|spot| (spot.x - x).abs() < 0.37 && (spot.y - y).abs() < across)
                );
                for pair in lying.windows(2).take(3) {
                    assert!((pair[0].x - pair[1].x).hypot((pair[0].y - pair[1].y) * WIDTH) > 0.25);
                }
            }
        }
    }

    #[test]
    fn facing_pits_line_up_and_the_near_row_is_at_the_bottom() {
        for size in Size::RANGE.filter_map(Size::new) {
            for cell in size.cells().filter(|cell| cell.pit().is_some()) {
                let layout = Layout { size, direction: Direction::default(), near: cell.owner() };
                let (own, facing) =
                    (layout.centre(cell), layout.centre(size.facing(cell).unwrap()));
                assert!((own.0 - facing.0).abs() < 1e-5 && own.1 > facing.1);
            }
        }
    }
}
