//! What a game gives to the command line.

use crate::date::Date;
use crate::link::{Level, Query};
use crate::rules::Game;
use crate::search::{Budget, clock};
use crate::session::Unreadable;
use serde_json::{Value, json};

/// What a subcommand asks about a link. `ms` limits the search.
#[derive(Clone, Copy)]
pub enum Question {
    Replay,
    Perft { depth: u32 },
    Solve { all: bool, ms: Option<u64>, cold: bool },
    Best { level: Level, ms: Option<u64> },
    Review { ms: Option<u64> },
}

/// Answers one link after another, and may keep tables between them.
pub trait Analyst {
    fn answer(&mut self, query: &Query, question: Question) -> Result<Value, Unreadable>;
}

/// The game's part in the command line.
pub trait Commands: Sync {
    fn analyst(&self) -> Box<dyn Analyst>;
    /// The link to a day's puzzle, if it has daily puzzles.
    fn daily(&self, _date: Date) -> Option<String> {
        None
    }
    /// The rating and the link of each puzzle of its ladder.
    fn puzzles(&self) -> Vec<(i32, String)> {
        Vec::new()
    }

    #[cfg(feature = "tools")]
    fn bench(&self);
    #[cfg(feature = "tools")]
    fn tools(&self) -> Option<Tools> {
        None
    }
}

/// A game's subcommands for maintainers.
#[cfg(feature = "tools")]
pub trait RunTool: clap::Subcommand {
    fn run(self) -> std::io::Result<()>;
}

/// The same, whatever their type.
#[cfg(feature = "tools")]
pub struct Tools {
    pub add: fn(clap::Command) -> clap::Command,
    /// Runs the subcommand that was given, if it is one of these.
    pub run: fn(&clap::ArgMatches) -> Option<std::io::Result<()>>,
}

#[cfg(feature = "tools")]
impl Tools {
    pub fn of<T: RunTool>() -> Self {
        Self {
            add: T::augment_subcommands,
            run: |matches| T::from_arg_matches(matches).ok().map(T::run),
        }
    }
}

/// The time that `ms` allows, counted from now.
pub fn budget(ms: Option<u64>) -> Option<Budget> {
    ms.map(|ms| Budget::millis(clock, ms as f64))
}

pub fn texts(items: &[impl ToString]) -> Vec<String> {
    items.iter().map(ToString::to_string).collect()
}

/// No game goes on from here for more than `longest` moves.
pub fn perft(game: &impl Game, depth: u32, longest: u32) -> Value {
    fn count(game: &impl Game, depth: u32) -> u64 {
        match depth {
            0 => 1,
            1 => game.legal().len() as u64,
            _ => {
                let children = game.legal().into_iter().filter_map(|choice| game.after(choice));
                children.map(|child| count(&child, depth - 1)).sum()
            }
        }
    }
    json!({ "nodes": if depth > longest { 0 } else { count(game, depth) } })
}
