//! A board's worth with no look-ahead: a small integer network, the same on any machine.

use super::board::{Board, filled, row_sum, stones_at};
use crate::rules::sowing::Preset;
use wide::i16x8;

/// Scores are the mover's share of the stones in the pits, in this many parts of a stone.
pub const STONE: i32 = 32;

/// The rule sets that the network knows. They share its first layer.
pub const FITTED: [Preset; 3] = [Preset::Printed, Preset::Kalah, Preset::EmptyCapture];
/// The units of the two layers.
pub const FIRST: usize = 64;
pub const SECOND: usize = 16;
/// A weight of one.
pub const UNIT: i32 = 64;
/// The stones that an output of one stands for.
pub const OUTPUT_STONES: i32 = 4;

const PIT_COUNTS: usize = 27;
const ROW_COUNTS: usize = 41;
const CAPTURE_COUNTS: usize = 10;
// Where each group of inputs starts.
const ROWS: usize = 12 * PIT_COUNTS;
const CAPTURES: usize = ROWS + 2 * ROW_COUNTS;
pub const INPUTS: usize = CAPTURES + 2 * 6 * CAPTURE_COUNTS;
/// The inputs that are on for any one board.
pub const ACTIVE: usize = 16;
/// A rule set's own weights: the first layer's biases, and then for each unit of the second layer
/// its weights, its bias and its weight in the output.
pub const HEAD_BYTES: usize = FIRST + SECOND * (FIRST + 2);

/// A byte a weight: each input's, then each rule set's. The `evaluation` tool writes it.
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

/// A number for each unit of the first layer.
type Layer = [i16x8; FIRST / 8];

struct Unit {
    weights: Layer,
    bias: i32,
    output: i32,
}

/// The network for one rule set.
pub struct Evaluation {
    biases: Layer,
    rows: Vec<Layer>,
    units: Vec<Unit>,
}

fn layer(bytes: &[u8]) -> Layer {
    use std::array::from_fn;
    from_fn(|part| i16x8::from_array(from_fn(|lane| (bytes[8 * part + lane] as i8).into())))
}

/// An array with an item for each part of a [`Layer`], because a build for size unrolls no loop.
macro_rules! each_part {
    ($part:ident => $item:expr) => { each_part!($part => $item; 0 1 2 3 4 5 6 7) };
    ($part:ident => $item:expr; $($index:literal)*) => { [$({ let $part = $index; $item }),*] };
}

impl Evaluation {
    /// Nothing for an avalanche.
    pub fn new(rules: Preset, weights: &[u8]) -> Option<Self> {
        let (rows, heads) = weights.split_at_checked(INPUTS * FIRST)?;
        let head = heads.chunks(HEAD_BYTES).nth(FITTED.iter().position(|&one| one == rules)?)?;
        let unit = |bytes: &[u8]| Unit {
            weights: layer(bytes),
            bias: i32::from(bytes[FIRST] as i8) * UNIT,
            output: (bytes[FIRST + 1] as i8).into(),
        };
        Some(Self {
            biases: layer(head),
            rows: rows.chunks(FIRST).map(layer).collect(),
            units: head[FIRST..].chunks(FIRST + 2).map(unit).collect(),
        })
    }

    pub fn score(&self, board: Board, stones: i32) -> i32 {
        let mut sums = self.biases;
        for input in &inputs(board) {
            let row = &self.rows[usize::from(*input)];
            sums = each_part!(part => sums[part] + row[part]);
        }
        let first = each_part!(part => sums[part].max(i16x8::ZERO));
        let mut output = 0;
        for unit in &self.units {
            let [a, b, c, d, e, f, g, h] = each_part!(part => first[part].dot(unit.weights[part]));
            let sum = (((a + b) + (c + d)) + ((e + f) + (g + h))).reduce_add() + unit.bias;
            output += sum.max(0) * unit.output;
        }
        let correction = output / (UNIT * UNIT * UNIT / OUTPUT_STONES / STONE);
        (glance(board, stones) + correction).clamp(0, stones * STONE)
    }
}
