//! Oware on the command line.

#[cfg(feature = "tools")]
mod bench;
#[cfg(feature = "tools")]
mod tools;

#[cfg(feature = "tools")]
use crate::games::commands::Tools;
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
    fn tools(&self) -> Option<Tools> {
        Some(Tools::of::<tools::Tool>())
    }
}
