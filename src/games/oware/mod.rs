//! Oware: its engine, lessons and rules page.

#[cfg(not(target_arch = "wasm32"))]
mod cli;
mod engine;
mod lessons;
mod table;
mod views;

use super::listing::{Listed, read_link};
use super::sowing::{SowingGame, Variant};
use crate::link::Query;
use crate::rules::oware::Oware;
use crate::rules::pits::USUAL_STONES;
use crate::search::Handler;
use crate::session::{Outline, Unreadable};
use engine::Engine;
pub use views::{LADDER, PAGES, SIDE_PAGES};

const NAME: &str = "oware";
const PAGE_TABLE_BYTES: usize = 32 << 20;

pub const LATER_JOBS: fn() -> Vec<Handler> = Vec::new;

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
    engine: |space| space.engine::<Engine>(|| Engine::new(PAGE_TABLE_BYTES)),
    files: &[],
    track_daily: None,
    puzzle_of_mistake: None,
};

pub struct Listing;

impl Listed for Listing {
    fn name(&self) -> &'static str {
        NAME
    }

    fn outline(&self, query: &Query) -> Result<Outline, Unreadable> {
        Ok(Outline::of(&read_link::<SowingGame>(query)?))
    }

    fn variant(&self) -> Option<&'static Variant> {
        Some(&VARIANT)
    }
}
