//! CuAnt's benchmark, the fit of its coach, and its levels.

mod bench;
mod fit;

use crate::games::commands::RunTool;
use crate::games::cuant::ladder;
pub use bench::bench;

#[derive(clap::Subcommand)]
pub enum Tool {
    /// Fits the CuAnt coach's evaluation by self-play
    Fit(fit::FitArgs),
    /// Remakes CuAnt's ladder of levels
    CuantLevels {
        #[arg(long, default_value = "src/games/cuant/ladder/levels.txt")]
        out: std::path::PathBuf,
    },
}

impl RunTool for Tool {
    fn run(self) -> std::io::Result<()> {
        match self {
            Self::Fit(args) => fit::fit(args),
            Self::CuantLevels { out } => std::fs::write(out, ladder::make::make())?,
        }
        Ok(())
    }
}
