//! What only the tests and the maintainers' tools ask of the engine.

use super::inquiry::Goal;
use super::{Choice, Engine};
use crate::rules::mancala::{Position, Rules};
use crate::search::Budget;

impl Engine {
    /// Builds the whole endgame table now, ahead of many searches.
    pub fn prepare(&mut self, rules: Rules) {
        let (prover, _) = self.start(rules, Budget::Unlimited);
        while prover.endgame.grow(u64::MAX, &prover.sower, &prover.ranks) {}
    }

    /// Forgets all but the endgame table.
    pub fn forget(&mut self) {
        if let Some((prover, guesser)) = &mut self.tables {
            prover.table.clear();
            guesser.clear();
        }
    }

    /// The sign of the mover's final margin under best play, proven without the book.
    pub fn outcome(&mut self, game: &Position, budget: Budget) -> Option<i32> {
        self.inquire(game, Goal::Outcome, budget, None)?.outcome()
    }

    /// As `master` plays, but it stops at the outcome and leaves the margin unimproved.
    pub fn keep_outcome(&mut self, game: &Position, budget: Budget) -> Option<Choice> {
        self.master(game, Goal::Outcome, budget)
    }
}
