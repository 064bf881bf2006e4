//! Which move the proof tries first: a small network, trained to pick the one whose proof is
//! shortest. It can change how long a proof takes, but never its result.
//!
//! Several units share each word, so that it is quick without SIMD, and the same on any machine.

use super::board::Board;
use crate::games::sowing::engine::row::stones_at;
use crate::rules::sowing::Preset;

pub const HIDDEN: usize = 32;
/// An input's weights: one for each hidden unit, then one straight to each pit's score.
pub const WIDTH: usize = HIDDEN + 6;
/// A weight of one.
pub const UNIT: i64 = 16;

// Where each group of inputs starts. Counts beyond a group's size share its last input.
const COUNTS: usize = 0;
const GAINS: usize = COUNTS + 12 * 15;
const THREATS: usize = GAINS + 6 * 8;
const NEEDS: usize = THREATS + 6 * 8;
const RULES: usize = NEEDS + 2 * 20;
pub const INPUTS: usize = RULES + 4;
/// The inputs that are on for any one board.
pub const ACTIVE: usize = 27;

/// A byte a weight: each input's, then six for each hidden unit. The `order` tool writes it.
pub static WEIGHTS: &[u8] = include_bytes!("order.bin");

#[inline(always)]
fn capped(count: usize, most: usize) -> usize {
    if count < most { count } else { most }
}

/// `gains` holds, a byte a pit, what each move takes home at once.
#[inline(always)]
pub fn inputs(rules: Preset, board: Board, gains: u64, stones: i32, need: i32) -> [u16; ACTIVE] {
    // The mover's pits that the other player could capture without a lap, as a mask of bytes.
    let mut exposed = 0u64;
    let mut pit = 0;
    while pit < 5 {
        let last = capped(pit + stones_at(board.other, pit), 6);
        let captures = (last != pit) & (stones_at(board.other, last) == 0);
        exposed |= (0xff00_0000_0000 * captures as u64) >> (8 * last);
        pit += 1;
    }
    let mut on = [0; ACTIVE];
    pit = 0;
    while pit < 6 {
        on[pit] = (COUNTS + pit * 15 + capped(stones_at(board.own, pit), 14)) as u16;
        on[6 + pit] = (COUNTS + (6 + pit) * 15 + capped(stones_at(board.other, pit), 14)) as u16;
        on[12 + pit] = (GAINS + pit * 8 + capped(stones_at(gains, pit), 7)) as u16;
        on[18 + pit] = (THREATS + pit * 8 + capped(stones_at(board.own & exposed, pit), 7)) as u16;
        pit += 1;
    }
    on[24] = (NEEDS + capped((need - 1) as usize, 19)) as u16;
    on[25] = (NEEDS + 20 + capped((stones - need) as usize, 19)) as u16;
    on[26] = (RULES + rules as usize) as u16;
    on
}

/// Four hidden units to a word, and then the scores, three to a word.
const WORDS: usize = HIDDEN / 4;
type Row = [u64; WORDS + 2];
const SCORE_BITS: usize = 21;

pub struct Order {
    rows: Box<[Row; 512]>,
    outputs: [[u64; 2]; HIDDEN],
}

fn pack(weights: &[u8], bits: usize, scale: i64) -> u64 {
    weights.iter().rev().fold(0, |word: u64, &weight| {
        (word << bits).wrapping_add_signed(i64::from(weight as i8) * scale)
    })
}

impl Order {
    pub fn new(weights: &[u8]) -> Self {
        let scores = |weights: &[u8], scale| {
            [pack(&weights[..3], SCORE_BITS, scale), pack(&weights[3..6], SCORE_BITS, scale)]
        };
        let mut order = Self { rows: Box::new([[0; WORDS + 2]; 512]), outputs: [[0; 2]; HIDDEN] };
        for (row, weights) in order.rows[..INPUTS].iter_mut().zip(weights.chunks(WIDTH)) {
            for (word, weights) in row.iter_mut().zip(weights[..HIDDEN].chunks(4)) {
                *word = pack(weights, 16, 1);
            }
            row[WORDS..].copy_from_slice(&scores(&weights[HIDDEN..], UNIT));
        }
        let outputs = &weights[INPUTS * WIDTH..];
        for (output, weights) in order.outputs.iter_mut().zip(outputs.chunks(6)) {
            *output = scores(weights, 1);
        }
        order
    }

    /// Each pit's promise, for [`score`] to read.
    #[inline(always)]
    pub fn scores(&self, on: &[u16; ACTIVE]) -> [u64; 2] {
        // Every lane starts at half of its range, so that none borrows from its neighbour.
        const LANES: u64 = 0x0001_0001_0001_0001;
        const MIDDLE: u64 = (1 + (1 << SCORE_BITS) + (1 << (2 * SCORE_BITS))) << (SCORE_BITS - 1);
        let mut sums = [LANES << 15; WORDS + 2];
        (sums[WORDS], sums[WORDS + 1]) = (MIDDLE, MIDDLE);
        let mut index = 0;
        while index < ACTIVE {
            let row = &self.rows[on[index] as usize & 511];
            // Written out, because a build for size unrolls no loop.
            macro_rules! add {
                ($($word:literal)*) => { [$(sums[$word].wrapping_add(row[$word])),*] };
            }
            sums = add!(0 1 2 3 4 5 6 7 8 9);
            index += 1;
        }
        let mut scores = [sums[WORDS], sums[WORDS + 1]];
        let mut word = 0;
        while word < WORDS {
            let positive = sums[word] & ((sums[word] >> 15 & LANES) * 0x7fff);
            self.feed(&mut scores, 4 * word, positive);
            self.feed(&mut scores, 4 * word + 1, positive >> 16);
            self.feed(&mut scores, 4 * word + 2, positive >> 32);
            self.feed(&mut scores, 4 * word + 3, positive >> 48);
            word += 1;
        }
        scores
    }

    #[inline(always)]
    fn feed(&self, scores: &mut [u64; 2], unit: usize, lane: u64) {
        scores[0] = scores[0].wrapping_add(self.outputs[unit][0].wrapping_mul(lane & 0xffff));
        scores[1] = scores[1].wrapping_add(self.outputs[unit][1].wrapping_mul(lane & 0xffff));
    }
}

#[inline(always)]
pub fn score(scores: [u64; 2], pit: usize) -> i32 {
    let (word, lane) = if pit < 3 { (scores[0], pit) } else { (scores[1], pit - 3) };
    (word >> (lane * SCORE_BITS)) as i32 & ((1 << SCORE_BITS) - 1)
}
