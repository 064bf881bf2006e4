//! The search that estimates: alpha-beta to a fixed depth.
//!
//! Its notes pay no heed to how a board was reached, so nothing that it finds counts as proof.

use super::board::Board;
use super::evaluation::evaluate;
use super::order::Moves;
use super::searcher::Searcher;
use crate::games::sowing::engine::inquiry::INFINITE;
use crate::games::sowing::engine::table::Note;

impl Searcher {
    /// The mover's score. Outside the window it is only a bound.
    pub fn guess(&mut self, board: Board, depth: i32, alpha: i32, beta: i32) -> i32 {
        self.tick();
        if self.ends_at(board) {
            return self.score(board.swept());
        }
        if depth <= 0 || self.meter.stopped {
            return evaluate(board);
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
        for (count, (tried, next)) in Moves::new(board, pit).enumerate() {
            let floor = alpha.max(best);
            // A later move is first asked only whether it is better, and a dull one less deeply.
            let ceiling = if count == 0 { beta } else { floor + 1 };
            let is_dull = count >= 2 && depth >= 3 && next.lead() == -board.lead();
            let mut score = -self.guess(next, depth - 1 - i32::from(is_dull), -ceiling, -floor);
            if score >= ceiling && (score < beta || is_dull) {
                score = -self.guess(next, depth - 1, -beta, -floor);
            }
            if score > floor {
                pit = tried;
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
