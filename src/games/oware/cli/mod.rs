//! Oware on the command line.

#[cfg(feature = "tools")]
mod bench;

use super::Listing;
use super::engine::Engine;
use crate::games::listing::{Analyst, Commands};
use crate::games::sowing::cli::SowingAnalyst;

const HOST_TABLE_BYTES: usize = 256 << 20;

impl Commands for Listing {
    fn analyst(&self) -> Box<dyn Analyst> {
        // Stones can go round and round, so nothing useful bounds a game's length.
        Box::new(SowingAnalyst::new(Engine::new(HOST_TABLE_BYTES), |_| u32::MAX))
    }

    #[cfg(feature = "tools")]
    fn bench(&self) {
        bench::bench();
    }
}
