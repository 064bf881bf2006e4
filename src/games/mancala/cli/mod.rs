//! Mancala on the command line.

#[cfg(feature = "tools")]
mod tools;

use super::engine::{Engine, Memory};
use super::{daily, ladder};
use crate::date::Date;
use crate::games::commands::{Analyst, Commands};
use crate::games::sowing::SowingGame;
use crate::games::sowing::cli::SowingAnalyst;
use crate::rules::Side;

pub struct CommandLine;

impl Commands for CommandLine {
    fn analyst(&self) -> Box<dyn Analyst> {
        Box::new(SowingAnalyst::new(Engine::new(Memory::Host), Engine::new(Memory::Page), longest))
    }

    fn daily(&self, date: Date) -> Option<String> {
        Some(daily::puzzle(date).to_string())
    }

    fn puzzles(&self) -> Vec<(i32, String)> {
        ladder::puzzles().map(|puzzle| (puzzle.rating, ladder::address_of(puzzle.start))).collect()
    }

    #[cfg(feature = "tools")]
    fn bench(&self) {
        tools::bench();
    }

    #[cfg(feature = "tools")]
    fn add_tools(&self, command: clap::Command) -> clap::Command {
        <tools::Tool as clap::Subcommand>::augment_subcommands(command)
    }

    #[cfg(feature = "tools")]
    fn run_tool(&self, matches: &clap::ArgMatches) -> Option<std::io::Result<()>> {
        <tools::Tool as clap::FromArgMatches>::from_arg_matches(matches).ok().map(tools::Tool::run)
    }
}

/// A bound on the moves that are left. A move takes a stone home or brings some nearer to it in
/// their row, which each stone can have happen five times in a row at most.
fn longest(game: &SowingGame) -> u32 {
    let stones = u32::from(game.board().row(Side::South) + game.board().row(Side::North));
    stones * (5 * stones + 1) + 1
}
