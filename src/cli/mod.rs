//! The command line: links in, one JSON line out for each.

mod lines;
mod replay;

use crate::link::AnyLink;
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
    match Cli::parse().command {
        Command::Replay(links) => links.answer(|link| Ok(replay::replay(link))),
        Command::Perft { depth, links } => links.answer(|link| Ok(replay::perft(link, depth))),
    }
}
