//! What only Oware has: its lessons and rules page.

#[cfg(not(target_arch = "wasm32"))]
#[warn(dead_code, unused_imports)]
mod cli;
mod lessons;
#[cfg(target_arch = "wasm32")]
mod views;

use super::listing::{Listing, outline_of};
use super::sowing::jobs;
use super::sowing::rule_keys::OWARE as NAME;
use crate::parts::{Fetched, wasm_split};
use crate::rules::sowing::SowingGame;
use crate::search::Handler;

pub static LISTING: Listing = Listing {
    name: NAME,
    outline: outline_of::<SowingGame>,
    has_daily_puzzles: false,
    jobs: || Box::pin(handlers()),
    #[cfg(target_arch = "wasm32")]
    views: views::VIEWS,
    #[cfg(not(target_arch = "wasm32"))]
    commands: &cli::CommandLine,
};

#[wasm_split(engines, fallible)]
fn handlers() -> Fetched<Vec<Handler>> {
    Ok(jobs::handlers())
}
