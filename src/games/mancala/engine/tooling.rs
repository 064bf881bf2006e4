//! What only the tests and the maintainers' tools ask of the engine.

use super::inquiry::Goal;
use super::{Choice, Engine};
use crate::rules::mancala::{Position, Rules};
use crate::search::Budget;

impl Engine {
    /// Builds the whole endgame table now, ahead of many searches.
    pub fn prepare(&mut self, rules: Rules) {
        self.start(rules, Budget::Unlimited).build_endgame();
    }

    /// Forgets all but the endgame table.
    pub fn forget(&mut self) {
        if let Some(searcher) = &mut self.searcher {
            searcher.table.clear();
            searcher.notes.clear();
        }
    }

    /// The move that the lower levels' search prefers after one turn, after two, and so on.
    #[cfg(feature = "tools")]
    pub fn plain_picks(&mut self, game: &Position, turns: u32) -> Vec<crate::rules::mancala::Pit> {
        let plain = self.start_plain(game.rules(), Budget::Unlimited);
        let Some(mut inquiry) = super::Inquiry::new(game, plain) else { return Vec::new() };
        let pick = |_| {
            let pit = inquiry.best().pit;
            inquiry.deepen(Goal::Value, plain);
            pit
        };
        (0..turns).map(pick).collect()
    }

    /// The sign of the mover's final margin under best play.
    pub fn outcome(&mut self, game: &Position, budget: Budget) -> Option<i32> {
        self.inquire(game, Goal::Outcome, budget)?.outcome()
    }

    /// As `master` plays, but it stops at the outcome and leaves the margin unimproved.
    pub fn keep_outcome(&mut self, game: &Position, budget: Budget) -> Option<Choice> {
        self.master(game, Goal::Outcome, budget)
    }
}
