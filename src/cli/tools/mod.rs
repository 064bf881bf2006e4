//! Maintainers' subcommands, built with the `tools` feature.

mod cuant;

use clap::{Subcommand, ValueEnum};
use std::process::ExitCode;

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Game {
    Mancala,
    Cuant,
}

#[derive(Subcommand)]
pub enum Tool {
    /// Measures the engines: both, or the one named
    Bench { game: Option<Game> },
    /// Fits the CuAnt coach's evaluation by self-play
    Fit(cuant::FitArgs),
}

pub fn run(tool: Tool) -> ExitCode {
    match tool {
        Tool::Bench { game } => {
            if game != Some(Game::Mancala) {
                cuant::bench();
            }
        }
        Tool::Fit(args) => cuant::fit(args),
    }
    ExitCode::SUCCESS
}
