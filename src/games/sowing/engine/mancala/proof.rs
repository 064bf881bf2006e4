//! The exact search: can the mover take at least so many of the stones in the pits?

use super::board::{Board, Step};
use super::evaluation::STONE;
use super::memory::warm;
use super::order;
use super::queue::Queue;
use super::searcher::Searcher;
use super::table::Key;
use crate::games::sowing::engine::row::filled;

/// With fewer stones than this above the endgame table, a proof is too short to repay the evaluation.
const JUDGED_HEIGHT: i32 = 8;
/// What a part of a stone counts for, on the ordering network's scale.
const PROSPECT_WEIGHT: i32 = 8;

/// A move that the tables could not settle.
#[derive(Clone, Copy, Default)]
struct Open {
    step: Step,
    rank: u64,
    bounds: (i32, i32),
}

impl Searcher {
    /// A bound on the mover's share: a lower one of at least `need`, or an upper one below it.
    /// Nothing if the budget ran out first.
    pub fn test(&mut self, board: Board, need: i32) -> Option<i32> {
        let (rank, stones) = (self.ranks.of(board.own, board.other), board.stones());
        match self.look_up(rank, stones) {
            (least, _) if least >= need => Some(least),
            (_, most) if most < need => Some(most),
            _ if self.meter.stopped => None,
            bounds => {
                Some(self.search(board, stones, rank, bounds, need)).filter(|_| !self.meter.stopped)
            }
        }
    }

    /// `need` is above the lower of the `known` bounds, and not above the upper.
    fn search(
        &mut self,
        board: Board,
        stones: i32,
        rank: u64,
        known: (i32, i32),
        need: i32,
    ) -> i32 {
        let before = self.work;
        self.work += 1;
        if self.meter.tick() {
            self.keep_house();
            if self.meter.stopped {
                return 0;
            }
        }

        // All the look-ups start before any is read, so that their cache misses overlap.
        let mut moves = [Open::default(); 8];
        let mut gains = 0;
        let mut pits = filled(board.own);
        while pits != 0 {
            let pit = pits.trailing_zeros() as usize / 8;
            pits &= pits - 1;
            let step = self.sower.play(board, stones, pit);
            if step.gain >= need {
                return step.gain;
            }
            let rank = self.ranks.of(step.board.own, step.board.other);
            if step.left <= self.endgame.stones {
                warm(self.endgame.entry(rank));
            } else {
                self.table.prefetch(Key::of(rank));
            }
            moves[pit & 7] = Open { step, rank, bounds: (0, 0) };
            gains |= (step.gain as u64) << (8 * pit);
        }

        let mut best = 0;
        let mut open = 0u32;
        pits = filled(board.own);
        while pits != 0 && best < need {
            let pit = pits.trailing_zeros() as usize / 8;
            pits &= pits - 1;
            let next = &mut moves[pit & 7];
            next.bounds = self.look_up(next.rank, next.step.left);
            let (least, most) = next.step.shares(next.bounds);
            if least >= need {
                best = least;
            } else if most >= need {
                open |= 1 << pit;
            } else if most > best {
                best = most;
            }
        }

        let mut queue = Queue::default();
        if best < need && open != 0 {
            let mut scores = [0; 2];
            let has_choice = open & (open - 1) != 0;
            if has_choice {
                scores =
                    self.order.scores(&order::inputs(self.sower.rules, board, gains, stones, need));
            }
            while open != 0 {
                let pit = open.trailing_zeros() as usize;
                open &= open - 1;
                let prospect =
                    if has_choice { self.prospect(&moves[pit & 7].step, stones, need) } else { 0 };
                queue.push(pit, order::score(scores, pit) + prospect);
            }
        }
        while !queue.is_empty() && best < need {
            let Open { step, rank, bounds } = moves[queue.pop() & 7];
            let share =
                step.share(self.search(step.board, step.left, rank, bounds, step.next_need(need)));
            if self.meter.stopped {
                return 0;
            }
            best = if share > best { share } else { best };
        }

        let (least, most) = if best >= need { (best, known.1) } else { (known.0, best) };
        self.table.store(Key::of(rank), least, stones - most, self.work - before);
        best
    }

    /// How much sooner a move should be tried, for what it is likely to get.
    /// The larger the proof below it, the closer the look that it is worth.
    #[inline(always)]
    fn prospect(&mut self, step: &Step, stones: i32, need: i32) -> i32 {
        let height = stones - self.endgame.stones;
        if height < JUDGED_HEIGHT || self.evaluation.is_none() {
            return 0;
        }
        let enough = need * STONE - STONE / 2;
        let depth = ((height - JUDGED_HEIGHT - 2) / 4).clamp(0, 4);
        let score = self.guess(step, depth, enough - 2 * STONE, enough + 2 * STONE);
        (score - enough) * PROSPECT_WEIGHT
    }
}
