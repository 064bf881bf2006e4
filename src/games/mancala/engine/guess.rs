//! The look-ahead: a depth-limited search whose answers are only ever estimates.

use super::board::{Board, Sower, Step, filled, row_sum};
use super::meter::Meter;
use super::queue::Queue;

/// Scores are the mover's share of the stones in the pits, in this many parts of a stone.
pub const STONE: i32 = 32;
const ENDLESS: i32 = 128 * STONE;
const NOTES: usize = 1 << 16;

/// What an earlier visit found. A rare clash of `check`s costs an estimate, never a proof.
#[derive(Clone, Copy, Default)]
struct Note {
    check: u32,
    score: i16,
    depth: u8,
    /// The best pit, with [`AT_LEAST`] and [`AT_MOST`].
    flags: u8,
}

const AT_LEAST: u8 = 8;
const AT_MOST: u8 = 16;

pub struct Guesser {
    notes: Vec<Note>,
}

/// A board's worth with no look-ahead: stones tend to end with the owner of their row.
#[inline(always)]
fn glance(board: Board, stones: i32) -> i32 {
    let choices = filled(board.own).count_ones() as i32 - filled(board.other).count_ones() as i32;
    4 * (row_sum(board.own) - row_sum(board.other)) + 6 * choices + (stones + 1) * STONE / 2
}

impl Guesser {
    pub fn new() -> Self {
        Self { notes: vec![Note::default(); NOTES] }
    }

    pub fn clear(&mut self) {
        self.notes.fill(Note::default());
    }

    /// A move's score, looking `depth` turns past it.
    pub fn score(&mut self, sower: &Sower, meter: &mut Meter, step: &Step, depth: u32) -> i32 {
        Walk { notes: &mut self.notes, sower, meter }.after(step, depth as i32, -ENDLESS, ENDLESS)
    }
}

struct Walk<'a> {
    notes: &'a mut [Note],
    sower: &'a Sower,
    meter: &'a mut Meter,
}

impl Walk<'_> {
    #[inline(always)]
    fn after(&mut self, step: &Step, depth: i32, alpha: i32, beta: i32) -> i32 {
        let (gain, all) = (step.gain * STONE, (step.gain + step.left) * STONE);
        if step.left == 0 {
            gain
        } else if depth == 0 {
            let next = glance(step.board, step.left);
            if step.again { gain + next } else { all - next }
        } else if step.again {
            gain + self.search(step.board, step.left, depth, alpha - gain, beta - gain)
        } else {
            all - self.search(step.board, step.left, depth, all - beta, all - alpha)
        }
    }

    fn search(&mut self, board: Board, stones: i32, depth: i32, alpha: i32, beta: i32) -> i32 {
        if self.meter.tick() {
            self.meter.check();
        }
        let hash = board.own.wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(29) ^ board.other;
        let hash = hash.wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let (slot, check) = ((hash >> 48) as usize, (hash >> 16) as u32);
        let note = self.notes[slot];
        let mut first = usize::MAX;
        if note.check == check {
            let score = note.score as i32;
            let settled = (note.flags & AT_LEAST != 0 || score <= alpha)
                && (note.flags & AT_MOST != 0 || score >= beta);
            if note.depth as i32 >= depth && settled {
                return score;
            }
            first = note.flags as usize & 7;
        }

        let mut steps = [Step::default(); 8];
        let mut queue = Queue::default();
        let mut pits = filled(board.own);
        while pits != 0 {
            let pit = pits.trailing_zeros() as usize / 8;
            pits &= pits - 1;
            let step = self.sower.play(board, stones, pit);
            let promise = step.again as i32 * 64 + step.gain * 4 + pit as i32;
            queue.push(pit, if pit == first { 1000 } else { promise });
            steps[pit & 7] = step;
        }

        let (mut best, mut best_pit) = (-ENDLESS, 0);
        while !queue.is_empty() && best < beta {
            let pit = queue.pop();
            let step = &steps[pit & 7];
            // Extra turns are one turn, except in an avalanche, where their chains are too many.
            let depth = depth - (!step.again || self.sower.avalanche) as i32;
            let floor = if best > alpha { best } else { alpha };
            let narrow = best > -ENDLESS && depth > 0 && floor + 1 < beta;
            let mut score = self.after(step, depth, floor, if narrow { floor + 1 } else { beta });
            if narrow && score > floor && score < beta {
                score = self.after(step, depth, floor, beta);
            }
            if self.meter.stopped {
                return 0;
            }
            if score > best {
                (best, best_pit) = (score, pit as u8);
            }
        }
        let flags = best_pit | (AT_LEAST * (best > alpha) as u8) | (AT_MOST * (best < beta) as u8);
        self.notes[slot] = Note { check, score: best as i16, depth: depth as u8, flags };
        best
    }
}
