//! The look-ahead: a depth-limited search whose answers are only ever estimates.
//!
//! It reads the endgame table and the proofs made so far, and writes to neither.

use super::board::{Board, Step};
use super::evaluation::{STONE, glance};
use super::notes::Note;
use super::queue::Queue;
use super::searcher::Searcher;
use crate::games::sowing::engine::row::filled;

pub const ENDLESS: i32 = 128 * STONE;
/// A move is searched one turn less deeply for each of these by which it looks worse than the best.
const A_TURN_LESS: i32 = 5 * STONE / 8;

/// How far a look-ahead of this depth seldom moves a score from the network's.
#[inline(always)]
fn doubt(depth: i32) -> i32 {
    5 * STONE / 2 + 7 * STONE / 8 * depth
}

impl Searcher {
    /// As [`Self::guess`], with no window. It is likely to be near `expected`.
    #[cfg(any(test, feature = "tools"))]
    pub fn guess_near(&mut self, step: &Step, depth: i32, expected: i32) -> i32 {
        let look = |alpha, beta| Some(self.guess(step, depth, alpha, beta));
        crate::games::sowing::engine::inquiry::home_in(expected, look).unwrap_or(expected)
    }

    /// A move's score, looking `depth` turns past it. Outside the window it is only a bound.
    #[inline(always)]
    pub fn guess(&mut self, step: &Step, depth: i32, alpha: i32, beta: i32) -> i32 {
        let (gain, all) = (step.gain * STONE, (step.gain + step.left) * STONE);
        if depth == 0 || step.left <= self.endgame.stones {
            self.at_first_sight(step)
        } else if step.again {
            gain + self.look(step.board, step.left, depth, alpha - gain, beta - gain)
        } else {
            all - self.look(step.board, step.left, depth, all - beta, all - alpha)
        }
    }

    /// A move's score with no look-ahead.
    #[inline(always)]
    pub fn at_first_sight(&self, step: &Step) -> i32 {
        let next = match &self.evaluation {
            _ if step.left <= self.endgame.stones => self.known(step.board, step.left).0 * STONE,
            Some(evaluation) => evaluation.score(step.board, step.left),
            None => glance(step.board, step.left),
        };
        step.gain * STONE + if step.again { next } else { step.left * STONE - next }
    }

    fn look(&mut self, board: Board, stones: i32, depth: i32, alpha: i32, beta: i32) -> i32 {
        if self.meter.tick() {
            self.meter.check();
        }
        let note = self.notes.find(board);
        if let Some(score) = note.and_then(|note| note.settles(depth, alpha, beta)) {
            return score;
        }
        let is_trained = self.evaluation.is_some();
        let (mut least, mut most) = (-ENDLESS, ENDLESS);
        // Nearer the leaves, a probe of the proofs would cost more than it saves.
        if depth > 2 && self.has_proofs() {
            let known = self.known(board, stones);
            (least, most) = (known.0 * STONE, known.1 * STONE);
            if least >= beta || most <= alpha || least == most {
                return if least >= beta { least } else { most };
            }
        }

        let mut steps = [Step::default(); 8];
        let mut sights = [None; 8];
        let mut queue = Queue::default();
        let mut pits = filled(board.own);
        while pits != 0 {
            let pit = pits.trailing_zeros() as usize / 8;
            pits &= pits - 1;
            let step = self.sower.play(board, stones, pit);
            let sight = (is_trained && depth > 1).then(|| self.at_first_sight(&step));
            let promise = sight.unwrap_or(step.again as i32 * 64 + step.gain * 4 + pit as i32);
            queue.push(
                pit,
                if note.is_some_and(|note| note.pit() == pit) { ENDLESS } else { promise },
            );
            (steps[pit & 7], sights[pit & 7]) = (step, sight);
        }

        let (mut best, mut best_pit) = (-ENDLESS, 0);
        while !queue.is_empty() && best < beta {
            let pit = queue.pop();
            let step = &steps[pit & 7];
            // Extra turns are one turn, except in an avalanche, where their chains are too many.
            let depth = depth - (!step.again || self.sower.avalanche) as i32;
            let floor = if best > alpha { best } else { alpha };
            let sight = sights[pit & 7]
                .or_else(|| (is_trained && depth > 0).then(|| self.at_first_sight(step)));
            let score = match sight {
                Some(sight) if sight + doubt(depth) <= floor => sight + doubt(depth) / 2,
                Some(sight) if sight - doubt(depth) >= beta => sight - doubt(depth) / 2,
                _ if best == -ENDLESS || depth == 0 => self.guess(step, depth, floor, beta),
                _ => {
                    let cut = sight
                        .map_or(0, |sight| ((floor - sight) / A_TURN_LESS).clamp(0, depth / 2));
                    let score = self.guess(step, depth - cut, floor, floor + 1);
                    let is_open = score > floor && (score < beta || cut > 0);
                    if is_open { self.guess(step, depth, floor, beta) } else { score }
                }
            };
            if self.meter.stopped {
                return 0;
            }
            if score > best {
                (best, best_pit) = (score, pit);
            }
        }
        best = best.clamp(least, most);
        self.notes.keep(board, Note::new(best, best_pit, depth, alpha, beta));
        best
    }
}
