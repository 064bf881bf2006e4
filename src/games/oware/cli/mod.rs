//! Oware on the command line.

#[cfg(feature = "tools")]
mod bench;
#[cfg(feature = "tools")]
mod tools;

use crate::games::commands::{Analyst, Commands};
use crate::games::sowing::cli::SowingAnalyst;

pub struct CommandLine;

impl Commands for CommandLine {
    fn analyst(&self) -> Box<dyn Analyst> {
        Box::new(SowingAnalyst::default())
    }

    #[cfg(feature = "tools")]
    fn bench(&self) {
        bench::bench();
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
