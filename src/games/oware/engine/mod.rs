//! Oware's two searches, one that estimates and one that proves, and the levels built on them.
//!
//! A *margin* is the mover's final home minus the other's. A *score* is one in parts of a stone.

mod board;
mod evaluation;
mod guess;
mod inquiry;
mod levels;
mod order;
mod proof;
mod searcher;
mod table;
#[cfg(test)]
mod tests;

use crate::games::sowing::{Analysis, Solution, Value, Valued};
use crate::link::Level;
use crate::random::Seeded;
use crate::rules::oware::Oware;
use crate::rules::pits::{Move, OnBoard};
use crate::search::Budget;
use board::Board;
use inquiry::{Candidate, Goal, Inquiry};
use searcher::Searcher;
use std::cmp::Reverse;
use table::Slot;

/// The searches, and the table that they keep from call to call.
pub struct Engine {
    table_bytes: usize,
    slots: Vec<Slot>,
    nodes: u64,
}

impl Engine {
    /// Allocates nothing until the first search, and next to nothing for a level below `master`.
    pub fn new(table_bytes: usize) -> Self {
        Self { table_bytes, slots: Vec::new(), nodes: 0 }
    }

    /// The nodes that the latest call took.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Clears all that was learnt.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn forget(&mut self) {
        self.slots = Vec::new();
    }

    /// Searches every move `but` one, for a goal or as a player. Nothing once the game is over.
    fn inquire(
        &mut self,
        game: &Oware,
        mut goal: Goal,
        player: Option<(Level, &mut Seeded)>,
        but: Option<Move>,
        budget: Budget,
    ) -> Option<Inquiry<'_>> {
        self.nodes = 0;
        game.board().turn()?;
        // With the table, a lower level would see as far as the last hint did.
        let has_table = matches!(player, None | Some((Level::Master, _)));
        if has_table && self.slots.is_empty() {
            self.slots = table::allocate(self.table_bytes);
        }
        let slots = if has_table { &mut self.slots[..] } else { &mut [] };
        let searcher = Searcher::new(game, slots, goal.prize, budget);
        let mut inquiry = Inquiry::new(Board::of(game.board()), searcher, but);
        if let Some((level, random)) = player {
            goal = levels::prepare(&mut inquiry, level, random);
        }
        inquiry.pursue(goal);
        self.nodes = inquiry.nodes();
        Some(inquiry)
    }

    /// What a level plays; nothing once the game is over.
    pub fn choose(
        &mut self,
        game: &Oware,
        level: Level,
        random: &mut Seeded,
        budget: Budget,
    ) -> Option<Valued> {
        let mut best =
            self.inquire(game, Goal::PLAY, Some((level, random)), None, budget)?.best()?;
        best.value.proven &= level == Level::Master;
        Some(best)
    }

    /// The best move but for the one given, with its own value. Nothing if there is no other.
    pub fn rival(&mut self, game: &Oware, known: Valued, budget: Budget) -> Option<Valued> {
        self.inquire(game, Goal::VALUE, None, Some(known.choice), budget)?.best()
    }

    /// Values every legal move, until all are proven or time is up.
    pub fn analyse(&mut self, game: &Oware, budget: Budget) -> Analysis {
        let goal = Goal { every_move: true, ..Goal::VALUE };
        let Some(inquiry) = self.inquire(game, goal, None, None, budget) else {
            return Analysis::default();
        };
        let (least, most) = inquiry.bounds();
        let mut ranked: Vec<_> = inquiry.moves.iter().collect();
        let valued = |one: &Candidate| inquiry.valued(one, (one.least, one.most));
        // Of two moves with the same margin, one that is proven comes first.
        ranked.sort_by_key(|one| Reverse((valued(one).value.margin, one.least == one.most)));
        let moves = ranked.into_iter().map(valued).collect();
        let (depth, nodes) = (inquiry.depth as u32, inquiry.nodes());
        Analysis { moves, is_settled: least == most, depth, nodes }
    }

    /// The value and a best move.
    pub fn solve(&mut self, game: &Oware, budget: Budget) -> Solution {
        let inquiry = self.inquire(game, Goal { ratio: 1, ..Goal::VALUE }, None, None, budget);
        let margin = Board::of(game.board()).lead();
        let best = inquiry.as_ref().and_then(Inquiry::best);
        let bounds = inquiry.map_or((margin, margin), |inquiry| inquiry.bounds());
        let value = best.map_or(Value { margin, proven: true }, |best| best.value);
        Solution { value, best: best.map(|best| best.choice), bounds, nodes: self.nodes }
    }
}
