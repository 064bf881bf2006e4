//! Maintainers' subcommands, built with the `tools` feature.

mod data;
mod duel;
mod houses;
mod judgement;
mod play;
mod speed;

use crate::games::commands::RunTool;
use crate::games::sowing::bench::{print_ladder, print_reasons};
use crate::rules::sowing::Preset;

#[derive(clap::Subcommand)]
pub enum Tool {
    /// Counts the wins and draws that Mancala's master lets slip, in 2 GB
    Slips,
    /// Measures the plain search under Mangala and house rules, as `bench` does too
    Houses,
    /// Remakes Mancala's opening values and book, in 4.5 GB
    Book(data::BookArgs),
    /// Fits the network that judges Mancala's boards, in 2 GB
    Evaluation(data::EvaluationArgs),
    /// Remakes Mancala's ladder of puzzles
    MancalaPuzzles(data::PuzzleArgs),
    /// Trains the network that orders Mancala's moves
    Order(data::OrderArgs),
}

impl RunTool for Tool {
    fn run(self) -> std::io::Result<()> {
        match self {
            Self::Slips => play::slips(),
            Self::Houses => houses::bench(),
            Self::Book(args) => data::book(args)?,
            Self::Evaluation(args) => data::evaluation(args)?,
            Self::MancalaPuzzles(args) => data::puzzles(args)?,
            Self::Order(args) => data::order(args)?,
        }
        Ok(())
    }
}

pub fn bench() {
    speed::openings();
    speed::endings();
    print_ladder("Mancala", Preset::Printed.ruleset());
    houses::bench();
    judgement::bench();
    print_reasons("Mancala", Preset::Printed.ruleset());
    duel::against_peer();
    println!();
}
