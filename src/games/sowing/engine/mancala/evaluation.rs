//! A board's worth with no look-ahead: a rule of thumb, and what a network sees to correct it.

use super::board::Board;
use crate::games::sowing::engine::network::{ACTIVE, Network, OUTPUT_A_STONE};
use crate::games::sowing::engine::row::{filled, row_sum, stones_at};
use crate::rules::sowing::Preset;

/// Scores are the mover's share of the stones in the pits, in this many parts of a stone.
pub const STONE: i32 = 32;

/// The rule sets that the network knows. They share its first layer.
pub const FITTED: [Preset; 3] = [Preset::Printed, Preset::Kalah, Preset::EmptyCapture];

const PIT_COUNTS: usize = 27;
const ROW_COUNTS: usize = 41;
const CAPTURE_COUNTS: usize = 10;
// Where each group of inputs starts.
const ROWS: usize = 12 * PIT_COUNTS;
const CAPTURES: usize = ROWS + 2 * ROW_COUNTS;
pub const INPUTS: usize = CAPTURES + 2 * 6 * CAPTURE_COUNTS;

/// It has a head for each rule set. The `evaluation` tool writes it.
pub static WEIGHTS: &[u8] = include_bytes!("evaluation.bin");

/// The rule of thumb that the network corrects: stones tend to end with the owner of their row.
#[inline(always)]
pub fn glance(board: Board, stones: i32) -> i32 {
    let choices = filled(board.own).count_ones() as i32 - filled(board.other).count_ones() as i32;
    4 * (row_sum(board.own) - row_sum(board.other)) + 6 * choices + (stones + 1) * STONE / 2
}

/// Sets the inputs of one side: its pits, its row's total, and its largest capture.
#[inline(always)]
fn side_inputs(row: u64, facing: u64, side: usize, on: &mut [u16; ACTIVE]) {
    let mut capture = 0;
    let mut pit = 0;
    while pit < 6 {
        let stones = stones_at(row, pit);
        // A third lap ends where the second did.
        let count = if stones < PIT_COUNTS { stones } else { 14 + (stones - 14) % 13 };
        on[8 * side + pit] = ((6 * side + pit) * PIT_COUNTS + count) as u16;

        let laps = usize::from(pit + stones >= 13);
        let last = (pit + stones - 13 * laps).min(6);
        let is_alone = (stones_at(row, last) == 0) | (stones == 13);
        let captures = is_alone & (last < 6) & (stones.wrapping_sub(1) < 13);
        let taken = stones_at(facing << 8, 6 - last) + laps;
        capture = capture.max((taken * 8 + last) * usize::from(captures & (taken > 0)));
        pit += 1;
    }
    let total = row_sum(row) as usize;
    let total = if total < 30 { total } else { (30 + (total - 30) / 4).min(ROW_COUNTS - 1) };
    on[8 * side + 6] = (ROWS + side * ROW_COUNTS + total) as u16;
    let taken = capture / 8;
    let taken = if taken < 6 { taken } else { (3 + taken / 2).min(CAPTURE_COUNTS - 1) };
    on[8 * side + 7] = (CAPTURES + (6 * side + capture % 8) * CAPTURE_COUNTS + taken) as u16;
}

#[inline(always)]
pub fn inputs(board: Board) -> [u16; ACTIVE] {
    let mut on = [0; ACTIVE];
    side_inputs(board.own, board.other, 0, &mut on);
    side_inputs(board.other, board.own, 1, &mut on);
    on
}

/// The network for one rule set.
pub struct Evaluation(Network);

impl Evaluation {
    /// Nothing for an avalanche.
    pub fn new(rules: Preset, weights: &[u8]) -> Option<Self> {
        let head = FITTED.iter().position(|&one| one == rules)?;
        Some(Self(Network::new(weights, INPUTS, head)))
    }

    pub fn score(&self, board: Board, stones: i32) -> i32 {
        let correction = self.0.output(&inputs(board)) / (OUTPUT_A_STONE / STONE);
        (glance(board, stones) + correction).clamp(0, stones * STONE)
    }
}
