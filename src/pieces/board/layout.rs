//! Where things are on a board that lies on its side. The style sheet stands it upright.
//!
//! `x` runs along the board in pit widths, and `y` across it from 0 to 1.

use super::Heaps;
use crate::rules::Side;
use crate::rules::pits::Cell;
use std::sync::LazyLock;

const LENGTH: f32 = 8.7;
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

/// The middle of a cell, with `near`'s row at the bottom.
fn centre(cell: Cell, near: Side) -> (f32, f32) {
    let (x, y) = cell.pit().map_or((LENGTH - 0.77, 0.5), |pit| (1.85 + pit.index() as f32, 0.72));
    if cell.owner() == near { (x, y) } else { (LENGTH - x, 1.0 - y) }
}

pub fn row_name(side: Side, near: Side) -> &'static str {
    if side == near { "near" } else { "far" }
}

pub fn cell_class(cell: Cell, near: Side) -> String {
    let kind = if cell.pit().is_some() { "pit" } else { "home" };
    format!("cell {kind} {}", row_name(cell.owner(), near))
}

/// Puts an element on a cell.
pub fn cell_style(cell: Cell, near: Side) -> String {
    let (x, y) = centre(cell, near);
    format!("--x:{x};--y:{y}")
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
pub fn spots(heaps: &Heaps, near: Side) -> Vec<Spot> {
    let mut spots = vec![Spot::default(); heaps.total()];
    let [pits @ .., home, hand] = &*HEAPS;
    let mut lay = |stones: &[u8], cell: Cell, offsets: &[(f32, f32)], in_hand| {
        let (x, y) = centre(cell, near);
        // Every other heap is turned round, so that neighbours never look alike.
        let sign = if cell.index().is_multiple_of(2) { 1.0 } else { -1.0 };
        for (&stone, (dx, dy)) in stones.iter().zip(offsets) {
            spots[usize::from(stone)] =
                Spot { x: x + sign * dx, y: y + sign * dy / WIDTH, in_hand };
        }
    };
    for cell in Cell::ALL {
        let offsets = if cell.pit().is_some() { &pits[cell.index() % pits.len()] } else { home };
        lay(&heaps.cells[cell.index()], cell, offsets, false);
    }
    lay(&heaps.hand, heaps.over, hand, true);
    spots
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn stones_lie_in_their_own_cell_and_a_few_never_overlap() {
        let heaps = Heaps::of([3, 4, 5, 0, 1, 20, 70, 3, 3, 3, 3, 3, 2, 0]);
        for near in [Side::South, Side::North] {
            let spots = spots(&heaps, near);
            for cell in Cell::ALL {
                let lying: Vec<Spot> =
                    heaps.cells[cell.index()].iter().map(|&n| spots[n as usize]).collect();
                let (x, y) = centre(cell, near);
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
        for cell in Cell::ALL.into_iter().filter(|cell| cell.pit().is_some()) {
            let near = cell.owner();
            let (own, facing) = (centre(cell, near), centre(cell.facing().unwrap(), near));
            assert!((own.0 - facing.0).abs() < 1e-5 && own.1 > facing.1);
        }
    }
}
