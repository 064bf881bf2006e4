//! The command line: links in, one JSON line out for each.

mod cuant;
mod daily;
mod lines;
mod replay;
mod search;
#[cfg(feature = "tools")]
mod tools;

use crate::engine::Budget;
use crate::engine::mancala::{Engine, Memory};
use crate::link::{AnyLink, Level};
use crate::rules::Named;
use clap::{Args, Parser, Subcommand};
use std::ffi::OsString;
use std::process::ExitCode;
use std::sync::LazyLock;
use std::time::Instant;

/// Analyses CuAnt and Mancala games. Prints one line of JSON for each link.
#[derive(Parser)]
#[command(name = "pegs-and-pits", version)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Args)]
struct Links {
    /// Links such as '#/mancala?moves=36'; with none, one a line from standard input
    links: Vec<OsString>,
}

#[derive(Subcommand)]
enum Command {
    /// Shows the position that a link leads to, and its legal moves
    Replay(Links),
    /// Counts the sequences of exactly N moves
    Perft {
        #[arg(long, value_name = "N")]
        depth: u32,
        #[command(flatten)]
        links: Links,
    },
    /// Finds the value under best play, and a move that reaches it
    ///
    /// Mancala's value is the mover's final home minus the other's; CuAnt's is the top score with
    /// the bag's order known. In a finished game "best" is null and the value is the result, in
    /// Mancala from South's side.
    Solve {
        /// Add each legal move's value
        #[arg(long)]
        all: bool,
        /// Stop after this many milliseconds a link, with or without a proof
        #[arg(long, value_name = "N")]
        ms: Option<u64>,
        /// Use no opening book, and nothing kept from an earlier link
        #[arg(long)]
        cold: bool,
        #[command(flatten)]
        links: Links,
    },
    /// Shows what a Mancala level or the CuAnt coach plays; null in a finished game
    Best {
        /// Mancala's level: beginner, easy, medium, hard or master
        #[arg(long, value_name = "NAME", default_value = "master", value_parser = level)]
        level: Level,
        /// Think for at most this many milliseconds a link [default: as long as in the app]
        #[arg(long, value_name = "N")]
        ms: Option<u64>,
        #[command(flatten)]
        links: Links,
    },
    /// Prints each date's two puzzles
    Daily {
        /// Dates such as 2027-01-31; with none, one a line from standard input
        dates: Vec<OsString>,
    },
    #[cfg(feature = "tools")]
    #[command(flatten)]
    Tool(tools::Tool),
}

fn level(name: &str) -> Result<Level, String> {
    Level::named(name).ok_or_else(|| format!("the levels are {}", Level::names()))
}

/// The time that `--ms` allows, counted from now.
fn budget(ms: Option<u64>) -> Option<Budget> {
    ms.map(|ms| Budget::millis(clock, ms as f64))
}

/// The host's [`Clock`](crate::engine::Clock).
pub fn clock() -> f64 {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    START.elapsed().as_secs_f64() * 1000.0
}

impl Links {
    fn answer(self, mut answer: impl FnMut(&AnyLink) -> lines::Answer) -> ExitCode {
        lines::answer_each(self.links, |text| answer(&AnyLink::read(text)?))
    }
}

pub fn run() -> ExitCode {
    let mut engine = Engine::new(Memory::Host);
    match Cli::parse().command {
        Command::Replay(links) => links.answer(|link| Ok(replay::replay(link))),
        Command::Perft { depth, links } => links.answer(|link| Ok(replay::perft(link, depth))),
        Command::Solve { all, ms, cold, links } => links.answer(|link| match link {
            AnyLink::CuAnt(link) => {
                cuant::solve(link.line.end(), all, budget(ms).unwrap_or(Budget::Unlimited))
            }
            AnyLink::Mancala(link) => {
                Ok(search::solve(&mut engine, link.line.end(), all, ms, cold))
            }
        }),
        Command::Best { level, ms, links } => links.answer(|link| match link {
            AnyLink::CuAnt(link) => cuant::best(link.line.end(), budget(ms)),
            AnyLink::Mancala(link) => Ok(search::best(&mut engine, link.line.end(), level, ms)),
        }),
        Command::Daily { dates } => lines::answer_each(dates, daily::daily),
        #[cfg(feature = "tools")]
        Command::Tool(tool) => tools::run(tool),
    }
}
