//! CuAnt's benchmark, and the fit of its coach.

mod bench;
mod fit;

pub use bench::bench;

#[derive(clap::Subcommand)]
pub enum Tool {
    /// Fits the CuAnt coach's evaluation by self-play
    Fit(fit::FitArgs),
}

impl Tool {
    pub fn run(self) -> std::io::Result<()> {
        let Self::Fit(args) = self;
        fit::fit(args);
        Ok(())
    }
}
