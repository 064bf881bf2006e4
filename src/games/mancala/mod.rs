//! What only Mancala has: its puzzles, lessons and rules page.

#[cfg(not(target_arch = "wasm32"))]
#[warn(dead_code, unused_imports)]
mod cli;
mod daily;
mod jobs;
mod ladder;
mod lessons;
#[cfg(target_arch = "wasm32")]
mod views;

use super::listing::{Listing, outline_of};
use super::sowing::rule_keys::MANCALA as NAME;
use crate::rules::sowing::SowingGame;

pub static LISTING: Listing = Listing {
    name: NAME,
    outline: outline_of::<SowingGame>,
    has_daily_puzzles: true,
    jobs: || Box::pin(jobs::handlers()),
    #[cfg(target_arch = "wasm32")]
    views: views::VIEWS,
    #[cfg(not(target_arch = "wasm32"))]
    commands: &cli::CommandLine,
};
