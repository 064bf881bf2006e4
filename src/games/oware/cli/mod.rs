//! Oware on the command line.

#[cfg(feature = "tools")]
mod bench;

use super::PAGE_TABLE_BYTES;
use super::engine::Engine;
use crate::games::commands::{Analyst, Commands};
use crate::games::sowing::cli::SowingAnalyst;

const HOST_TABLE_BYTES: usize = 256 << 20;

pub struct CommandLine;

impl Commands for CommandLine {
    fn analyst(&self) -> Box<dyn Analyst> {
        let host = Engine::new(HOST_TABLE_BYTES);
        let page = Engine::new(PAGE_TABLE_BYTES);
        // Stones can go round and round, so nothing useful bounds a game's length.
        Box::new(SowingAnalyst::new(host, page, |_| u32::MAX))
    }

    #[cfg(feature = "tools")]
    fn bench(&self) {
        bench::bench();
    }
}
