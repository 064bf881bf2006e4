//! The search that proves: can the mover make sure of a margin?
//!
//! One player is the prover, and every doubt goes against that player. So an answer in the prover's
//! favour is true, and so is any answer that met no doubt.

use super::board::Board;
use super::order::{Moves, Step};
use super::searcher::Searcher;
use crate::games::sowing::engine::table::Note;

/// The depth of a note whose `low` is the true answer. Only a board with no history gets one.
const CERTAIN: i32 = i16::MAX as i32;

impl Searcher {
    /// Whether the mover ends with a margin of `target` or more, if that is certain within `depth`
    /// moves. If not, the answer that the prover does not want.
    pub fn reaches(&mut self, board: Board, depth: i32, target: i32, is_prover: bool) -> bool {
        self.tick();
        if self.ends_at(board) {
            return board.swept() >= target;
        }
        let (needed, stones) = (target - board.lead(), board.stones());
        if needed <= -stones || needed > stones {
            return needed <= -stones;
        }
        let is_fresh = self.is_fresh(board);
        if is_fresh {
            let (least, most) = self.endings.bounds(board, &[], self.enough);
            if target <= least || target > most {
                return target <= least;
            }
        }
        let key = board.key(2 + u8::from(is_prover) + 2 * u8::from(is_fresh), target);
        let Note { low, depth: noted, mut pit, .. } = self.table.get(key).unwrap_or(Note::BLANK);
        if noted == CERTAIN {
            return low > 0;
        }
        // To give up is always sound, so a doubt may be reused under any history.
        if noted >= depth || self.meter.stopped {
            self.doubts += 1;
            return !is_prover;
        }

        let (doubts, mut answer) = (self.doubts, false);
        self.path.push(board);
        for Step { pit: tried, next, .. } in Moves::new(self, board, pit) {
            if !self.reaches(next, depth - 1, 1 - target, !is_prover) {
                (answer, pit) = (true, tried);
                break;
            }
        }
        self.path.pop();

        let is_certain = answer == is_prover || self.doubts == doubts;
        if is_certain {
            self.doubts = doubts;
        }
        if !self.meter.stopped {
            let depth = if is_certain { CERTAIN * i32::from(is_fresh) } else { depth };
            self.table.put(key, Note { low: answer.into(), high: 0, depth, pit });
        }
        answer
    }
}
