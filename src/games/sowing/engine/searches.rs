//! Which search plays which rules.

use super::Memory;
use super::inquiry::{Goal, Inquiry, Search};
use super::mancala::MancalaSearch;
use super::meter::Meter;
use super::oware::OwareSearch;
use super::plain::PlainSearch;
use crate::rules::sowing::{Pit, Ruleset, SowingGame};

/// A search with its tables, which hold for one set of rules.
pub enum AnySearch {
    Mancala(Box<MancalaSearch>),
    Oware(Box<OwareSearch>),
    Plain(Box<PlainSearch>),
}

/// Calls the same thing on whichever search it is.
macro_rules! on_each {
    ($any:expr, $search:ident => $call:expr) => {
        match $any {
            AnySearch::Mancala($search) => $call,
            AnySearch::Oware($search) => $call,
            AnySearch::Plain($search) => $call,
        }
    };
}

impl AnySearch {
    /// The fast search that knows these rules, or else the plain one.
    pub fn new(rules: Ruleset, memory: Memory) -> Self {
        match (rules, MancalaSearch::knows(rules)) {
            (_, Some(preset)) => Self::Mancala(Box::new(MancalaSearch::new(preset, memory))),
            (Ruleset::Oware, _) => Self::Oware(Box::new(OwareSearch::new(memory))),
            _ => Self::Plain(Box::new(PlainSearch::new(memory.for_one_table()))),
        }
    }

    /// The mover's final margin, if it is proven already.
    pub fn recall(&self, game: &SowingGame) -> Option<i32> {
        match self {
            Self::Mancala(search) => search.recall(game),
            Self::Oware(_) => None,
            Self::Plain(search) => search.recall(game),
        }
    }
}

impl Search for AnySearch {
    fn open(&mut self, game: &SowingGame, goal: Goal) -> Inquiry {
        on_each!(self, search => search.open(game, goal))
    }

    fn meter(&mut self) -> &mut Meter {
        on_each!(self, search => search.meter())
    }

    fn look(&mut self, pit: Pit, depth: u32, alpha: i32, beta: i32) -> i32 {
        on_each!(self, search => search.look(pit, depth, alpha, beta))
    }

    fn prove(&mut self, inquiry: &mut Inquiry, looked: u64) -> bool {
        on_each!(self, search => search.prove(inquiry, looked))
    }
}
