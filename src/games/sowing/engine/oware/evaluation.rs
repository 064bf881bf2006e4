//! A guess at the margin in the stones that are still in the pits: what a network makes of them.

use super::board::Board;
use crate::games::sowing::engine::inquiry::STONE;
use crate::games::sowing::engine::network::{ACTIVE, Network, OUTPUT_A_STONE};
use crate::games::sowing::engine::row::{row_sum, stones_at};

const PIT_COUNTS: usize = 23;
const ROW_COUNTS: usize = 33;
/// Every set of a row's pits.
const TARGET_SETS: usize = 64;
// Where each group of inputs starts.
const ROWS: usize = 12 * PIT_COUNTS;
const TARGETS: usize = ROWS + 2 * ROW_COUNTS;
pub const INPUTS: usize = TARGETS + 2 * TARGET_SETS;

/// The `oware-evaluation` tool writes it.
pub static WEIGHTS: &[u8] = include_bytes!("evaluation.bin");

/// Sets the inputs of one side: its pits, its row's total, and the pits that it can capture in.
#[inline(always)]
fn side_inputs(row: u64, facing: u64, side: usize, on: &mut [u16; ACTIVE]) {
    let mut targets = 0;
    let mut pit = 0;
    while pit < 6 {
        let stones = stones_at(row, pit);
        on[8 * side + pit] = ((6 * side + pit) * PIT_COUNTS + stones.min(PIT_COUNTS - 1)) as u16;

        let laps = usize::from(stones > 11);
        let last = (pit + stones - 11 * laps).wrapping_sub(6).min(6);
        let ends_with = stones_at(facing, last) + laps + 1;
        targets |= usize::from(ends_with / 2 == 1) << last;
        pit += 1;
    }
    let total = (row_sum(row) as usize).min(ROW_COUNTS - 1);
    on[8 * side + 6] = (ROWS + side * ROW_COUNTS + total) as u16;
    on[8 * side + 7] = (TARGETS + side * TARGET_SETS + targets % TARGET_SETS) as u16;
}

#[inline(always)]
pub fn inputs(board: Board) -> [u16; ACTIVE] {
    let mut on = [0; ACTIVE];
    side_inputs(board.mine, board.theirs, 0, &mut on);
    side_inputs(board.theirs, board.mine, 1, &mut on);
    on
}

pub struct Evaluation(Network);

impl Evaluation {
    pub fn new(weights: &[u8]) -> Self {
        Self(Network::new(weights, INPUTS, 0))
    }

    /// The mover's score.
    pub fn score(&self, board: Board, stones: i32) -> i32 {
        let score = self.0.output(&inputs(board)) / (OUTPUT_A_STONE / STONE);
        score.clamp(-stones * STONE, stones * STONE)
    }
}
