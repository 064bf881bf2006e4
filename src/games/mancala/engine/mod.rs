//! One search for all four Mancala rule sets, and the levels built on it.
//!
//! Inside, a value is a *share*: how many of the stones now in the pits the mover will get.

mod board;
mod book;
mod endgame;
mod guess;
mod inquiry;
mod levels;
mod memory;
mod meter;
mod order;
mod proof;
mod queue;
mod rank;
mod rows;
mod table;
#[cfg(test)]
mod tests;
#[cfg(any(test, feature = "tools"))]
mod tooling;
#[cfg(feature = "tools")]
mod train;

use crate::link::Level;
use crate::random::Seeded;
use crate::rules::Game;
use crate::rules::mancala::{Pit, Position, Rules, Side};
use crate::search::{Budget, Files};
use book::Entry;
use guess::Guesser;
use inquiry::{Goal, Inquiry};
pub use memory::Memory;
use meter::{BRIEF_NODES, Meter};
use proof::Prover;
use serde::{Deserialize, Serialize};
#[cfg(feature = "tools")]
pub use {book::build::BookBuilder, train::train};

/// How long the computer may think about a move: two seconds, less a margin for slow devices.
pub const THINKING_MILLIS: u32 = 1800;
/// The most moves in an analysis's best line.
const LINE_MOVES: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Value {
    /// The mover's final home minus the other's.
    pub margin: i32,
    /// Whether that is certain under best play, and not an estimate.
    pub proven: bool,
}

