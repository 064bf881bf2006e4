//! Mancala on the command line.

#[cfg(feature = "tools")]
mod tools;

use super::{daily, ladder};
use crate::date::Date;
#[cfg(feature = "tools")]
use crate::games::commands::Tools;
use crate::games::commands::{Analyst, Commands};
use crate::games::sowing::cli::SowingAnalyst;

pub struct CommandLine;

impl Commands for CommandLine {
    fn analyst(&self) -> Box<dyn Analyst> {
        Box::new(SowingAnalyst::default())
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
    fn tools(&self) -> Option<Tools> {
        Some(Tools::of::<tools::Tool>())
    }
}
