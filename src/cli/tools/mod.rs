//! Maintainers' subcommands, built with the `tools` feature.

mod cuant;
mod mancala_data;
mod mancala_play;
mod mancala_speed;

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
    /// Counts the wins and draws that Mancala's master lets slip, in 2 GB
    Slips,
    /// Remakes Mancala's opening book, in 4.5 GB
    Book(mancala_data::BookArgs),
    /// Trains the network that orders Mancala's moves
    Order(mancala_data::OrderArgs),
    /// Fits the CuAnt coach's evaluation by self-play
    Fit(cuant::FitArgs),
}

pub fn run(tool: Tool) -> ExitCode {
    match tool {
        Tool::Bench { game } => {
            if game != Some(Game::Cuant) {
                mancala_speed::openings();
                mancala_speed::endings();
                mancala_play::ladder();
                println!();
            }
            if game != Some(Game::Mancala) {
                cuant::bench();
            }
        }
        Tool::Slips => mancala_play::slips(),
        Tool::Book(args) => return status(mancala_data::book(args)),
        Tool::Order(args) => return status(mancala_data::order(args)),
        Tool::Fit(args) => cuant::fit(args),
    }
    ExitCode::SUCCESS
}

fn status(result: Result<(), String>) -> ExitCode {
    result
        .inspect_err(|why| eprintln!("pegs-and-pits: {why}"))
        .map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}
