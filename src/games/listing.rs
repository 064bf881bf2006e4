//! What a game gives to the list. The app and the command line know games only through these.

use super::sowing::Variant;
use crate::date::Date;
use crate::link::{BadLink, Link, Query};
use crate::search::Handler;
use crate::session::progress::Solved;
use crate::session::store::Record;
use crate::session::tally::Scores;
use crate::session::{Outline, Unreadable};
use crate::ui::table::RoomKey;
use crate::words::{Worded, WordedGame};
use leptos::prelude::*;

/// What the store and the worker need.
pub trait Listed: Sync {
    /// What follows `#/` in its links.
    fn name(&self) -> &'static str;
    fn outline(&self, query: &Query) -> Result<Outline, Unreadable>;

    /// Its own jobs that a first game needs. The others are its `LATER_JOBS`.
    fn jobs(&self) -> Vec<Handler> {
        Vec::new()
    }

    /// How it is played on the wooden board, if it is.
    fn variant(&self) -> Option<&'static Variant> {
        None
    }
}

type PuzzleCard = fn(Signal<Date>, Signal<Option<Solved>>) -> AnyView;

/// What a first game needs of a game's views: its table, and its part in the home page.
///
/// Not a trait: rustc compiles every trait method, used or not, and the command line would then
/// wait minutes for views that it never shows.
pub struct Pages {
    pub name: &'static str,
    /// A pasted address under the game's name as the address bar should have it, or why it cannot
    /// be opened.
    pub tidy: fn(&Query) -> Result<String, Unreadable>,
    /// The page at such an address.
    pub table: fn(&Query) -> Result<AnyView, Unreadable>,
    /// Whether it is at the top of the home page, where newcomers are offered its lessons.
    pub leads: bool,
    pub home_card: fn() -> AnyView,
    /// A tile of its own on the home page.
    pub home_tile: Option<fn() -> AnyView>,
    pub has_puzzles: bool,
    /// A saved game as lists show it; none if it is another game's.
    pub summary: fn(&Record) -> Option<Summary>,
}

/// The rest of its views. Only pages that load when wanted read this, so its code loads with them.
pub struct SidePages {
    pub name: &'static str,
    pub rules: fn(&Query) -> AnyView,
    /// A step of its lessons, counted from 0.
    pub lesson: fn(usize) -> AnyView,
    /// Its card on the daily page, if it has daily puzzles.
    pub puzzle_card: Option<PuzzleCard>,
    /// Its own fields on the settings page.
    pub preferences: Option<fn() -> AnyView>,
    /// Its scores under one set of rules, if it is played for points.
    pub scores_card: Option<fn(Scores) -> AnyView>,
}

/// A game's part in the puzzles page, whose code loads with that.
pub struct Ladder {
    pub name: &'static str,
    pub card: fn() -> AnyView,
    /// The page of the puzzle that an address asks for; none if there is no such puzzle left.
    pub next: fn(&Query) -> Option<AnyView>,
    /// What a finished game adds to the chart of scores, if anything.
    pub score: fn(&Record) -> Option<i32>,
    /// That chart's name, and what to do to start it.
    pub score_words: fn() -> (String, String),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Summary {
    /// Where the game stands, or how it ended.
    pub state: String,
    pub details: String,
    /// None once it is over, and any friend has been told.
    pub awaited: Option<Awaited>,
    /// Whether help has set its score apart.
    pub is_helped: bool,
    /// The day whose puzzle it is.
    pub daily: Option<Date>,
}

/// What a game is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Awaited {
    /// Whoever picks the device up.
    Anyone,
    /// By message: the player's own move.
    Move,
    Invite,
    SendTurn,
    SendResult,
    Friend,
}

pub fn unreadable<G: WordedGame>(why: BadLink<G>) -> Unreadable {
    Unreadable(G::explain(&why))
}

pub fn read_link<G: WordedGame>(query: &Query) -> Result<Link<G>, Unreadable> {
    Link::from_query(query).map_err(unreadable::<G>)
}

pub fn read_room(query: &Query) -> Result<Option<RoomKey>, Unreadable> {
    RoomKey::read(query).map_err(|why| Unreadable(why.words()))
}

#[cfg(not(target_arch = "wasm32"))]
pub use command_line::*;

#[cfg(not(target_arch = "wasm32"))]
mod command_line {
    use super::{Date, Listed, Query, Unreadable};
    use crate::link::Level;
    use crate::rules::Game;
    use crate::search::{Budget, clock};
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
    pub trait Commands: Listed {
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
        /// Adds its maintainers' subcommands.
        #[cfg(feature = "tools")]
        fn add_tools(&self, command: clap::Command) -> clap::Command {
            command
        }
        /// Runs the subcommand that was given, if it is one of those.
        #[cfg(feature = "tools")]
        fn run_tool(&self, _matches: &clap::ArgMatches) -> Option<std::io::Result<()>> {
            None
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
}
