//! Oware on the command line.

#[cfg(feature = "tools")]
mod bench;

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
}
