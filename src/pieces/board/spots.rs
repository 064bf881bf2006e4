//! How stones lie in a cell. Ten fit on a pit's floor, and further ones nest in their hollows.

use super::Heaps;
use super::layout::{Layout, WIDTH};
use crate::rules::sowing::{Cell, MAX_STONES};
use std::sync::LazyLock;

/// From a stone to its neighbour, in pit widths.
const SPACING: f32 = 0.315;
/// From one row of a honeycomb to the next, in spacings.
const ROW: f32 = 0.866;

/// A place on the board, as [`Layout`] measures it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Spot {
    pub x: f32,
    pub y: f32,
    /// How many layers of stones are under it.
    pub layer: u8,
    pub is_raised: bool,
}

/// From the middle of a cell, in spacings.
#[derive(Clone, Copy)]
struct Offset {
    along: f32,
    across: f32,
    layer: u8,
}

/// Layers of honeycomb, each filled from the middle outwards. `straight` is half the length of
/// the cell between its round ends.
fn heap(straight: f32) -> Vec<Offset> {
    let mut offsets = Vec::new();
    for layer in 0..MAX_STONES {
        let (along, across) = [(0.0, 0.5), (0.29, 0.0), (-0.29, 0.0)][usize::from(layer % 3)];
        let radius = if layer == 0 { 1.01 } else { 0.9 };
        let honeycomb = (-1..=1_i8).flat_map(|row| (-5..=5_i8).map(move |column| (row, column)));
        let mut floor: Vec<Offset> = honeycomb
            .map(|(row, column)| Offset {
                along: along + f32::from(row) * ROW,
                across: across + f32::from(column) + f32::from(row) / 2.0,
                layer,
            })
            .filter(|it| it.along.hypot((it.across.abs() - straight).max(0.0)) < radius)
            .collect();
        // A slight slant keeps a heap from looking racked up.
        let distance = |it: &Offset| it.along.hypot(it.across) - 0.01 * it.along * it.across;
        floor.sort_by(|a, b| distance(a).total_cmp(&distance(b)));
        offsets.extend(floor);
        if offsets.len() >= usize::from(MAX_STONES) {
            break;
        }
    }
    offsets
}

static PIT: LazyLock<Vec<Offset>> = LazyLock::new(|| heap(0.5));
static HOME: LazyLock<Vec<Offset>> = LazyLock::new(|| heap(2.5));

/// From -1 to 1, and always the same for a number.
fn scatter(number: usize) -> f32 {
    (number as f32 * 2.4).sin()
}

/// Where each stone is, by its number. Those in the hand and in the `raised` cells are in the air.
pub fn spots(heaps: &Heaps, layout: Layout, raised: &[Cell]) -> Vec<Spot> {
    let mut spots = vec![Spot::default(); heaps.total()];
    let mut lay = |stones: &[u8], cell: Cell, offsets: &[Offset], is_raised| {
        let (x, y) = layout.centre(cell);
        // A few stones roll to the middle, and have room to lie any way round.
        let roll = if stones.len() == 1 { 0.4 } else { 0.0 };
        let freedom = if stones.len() <= 4 { 0.7 } else { 0.02 };
        let (sin, cos) = (freedom * scatter(cell.slot() + 1)).sin_cos();
        // Every other heap is turned round, so that neighbours never look alike.
        let sign = if cell.slot().is_multiple_of(2) { 1.0 } else { -1.0 };
        // A home has room for its stones to lie more loosely.
        let (spacing, slack) =
            if cell.pit().is_some() { (SPACING, 0.04) } else { (SPACING * 1.14, 0.08) };
        let spacing = sign * spacing;
        for (&stone, offset) in stones.iter().zip(offsets) {
            let number = usize::from(stone);
            let stray = if offset.layer == 0 { slack } else { 0.2 };
            let along = offset.along + stray * scatter(number);
            let across = offset.across + roll + stray * scatter(number * 3);
            spots[number] = Spot {
                x: x + spacing * (along * cos - across * sin),
                y: y + spacing * (along * sin + across * cos) / WIDTH,
                layer: offset.layer,
                is_raised,
            };
        }
    };
    for cell in layout.size.cells() {
        let offsets = if cell.pit().is_some() { &PIT } else { &HOME };
        lay(&heaps.cells[cell.slot()], cell, offsets, raised.contains(&cell));
    }
    lay(&heaps.hand, heaps.over, &PIT, true);
    spots
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Side;
    use crate::rules::sowing::{Board, Ruleset};

    /// As the style sheet draws it on the narrowest board, in pit widths.
    const STONE: f32 = 0.285;

    #[test]
    fn stones_lie_in_their_own_cell_and_ten_never_overlap() {
        let layout = Layout::new(Ruleset::Oware, Side::South);
        for (cell, count) in layout.size.cells().flat_map(|it| (1..=120).map(move |n| (it, n))) {
            let stones = |other| if other == cell { count } else { 0 };
            let heaps = Heaps::of(&Board::filled(layout.size, Side::South, stones).unwrap());
            let (x, y) = layout.centre(cell);
            let from_middle = |spot: &Spot| (spot.x - x, (spot.y - y) * WIDTH);
            let lying: Vec<_> = spots(&heaps, layout, &[]).iter().map(from_middle).collect();
            let (straight, radius) = if cell.pit().is_some() { (0.18, 0.5) } else { (0.95, 0.56) };
            for (index, &(along, across)) in lying.iter().enumerate() {
                let out = along.hypot((across.abs() - straight).max(0.0));
                assert!(out + STONE / 2.0 < radius, "{count} in {cell:?}");
                let overlaps = |&(a, b): &(f32, f32)| (a - along).hypot(b - across) < STONE;
                assert!(count > 10 || !lying[..index].iter().any(overlaps), "{count} in {cell:?}");
            }
        }
    }
}
