//! The tables that the look-ahead and the proofs share.

use super::board::{Board, Sower};
use super::endgame::Endgame;
use super::evaluation::{self, Evaluation};
use super::notes::Notes;
use super::order::{self, Order};
use super::table::{Key, Table};
use crate::games::sowing::engine::Memory;
use crate::games::sowing::engine::meter::{BRIEF_NODES, Meter};
use crate::games::sowing::engine::rank::Ranks;
use crate::rules::sowing::Preset;
use crate::search::Budget;

/// The endgame boards that can be built in the time of one node of a proof.
const BOARDS_A_NODE: u64 = 20;

/// Its two searches are in `guess.rs` and `proof.rs`.
pub struct Searcher {
    pub sower: Sower,
    pub ranks: Ranks,
    pub endgame: Endgame,
    pub table: Table,
    pub notes: Notes,
    pub order: Order,
    /// Without it, the look-ahead judges by a rule of thumb.
    pub evaluation: Option<Evaluation>,
    pub meter: Meter,
    /// The nodes of proofs since the tables were last cleared.
    pub work: u64,
}

impl Searcher {
    pub fn new(rules: Preset, memory: Memory) -> Self {
        let ranks = Ranks::new();
        let (bytes, stones) = memory.limits(&ranks);
        let notes = Notes::new(bytes / 8);
        Self {
            sower: Sower::new(rules),
            endgame: Endgame::new(stones, &ranks),
            ranks,
            table: Table::new(bytes.saturating_sub(notes.bytes())),
            notes,
            order: Order::new(order::WEIGHTS),
            evaluation: Evaluation::new(rules, evaluation::WEIGHTS),
            meter: Meter::new(Budget::Unlimited),
            work: 0,
        }
    }

    /// Forgets all but the endgame table.
    pub fn forget(&mut self) {
        self.table.clear();
        self.notes.clear();
    }

    /// Forgets everything.
    pub fn reset(&mut self) {
        self.forget();
        self.endgame.clear();
        self.work = 0;
    }

    pub fn has_proofs(&self) -> bool {
        self.work > 0
    }

    /// The least and the most that the mover is known to get, with no search.
    #[inline(always)]
    pub fn known(&self, board: Board, stones: i32) -> (i32, i32) {
        self.look_up(self.ranks.of(board.own, board.other), stones)
    }

    #[inline(always)]
    pub fn look_up(&self, rank: u64, stones: i32) -> (i32, i32) {
        if stones <= self.endgame.stones {
            let share = *self.endgame.entry(rank) as i32;
            (share, share)
        } else {
            self.table.bounds(Key::of(rank), stones)
        }
    }

    /// Takes a share that was proven elsewhere.
    pub fn learn(&mut self, board: Board, share: i32) {
        self.table.store(
            Key::of(self.ranks.of(board.own, board.other)),
            share,
            board.stones() - share,
            u64::MAX,
        );
    }

    /// Grows the tables in step with the work done, so that each is sized to the problem.
    #[cold]
    pub fn keep_house(&mut self) {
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

    /// Builds the whole endgame table now, ahead of many searches.
    #[cfg(any(test, feature = "tools"))]
    pub fn build_endgame(&mut self) {
        while self.endgame.grow(u64::MAX, &self.sower, &self.ranks) {}
    }
}
