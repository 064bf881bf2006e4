//! What only the tests and the maintainers' tools ask of the engine.

use super::inquiry::Goal;
use super::plain::PlainSearch;
use super::searches::AnySearch;
use super::{Engine, Memory, Valued};
use crate::rules::sowing::{Ruleset, SowingGame};
use crate::search::Budget;

impl Engine {
    /// One that uses the plain search for these rules, even if a fast one knows them.
    pub fn plain(rules: Ruleset, memory: Memory) -> Self {
        let search = AnySearch::Plain(Box::new(PlainSearch::new(memory.for_one_table())));
        Self { search: Some((rules.undirected(), search)), ..Self::new(memory) }
    }

    /// Builds any endgame table now, ahead of many searches.
    pub fn prepare(&mut self, rules: Ruleset) {
        match self.search_for(rules) {
            AnySearch::Mancala(search) => search.searcher.build_endgame(),
            AnySearch::Oware(search) => search.build_endings(),
            AnySearch::Plain(_) => {}
        }
    }

    /// Forgets all but that table.
    pub fn forget(&mut self) {
        match &mut self.search {
            Some((_, AnySearch::Mancala(search))) => search.searcher.forget(),
            Some((_, AnySearch::Oware(search))) => search.forget(),
            search => *search = None,
        }
    }

    /// The move that the lower levels' search prefers after one turn, after two, and so on.
    #[cfg(feature = "tools")]
    pub fn plain_picks(game: &SowingGame, turns: u32) -> Vec<crate::rules::sowing::Move> {
        use super::inquiry::Search;
        let mut search = PlainSearch::new(super::levels::TABLE_BYTES);
        let mut inquiry = search.open(game, Goal::Value);
        let pick = |_| {
            let choice = inquiry.best().choice;
            inquiry.deepen(&mut search);
            choice
        };
        (0..turns).map(pick).collect()
    }

    /// The sign of the mover's final margin under best play.
    pub fn outcome(&mut self, game: &SowingGame, budget: Budget) -> Option<i32> {
        self.inquire(game, Goal::Outcome, budget)?.outcome()
    }

    /// As `master` plays, but it stops at the outcome and leaves the margin unimproved.
    pub fn keep_outcome(&mut self, game: &SowingGame, budget: Budget) -> Option<Valued> {
        self.master(game, Goal::Outcome, budget)
    }
}
