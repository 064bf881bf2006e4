//! The exact search: can the mover take at least so many of the stones in the pits?

use super::board::{Board, Sower, Step, filled};
use super::endgame::Endgame;
use super::memory::{Memory, warm};
use super::meter::{BRIEF_NODES, Meter};
use super::order::{self, Order};
use super::queue::Queue;
use super::rank::Ranks;
use super::table::{Key, Table};
use crate::rules::mancala::Rules;
use crate::search::Budget;

/// The endgame boards that can be built in the time of one node of search.
const BOARDS_A_NODE: u64 = 20;

pub struct Prover {
    pub sower: Sower,
    pub ranks: Ranks,
    pub endgame: Endgame,
    pub table: Table,
    pub order: Order,
    pub meter: Meter,
    /// The boards searched since the tables were last cleared.
    work: u64,
}

/// A move that the tables could not settle.
#[derive(Clone, Copy, Default)]
struct Open {
    step: Step,
    rank: u64,
    bounds: (i32, i32),
}

impl Prover {
    pub fn new(rules: Rules, memory: Memory) -> Self {
        let ranks = Ranks::new();
        let (bytes, stones) = memory.limits(&ranks);
        Self {
            sower: Sower::new(rules),
            endgame: Endgame::new(stones, &ranks),
            ranks,
            table: Table::new(bytes),
            order: Order::new(order::WEIGHTS.bytes()),
            meter: Meter::new(Budget::Unlimited),
            work: 0,
        }
    }

    /// Forgets everything.
    pub fn reset(&mut self, rules: Rules) {
        self.sower = Sower::new(rules);
        self.endgame.clear();
        self.table.clear();
        self.work = 0;
    }

    /// The least and the most that the mover is known to get, with no search.
    #[inline(always)]
    pub fn known(&self, board: Board, stones: i32) -> (i32, i32) {
        self.look_up(self.ranks.of(board), stones)
    }

    #[inline(always)]
    fn look_up(&self, rank: u64, stones: i32) -> (i32, i32) {
        if stones <= self.endgame.stones {
            let share = *self.endgame.entry(rank) as i32;
            (share, share)
        } else {
            self.table.bounds(Key::of(rank), stones)
        }
    }

    /// A bound on the mover's share: a lower one of at least `need`, or an upper one below it.
    /// Nothing if the budget ran out first.
    pub fn test(&mut self, board: Board, need: i32) -> Option<i32> {
        let (rank, stones) = (self.ranks.of(board), board.stones());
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
            let rank = self.ranks.of(step.board);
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
            if open & (open - 1) != 0 {
                scores =
                    self.order.scores(&order::inputs(self.sower.rules, board, gains, stones, need));
            }
            while open != 0 {
                let pit = open.trailing_zeros() as usize;
                open &= open - 1;
                queue.push(pit, order::score(scores, pit));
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

    /// Grows the tables in step with the work done, so that each is sized to the problem.
    #[cold]
    fn keep_house(&mut self) {
        self.table.grow();
        // A brief search has no clock to stop it, so it must not take up a half-built layer.
        let size = if self.meter.nodes > 2 * BRIEF_NODES { self.work * BOARDS_A_NODE } else { 0 };
        loop {
            self.meter.check();
            if self.meter.stopped || !self.endgame.grow(size, &self.sower, &self.ranks) {
                break;
            }
        }
    }
}
