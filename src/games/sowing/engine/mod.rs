//! The computer's levels, the solver and the analysis, under any rules.
//!
//! One root, in [`inquiry`], drives whichever search [`searches`] picks for the rules.

mod answers;
mod first_turn;
mod inquiry;
mod levels;
pub mod mancala;
mod memory;
mod meter;
mod network;
pub mod oware;
mod pie;
mod plain;
mod rank;
mod row;
mod searches;
mod table;
#[cfg(test)]
mod tests;
#[cfg(any(test, feature = "tools"))]
mod tooling;

use crate::link::Level;
use crate::random::Seeded;
use crate::rules::Side;
use crate::rules::sowing::{Move, Pie, Pit, Ruleset, SowingGame};
use crate::search::Budget;
pub use answers::{Analysis, Solution, THINKING_MILLIS, Value, Valued, best_of};
pub use first_turn::winner_at_once;
use inquiry::{Goal, Inquiry, Search};
pub use memory::Memory;
use meter::{BRIEF_NODES, Meter};
use searches::AnySearch;

/// It keeps its tables from call to call, for as long as the rules stay the same.
pub struct Engine {
    memory: Memory,
    search: Option<(Ruleset, AnySearch)>,
    is_cold: bool,
    nodes: u64,
}

impl Engine {
    /// Allocates nothing until the first search, and next to nothing for a level below `master`.
    pub fn new(memory: Memory) -> Self {
        Self { memory, search: None, is_cold: false, nodes: 0 }
    }

    /// Going cold forgets all that was learnt, and closes the book until it is turned off again.
    pub fn set_cold(&mut self, is_cold: bool) {
        self.is_cold = is_cold;
        match &mut self.search {
            _ if !is_cold => {}
            Some((_, AnySearch::Mancala(search))) => search.searcher.reset(),
            search => *search = None,
        }
    }

    /// The nodes that the latest search took, unless it was for a level below `master`.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// What a level plays; nothing once the game is over.
    pub fn choose(
        &mut self,
        game: &SowingGame,
        level: Level,
        random: &mut Seeded,
        budget: Budget,
    ) -> Option<Valued> {
        match game.pie() {
            Pie::Off => self.choose_pit(game, level, random, budget),
            _ => pie::choose(self, game, level, random, budget),
        }
    }

    /// Values every legal move, until all are proven or the budget is spent.
    pub fn analyse(&mut self, game: &SowingGame, budget: Budget) -> Analysis {
        match game.pie() {
            Pie::Off => self.analyse_pits(game, budget),
            _ => pie::analyse(self, game, budget),
        }
    }

    /// The value and a best move.
    pub fn solve(&mut self, game: &SowingGame, budget: Budget) -> Solution {
        match game.pie() {
            Pie::Off => self.solve_pits(game, budget),
            _ => pie::solve(self, game, budget),
        }
    }

    /// The best move but for one whose value is given; nothing if there is no other. If that value
    /// is proven, a move that is no better is only shown to be so.
    pub fn rival(&mut self, game: &SowingGame, known: Valued, budget: Budget) -> Option<Valued> {
        let (Pie::Off, Move::Sow(pit)) = (game.pie(), known.choice) else {
            let mut moves = self.analyse(game, budget).moves;
            moves.retain(|other| other.choice != known.choice);
            return best_of(&moves);
        };
        let other_than = |inquiry: &Inquiry| -> Option<Pit> {
            inquiry.moves.iter().map(|one| one.pit).find(|&other| other != pit)
        };
        let mut inquiry = self.open(game, Goal::Value, budget)?;
        other_than(&inquiry)?;
        inquiry.settle(pit, known.value.proven.then_some(known.value.margin));
        self.pursue(&mut inquiry);
        Some(Valued { choice: Move::Sow(other_than(&inquiry)?), ..inquiry.best() })
    }

    /// The mover's final margin, if it is proven already.
    pub fn recall(&self, game: &SowingGame) -> Option<i32> {
        let (rules, search) = self.search.as_ref()?;
        search
            .recall(game)
            .filter(|_| *rules == game.rules().undirected() && game.pie() == Pie::Off)
    }

    fn search_for(&mut self, rules: Ruleset) -> &mut AnySearch {
        let rules = rules.undirected();
        // The old tables go before the new ones come, so that there is room.
        self.search.take_if(|(own, _)| *own != rules);
        let (_, search) =
            self.search.get_or_insert_with(|| (rules, AnySearch::new(rules, self.memory)));
        if let AnySearch::Mancala(search) = search {
            search.has_book = !self.is_cold;
        }
        search
    }

    /// Starts the meter. A finished game has no inquiry.
    fn open(&mut self, game: &SowingGame, goal: Goal, budget: Budget) -> Option<Inquiry> {
        self.nodes = 0;
        game.board().turn()?;
        let search = self.search_for(game.rules());
        *search.meter() = Meter::new(budget);
        Some(search.open(game, goal))
    }

    fn pursue(&mut self, inquiry: &mut Inquiry) {
        if let Some((_, search)) = &mut self.search {
            inquiry.pursue(search);
            self.nodes = search.meter().nodes;
        }
    }

    fn inquire(&mut self, game: &SowingGame, goal: Goal, budget: Budget) -> Option<Inquiry> {
        let mut inquiry = self.open(game, goal, budget)?;
        self.pursue(&mut inquiry);
        Some(inquiry)
    }

    fn master(&mut self, game: &SowingGame, goal: Goal, budget: Budget) -> Option<Valued> {
        let mut inquiry = self.open(game, goal, budget)?;
        if inquiry.by_the_book.is_some() || inquiry.moves.len() == 1 {
            *self.search_for(game.rules()).meter() = Meter::new(Budget::Nodes(BRIEF_NODES));
        }
        self.pursue(&mut inquiry);
        // The book goes on only from its own move, so another as good will not do.
        let by_the_book = inquiry.moves.iter().find(|one| Some(one.pit) == inquiry.by_the_book);
        Some(by_the_book.map_or_else(|| inquiry.safest(), |one| inquiry.valued(one)))
    }

    // These three are for a game without the pie rule.

    fn choose_pit(
        &mut self,
        game: &SowingGame,
        level: Level,
        random: &mut Seeded,
        budget: Budget,
    ) -> Option<Valued> {
        match level {
            Level::Master => self.master(game, Goal::Play, budget),
            _ => levels::choose(game, level, random, budget),
        }
    }

    fn analyse_pits(&mut self, game: &SowingGame, budget: Budget) -> Analysis {
        let Some(inquiry) = self.inquire(game, Goal::EveryMove, budget) else {
            return Analysis::default();
        };
        Analysis {
            moves: inquiry.moves.iter().map(|one| inquiry.valued(one)).collect(),
            is_settled: inquiry.best().value.proven,
            is_decided: inquiry.outcome().is_some(),
            depth: inquiry.depth,
            nodes: self.nodes,
        }
    }

    fn solve_pits(&mut self, game: &SowingGame, budget: Budget) -> Solution {
        let Some(inquiry) = self.inquire(game, Goal::Value, budget) else {
            let margin = game.board().margin(Side::South);
            let value = Value { margin, proven: true };
            return Solution { value, best: None, bounds: (margin, margin), nodes: 0 };
        };
        let Valued { choice, value } = inquiry.best();
        Solution { value, best: Some(choice), bounds: inquiry.range(), nodes: self.nodes }
    }
}
