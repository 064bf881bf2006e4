//! The search that estimates: alpha-beta, which looks less far down moves that look poor.
//!
//! Its notes pay no heed to how a board was reached, so nothing that it finds counts as proof.

use super::board::Board;
use super::order::{Moves, Step};
use super::searcher::Searcher;
use crate::games::sowing::engine::inquiry::{INFINITE, STONE};
use crate::games::sowing::engine::table::Note;

/// How far first sight may be wrong, for each move that is still to be looked ahead.
const DOUBT_A_MOVE: i32 = STONE;
/// A move is searched one move less deeply for each of these by which it seems to fall short.
const A_MOVE_LESS: i32 = STONE / 2;
/// A score beyond this holds a prize, which first sight knows nothing of.
const PLAIN_SCORES: i32 = 120 * STONE;

impl Searcher {
    /// The score of a board that a capture has just brought into the table of endings.
    fn look_up(&self, board: Board) -> i32 {
        let (least, most) = self.endings.bounds(board, &[], self.enough);
        let sure_sign = if least > 0 { 1 } else { -i32::from(most < 0) };
        self.at_first_sight(board) + sure_sign * self.prize
    }

    /// A move's score, from a board that is searched to `depth`.
    fn try_move(&mut self, step: Step, depth: i32, alpha: i32, beta: i32, is_first: bool) -> i32 {
        let Step { next, sight, .. } = step;
        let is_plain = alpha.abs() <= PLAIN_SCORES && !self.ends_at(next);
        let doubt = DOUBT_A_MOVE * (depth + 1);
        if is_plain && sight + doubt <= alpha {
            return sight + doubt / 2;
        }
        if is_plain && sight - doubt >= beta {
            return sight - doubt / 2;
        }
        if !is_first {
            // It is first asked only whether it is better.
            let most_cut = if is_plain { depth / 2 } else { 1 };
            let cut = (1 + (alpha - sight) / A_MOVE_LESS).clamp(0, most_cut);
            let score = -self.guess(next, depth - 1 - cut, -alpha - 1, -alpha);
            if score <= alpha || (score >= beta && cut == 0) {
                return score;
            }
        }
        -self.guess(next, depth - 1, -beta, -alpha)
    }

    /// The mover's score. Outside the window it is only a bound.
    pub fn guess(&mut self, board: Board, depth: i32, alpha: i32, beta: i32) -> i32 {
        self.tick();
        if self.ends_at(board) {
            return self.score(board.swept());
        }
        if board.stones() <= self.endings.stones() && self.is_fresh(board) {
            return self.look_up(board);
        }
        if depth <= 0 || self.meter.stopped {
            return self.at_first_sight(board);
        }
        let mut best = -INFINITE;
        if depth == 1 {
            // So near the end of a line, a note or an order costs more than it saves.
            self.path.push(board);
            let mut pit = 6;
            while pit > 0 && best < beta {
                pit -= 1;
                if let Some(next) = board.after(pit) {
                    best = best.max(-self.guess(next, 0, -beta, -alpha));
                }
            }
            self.path.pop();
            return best;
        }

        let key = board.key(u8::from(self.prize > 0), 0);
        let Note { low, high, depth: noted, mut pit } = self.table.get(key).unwrap_or(Note::BLANK);
        if noted >= depth && (low >= beta || high <= alpha || low == high) {
            return if low >= beta { low } else { high };
        }

        self.path.push(board);
        for step in Moves::new(self, board, pit) {
            let floor = alpha.max(best);
            let score = self.try_move(step, depth, floor, beta, best == -INFINITE);
            if score > floor {
                pit = step.pit;
            }
            best = best.max(score);
            if best >= beta {
                break;
            }
        }
        self.path.pop();

        if !self.meter.stopped {
            let low = if best > alpha { best } else { -INFINITE };
            let high = if best < beta { best } else { INFINITE };
            self.table.put(key, Note { low, high, depth, pit });
        }
        best
    }
}
