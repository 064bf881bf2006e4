//! Oware: its engine, lessons and rules page.

#[cfg(not(target_arch = "wasm32"))]
#[warn(dead_code, unused_imports)]
mod cli;
mod engine;
mod lessons;
mod table;
#[cfg(target_arch = "wasm32")]
mod views;

use super::listing::{Listing, outline_of};
use super::sowing::{SowingGame, Variant, jobs};
use crate::parts::{Fetched, wasm_split};
use crate::rules::oware::Oware;
use crate::rules::pits::USUAL_STONES;
use crate::search::Handler;
use engine::Engine;

const NAME: &str = "oware";
const PAGE_TABLE_BYTES: usize = 32 << 20;

pub static LISTING: Listing = Listing {
    name: NAME,
    outline: outline_of::<SowingGame>,
    variant: Some(&VARIANT),
    has_daily_puzzles: false,
    jobs: || Box::pin(handlers()),
    #[cfg(target_arch = "wasm32")]
    views: views::VIEWS,
    #[cfg(not(target_arch = "wasm32"))]
    commands: &cli::CommandLine,
};

static VARIANT: Variant = Variant {
    name: NAME,
    start: |board, _, _| SowingGame::new(&VARIANT, Oware::new(board)),
    rule_sets: None,
    stones: USUAL_STONES..=USUAL_STONES,
    has_pie: false,
    // With more than 48 stones in the game, 25 would end it without winning it.
    has_head_start: false,
    has_extra_turns: false,
    level_setting: "oware-level",
    puzzle_of_mistake: None,
};

#[wasm_split(engines, fallible)]
fn handlers() -> Fetched<Vec<Handler>> {
    Ok(jobs::handlers(|space| space.engine::<Engine>(|| Engine::new(PAGE_TABLE_BYTES))))
}
