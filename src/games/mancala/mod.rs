//! Mancala: its engine, puzzles, lessons and rules page.

#[cfg(not(target_arch = "wasm32"))]
mod cli;
mod daily;
mod engine;
mod jobs;
mod ladder;
mod lessons;
mod pie;
mod views;

use super::listing::{Listed, read_link};
use super::sowing::{RuleSets, SowingGame, Variant};
use crate::link::{Link, Query};
use crate::rules::mancala::{Mancala, Pie, Position, Rules, STONES_A_PIT};
use crate::rules::pits::Board;
use crate::search::Handler;
use crate::session::{Outline, Unreadable};
use crate::ui::table::track_daily;
use crate::words::t;
#[cfg(test)]
pub use engine::{Engine, Memory};
pub use views::{LADDER, PAGES, SIDE_PAGES};

const NAME: &str = "mancala";

pub const LATER_JOBS: fn() -> Vec<Handler> = jobs::later;

const RULE_SETS: RuleSets = RuleSets {
    names: &[
        Rules::Printed.into_str(),
        Rules::Kalah.into_str(),
        Rules::EmptyCapture.into_str(),
        Rules::Avalanche.into_str(),
    ],
    title: |name| t!("mancala-rules", rules = name),
    about: |name| t!("mancala-rules.about", rules = name),
};

pub static VARIANT: Variant = Variant {
    name: NAME,
    start,
    rule_sets: Some(RULE_SETS),
    stones: STONES_A_PIT,
    has_pie: true,
    has_head_start: true,
    has_extra_turns: true,
    level_setting: "level",
    engine: |space| jobs::page_engine(space),
    files: engine::FILES,
    track_daily: Some(|table| track_daily(table, jobs::Daily)),
    puzzle_of_mistake: Some(puzzle_of_mistake),
};

fn start(board: Board, rule_set: Option<&str>, pie: bool) -> SowingGame {
    let rules = rule_set.and_then(|name| name.parse().ok()).unwrap_or(Rules::Printed);
    SowingGame::new(&VARIANT, Mancala::with_pie(Position::on(board, rules), pie))
}

/// A game from this position, without the pie rule.
pub fn game_from(position: Position) -> SowingGame {
    SowingGame::new(&VARIANT, Mancala::new(position))
}

pub fn position_of(game: &SowingGame) -> Position {
    *game.own::<Mancala>().position()
}

fn puzzle_of_mistake(game: &SowingGame, is_proven: bool) -> Option<(String, String)> {
    let position = ladder::turned_to_south(&position_of(game));
    // The puzzle is judged afresh, and an avalanche's estimates are too rough to agree twice.
    let is_clear = is_proven || position.rules() != Rules::Avalanche;
    let link = Link::new(game_from(position), Default::default());
    (is_clear && game.pie() == Pie::Off).then(|| (ladder::key_of(&position), link.to_string()))
}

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