impl Value {
    /// A guess that neither side is ahead.
    pub const LEVEL: Self = Self { margin: 0, proven: false };
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Choice {
    pub pit: Pit,
    pub value: Value,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Analysis {
    /// Every legal move, best first.
    pub moves: Vec<Choice>,
    /// How best play starts.
    pub line: Vec<Pit>,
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

/// What proofs read. The levels below `master` prove nothing, and need neither.
pub static FILES: Files = &[&book::BOOK, &order::WEIGHTS];

/// The search, and the tables that it keeps from call to call.
pub struct Engine {
    /// The size that the tables take on at the first proof, and none after that.
    to_claim: Option<Memory>,
    tables: Option<(Prover, Guesser)>,
}

impl Engine {
    /// Allocates nothing until the first search, and next to nothing until the first proof.
    pub fn new(memory: Memory) -> Self {
        Self { to_claim: Some(memory), tables: None }
    }

    /// As [`Self::start_small`], but with room for proofs.
    fn start(&mut self, rules: Rules, budget: Budget) -> (&mut Prover, &mut Guesser) {
        if let Some(memory) = self.to_claim.take() {
            self.tables = Some((Prover::new(rules, memory), Guesser::new()));
        }
        self.start_small(rules, budget)
    }

    /// The tables, cleared if they were for other rules, with the meter started.
    fn start_small(&mut self, rules: Rules, budget: Budget) -> (&mut Prover, &mut Guesser) {
        let fresh = || (Prover::new(rules, Memory::Least), Guesser::new());
        let (prover, guesser) = self.tables.get_or_insert_with(fresh);
        if prover.sower.rules != rules {
            prover.reset(rules);
            guesser.clear();
        }
        prover.table.grow_older();
        prover.meter = Meter::new(budget);
        (prover, guesser)
    }

    /// Works towards a goal, starting from the book's entry if it is given one.
    fn inquire(
        &mut self,
        game: &Position,
        goal: Goal,
        budget: Budget,
        entry: Option<Entry>,
    ) -> Option<Inquiry> {
        let (prover, guesser) = self.start(game.rules(), budget);
        let mut inquiry = Inquiry::new(game, prover, guesser)?;
        inquiry.trust(entry);
        inquiry.pursue(goal, prover, guesser, &mut |_, _, _| {});
        Some(inquiry)
    }

    /// The nodes that the latest call took.
    pub fn nodes(&self) -> u64 {
        self.tables.as_ref().map_or(0, |(prover, _)| prover.meter.nodes)
    }

    /// What a level plays; nothing once the game is over.
    pub fn choose(
        &mut self,
        game: &Position,
        level: Level,
        random: &mut Seeded,
        budget: Budget,
    ) -> Option<Choice> {
        if level != Level::Master {
            let (prover, guesser) = self.start_small(game.rules(), budget);
            return levels::choose(game, level, random, prover, guesser);
        }
        self.master(game, Goal::Play, budget)
    }

    fn master(&mut self, game: &Position, goal: Goal, budget: Budget) -> Option<Choice> {
        let entry = book::look_up(game);
        let is_clear = entry.is_some() || game.legal().len() == 1;
        let budget = if is_clear { Budget::Nodes(BRIEF_NODES) } else { budget };
        let inquiry = self.inquire(game, goal, budget, entry)?;
        // The book goes on only from its own move, so another as good will not do.
        entry.map_or(Some(inquiry.safest()), |entry| inquiry.choice_of(entry.pit))
    }

    /// The best move and the one played, or nothing if that is not legal.
    pub fn compare(&mut self, game: &Position, played: Pit, budget: Budget) -> Option<[Choice; 2]> {
        let inquiry = self.inquire(game, Goal::Compare(played), budget, book::look_up(game))?;
        Some([inquiry.best(), inquiry.choice_of(played)?])
    }

    /// Values every legal move, and reports as it learns, until all are proven or time is up.
    pub fn analyse(
        &mut self,
        game: &Position,
        budget: Budget,
        report: &mut dyn FnMut(&Analysis),
    ) -> Analysis {
        let (prover, guesser) = self.start(game.rules(), budget);
        let Some(mut inquiry) = Inquiry::new(game, prover, guesser) else {
            return Analysis::default();
        };
        inquiry.trust(book::look_up(game));
        inquiry.pursue(Goal::EveryMove, prover, guesser, &mut |inquiry, prover, guesser| {
            report(&analysis(game, inquiry, prover, guesser));
        });
        analysis(game, &inquiry, prover, guesser)
    }

    /// The value and a best move. A `cold` solve uses no book and nothing from an earlier call.
    pub fn solve(&mut self, game: &Position, budget: Budget, cold: bool) -> Solution {
        if let Some((prover, guesser)) = self.tables.as_mut().filter(|_| cold) {
            prover.reset(game.rules());
            guesser.clear();
        }
        let entry = if cold { None } else { book::look_up(game) };
        let Some(inquiry) = self.inquire(game, Goal::Value, budget, entry) else {
            let margin = game.margin(Side::South);
            let value = Value { margin, proven: true };
            return Solution { value, best: None, bounds: (margin, margin), nodes: 0 };
        };
        let (Choice { pit, value }, (least, most)) = (inquiry.best(), inquiry.range());
        let bounds = (inquiry.margin(least), inquiry.margin(most));
        Solution { value, best: Some(pit), bounds, nodes: self.nodes() }
    }
}

fn analysis(
    game: &Position,
    inquiry: &Inquiry,
    prover: &mut Prover,
    guesser: &mut Guesser,
) -> Analysis {
    let moves = inquiry.moves.iter().map(|candidate| inquiry.choice(candidate)).collect();
    let best = inquiry.best();
    let mut line = vec![best.pit];
    let mut position = game.after(best.pit);
    // The tables hold most of the line already, so a brief search at each move finds it.
    let meter = std::mem::replace(&mut prover.meter, Meter::new(Budget::Unlimited));
    while let Some(game) = position.filter(|_| line.len() < LINE_MOVES) {
        prover.meter = Meter::new(Budget::Nodes(BRIEF_NODES));
        let Some(mut next) = Inquiry::new(&game, prover, guesser) else { break };
        next.pursue(Goal::Value, prover, guesser, &mut |_, _, _| {});
        let next = next.best();
        if best.value.proven && !next.value.proven {
            break;
        }
        line.push(next.pit);
        position = game.after(next.pit);
    }
    prover.meter = meter;
    Analysis { moves, line, depth: inquiry.depth, nodes: prover.meter.nodes }
}
