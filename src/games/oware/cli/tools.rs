//! Maintainers' subcommands, built with the `tools` feature.

use crate::games::commands::RunTool;
use crate::games::sowing::data::{check_writable, write};
use crate::games::sowing::engine::oware::train::train;
use std::path::PathBuf;

#[derive(clap::Subcommand)]
pub enum Tool {
    /// Fits the network that judges Oware's boards, in 1 GB
    OwareEvaluation {
        #[arg(long, default_value_t = 16)]
        rounds: usize,
        /// The boards to learn from in each round
        #[arg(long, default_value_t = 600_000)]
        lessons: usize,
        #[arg(long, default_value = "src/games/sowing/engine/oware/evaluation.bin")]
        out: PathBuf,
    },
}

impl RunTool for Tool {
    fn run(self) -> std::io::Result<()> {
        let Self::OwareEvaluation { rounds, lessons, out } = self;
        check_writable(&out)?;
        let mut report =
            |round, error| eprintln!("round {round}: off by {error:.3} seeds of margin");
        write(&out, &train(rounds, lessons, &mut report))
    }
}
