//! Mancala: its engine, puzzles, lessons and rules page.

#[cfg(not(target_arch = "wasm32"))]
#[warn(dead_code, unused_imports)]
mod cli;
mod daily;
mod engine;
mod jobs;
mod ladder;
mod lessons;
mod pie;
#[cfg(target_arch = "wasm32")]
mod views;

use super::listing::{Listing, outline_of};
use super::sowing::{RuleSets, SowingGame, Variant};
use crate::link::Link;
use crate::rules::mancala::{Mancala, Pie, Position, Rules, STONES_A_PIT};
use crate::rules::pits::Board;
use crate::words::t;
#[cfg(test)]
pub use engine::{Engine, Memory};

const NAME: &str = "mancala";

pub static LISTING: Listing = Listing {
    name: NAME,
    outline: outline_of::<SowingGame>,
    variant: Some(&VARIANT),
    has_daily_puzzles: true,
    jobs: || Box::pin(jobs::handlers()),
    #[cfg(target_arch = "wasm32")]
    views: views::VIEWS,
    #[cfg(not(target_arch = "wasm32"))]
    commands: &cli::CommandLine,
};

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
