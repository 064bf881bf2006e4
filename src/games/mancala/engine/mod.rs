//! One search for all four Mancala rule sets, and the levels built on it.
//!
//! Inside, a value is a *share*: how many of the stones now in the pits the mover will get.

mod board;
mod book;
mod endgame;
mod evaluation;
mod guess;
mod inquiry;
mod levels;
mod memory;
mod meter;
mod notes;
mod order;
mod proof;
mod queue;
mod rank;
mod rows;
mod searcher;
mod table;
#[cfg(test)]
mod tests;
#[cfg(any(test, feature = "tools"))]
mod tooling;
#[cfg(feature = "tools")]
pub mod train;

use crate::games::sowing::Value;
use crate::link::Level;
use crate::random::Seeded;
use crate::rules::Game;
use crate::rules::mancala::{Pit, Position, Rules, Side};
use crate::search::Budget;
use board::Board;
#[cfg(feature = "tools")]
pub use book::build::build as build_book;
use inquiry::{Goal, Inquiry};
pub use memory::Memory;
use meter::{BRIEF_NODES, Meter};
use searcher::Searcher;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Choice {
    pub pit: Pit,
    pub value: Value,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Analysis {
    /// Every legal move, best first.
    pub moves: Vec<Choice>,
    /// Whether the first is proven to be the best.
    pub is_settled: bool,
    /// The turns that the estimates look ahead.
    pub depth: u32,
    pub nodes: u64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Solution {
    /// In a finished game, the result from South's side.
    pub value: Value,
    pub best: Option<Pit>,
    /// The margin is proven to lie between these, both included.
    pub bounds: (i32, i32),
    pub nodes: u64,
}

/// The search, and the tables that it keeps from call to call.
pub struct Engine {
    memory: Memory,
    searcher: Option<Searcher>,
    /// The lower levels' own, so that no hint's proofs make them stronger.
    plain: Option<Searcher>,
    is_cold: bool,
}

impl Engine {
    /// Allocates nothing until the first search, and next to nothing for a level below `master`.
    pub fn new(memory: Memory) -> Self {
        Self { memory, searcher: None, plain: None, is_cold: false }
    }

    /// Going cold forgets all that was learnt, and closes the book until it is turned off again.
    pub fn set_cold(&mut self, is_cold: bool) {
        self.is_cold = is_cold;
        if let Some(searcher) = self.searcher.as_mut().filter(|_| is_cold) {
            searcher.reset(searcher.sower.rules);
        }
    }

    /// The tables, cleared if they were for other rules, with the meter started.
    fn start(&mut self, rules: Rules, budget: Budget) -> &mut Searcher {
        let searcher = self.searcher.get_or_insert_with(|| Searcher::new(rules, self.memory));
        if searcher.sower.rules != rules {
            searcher.reset(rules);
        }
        if !self.is_cold {
            book::teach_openings(searcher);
        }
        searcher.table.grow_older();
        searcher.meter = Meter::new(budget);
        searcher
    }

    /// Notes from an earlier move would let a level see further than it should, so it has none.
    fn start_plain(&mut self, rules: Rules, budget: Budget) -> &mut Searcher {
        self.plain.take_if(|plain| plain.sower.rules != rules);
        let plain = self.plain.get_or_insert_with(|| Searcher::plain(rules));
        plain.notes.clear();
        plain.meter = Meter::new(budget);
        plain
    }

    /// What the tables and the book know of a position, before any search.
    fn open(&mut self, game: &Position, budget: Budget) -> Option<(Inquiry, &mut Searcher)> {
        let entry = if self.is_cold { None } else { book::look_up(game) };
        let searcher = self.start(game.rules(), budget);
        let mut inquiry = Inquiry::new(game, searcher)?;
        inquiry.trust(entry);
        Some((inquiry, searcher))
    }

    fn inquire(&mut self, game: &Position, goal: Goal, budget: Budget) -> Option<Inquiry> {
        let (mut inquiry, searcher) = self.open(game, budget)?;
        inquiry.pursue(goal, searcher);
        Some(inquiry)
    }

    /// The nodes that the latest search took, unless it was for a level below `master`.
    pub fn nodes(&self) -> u64 {
        self.searcher.as_ref().map_or(0, |searcher| searcher.meter.nodes)
    }

    /// What a level plays; nothing once the game is over.
    pub fn choose(
        &mut self,
        game: &Position,
        level: Level,
        random: &mut Seeded,
        budget: Budget,
    ) -> Option<Choice> {
        if level == Level::Master {
            return self.master(game, Goal::Play, budget);
        }
        levels::choose(game, level, random, self.start_plain(game.rules(), budget))
    }

    fn master(&mut self, game: &Position, goal: Goal, budget: Budget) -> Option<Choice> {
        let entry = if self.is_cold { None } else { book::look_up(game) };
        let is_clear = entry.is_some() || game.legal().len() == 1;
        let budget = if is_clear { Budget::Nodes(BRIEF_NODES) } else { budget };
        let inquiry = self.inquire(game, goal, budget)?;
        // The book goes on only from its own move, so another as good will not do.
        entry.map_or(Some(inquiry.safest()), |entry| inquiry.choice_of(entry.pit))
    }

    /// The best move but for one whose value is given. If that value is proven, a move that is no
    /// better is only shown to be so. Nothing if there is no other move.
    pub fn rival(&mut self, game: &Position, known: Choice, budget: Budget) -> Option<Choice> {
        let (mut inquiry, searcher) = self.open(game, budget)?;
        inquiry.settle(known.pit, known.value.proven.then_some(known.value.margin));
        let rival =
            |inquiry: &Inquiry| inquiry.moves.iter().find(|one| one.pit != known.pit).copied();
        rival(&inquiry)?;
        inquiry.pursue(Goal::Value, searcher);
        Some(Choice { pit: rival(&inquiry)?.pit, ..inquiry.best() })
    }

    /// The mover's final margin, if it is proven already.
    pub fn recall(&self, game: &Position) -> Option<i32> {
        let mover = game.turn()?;
        let searcher = self.searcher.as_ref().filter(|it| it.sower.rules == game.rules())?;
        let board = Board::of(game, mover);
        let (least, most) = searcher.known(board, board.stones());
        (least == most).then(|| game.margin(mover) + 2 * least - board.stones())
    }

    /// Values every legal move, until all are proven or time is up.
    pub fn analyse(&mut self, game: &Position, budget: Budget) -> Analysis {
        let Some(inquiry) = self.inquire(game, Goal::EveryMove, budget) else {
            return Analysis::default();
        };
        let moves = inquiry.moves.iter().map(|candidate| inquiry.choice(candidate)).collect();
        Analysis {
            moves,
            is_settled: inquiry.best().value.proven,
            depth: inquiry.depth,
            nodes: self.nodes(),
        }
    }

    /// The value and a best move.
    pub fn solve(&mut self, game: &Position, budget: Budget) -> Solution {
        let Some(inquiry) = self.inquire(game, Goal::Value, budget) else {
            let margin = game.margin(Side::South);
            let value = Value { margin, proven: true };
            return Solution { value, best: None, bounds: (margin, margin), nodes: 0 };
        };
        let (Choice { pit, value }, (least, most)) = (inquiry.best(), inquiry.range());
        let bounds = (inquiry.margin(least), inquiry.margin(most));
        Solution { value, best: Some(pit), bounds, nodes: self.nodes() }
    }
}
