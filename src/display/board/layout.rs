//! Where things are on a board that lies on its side. The style sheet stands it upright.
//!
//! `x` runs along the board in pit widths, and `y` across it from 0 to 1.

use super::Heaps;
use crate::rules::mancala::{Cell, Side};

const LENGTH: f32 = 8.7;
/// The narrowest that the style sheet makes the board, in pit widths.
const WIDTH: f32 = 3.3;
const STONE: f32 = 0.255;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Spot {
    pub x: f32,
    pub y: f32,
    /// The place in its heap, from the bottom.
    pub height: usize,
    pub in_hand: bool,
}

/// The middle of a cell, with `near`'s row at the bottom.
pub fn centre(cell: Cell, near: Side) -> (f32, f32) {
    let (x, y) = cell.pit().map_or((LENGTH - 0.77, 0.5), |pit| (1.85 + pit.index() as f32, 0.7));
    if cell.owner() == near { (x, y) } else { (LENGTH - x, 1.0 - y) }
}

/// Offsets for a heap within an ellipse. Stones settle from the middle outwards wherever they
/// fit, and a new layer starts when none does. A larger heap starts with the smaller one.
fn heap(count: usize, reach: (f32, f32), seed: usize) -> Vec<(f32, f32)> {
    const TRIES: usize = 120;
    let mut offsets: Vec<(f32, f32)> = Vec::new();
    let mut turn = seed as f32 * 1.7;
    while offsets.len() < count {
        let layer = offsets.len();
        for attempt in 12..TRIES {
            let radius = (attempt as f32 / TRIES as f32).sqrt();
            let (sin, cos) = (turn + attempt as f32 * 2.4).sin_cos();
            let (x, y) = (cos * radius * reach.0, sin * radius * reach.1);
            let clear =
                |&(a, b): &(f32, f32)| (a - x) * (a - x) + (b - y) * (b - y) > STONE * STONE;
            if offsets.len() < count && offsets[layer..].iter().all(clear) {
                offsets.push((x, y));
            }
        }
        turn += 0.9;
    }
    offsets
}

/// Where each stone is, by its number.
pub fn spots(heaps: &Heaps, near: Side) -> Vec<Spot> {
    let total = heaps.hand.len() + heaps.cells.iter().map(Vec::len).sum::<usize>();
    let mut spots = vec![Spot::default(); total];
    let mut lay = |stones: &[u8], cell: Cell, reach, in_hand| {
        let (x, y) = centre(cell, near);
        for (height, (dx, dy)) in heap(stones.len(), reach, cell.index()).into_iter().enumerate() {
            spots[usize::from(stones[height])] =
                Spot { x: x + dx, y: y + dy / WIDTH, height, in_hand };
        }
    };
    for cell in Cell::ALL {
        let reach = if cell.pit().is_some() { (0.28, 0.37) } else { (0.36, 0.98) };
        lay(&heaps.cells[cell.index()], cell, reach, false);
    }
    lay(&heaps.hand, heaps.over, (0.25, 0.25), true);
    spots
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Line;
    use crate::testing::position;

    #[test]
    fn stones_lie_in_their_own_cell_and_a_few_never_overlap() {
        let line = Line::new(position("#/mancala?board=3-4-5-0-1-20-70-3-3-3-3-3-2-0"));
        let heaps = Heaps::after(&line, 0);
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
