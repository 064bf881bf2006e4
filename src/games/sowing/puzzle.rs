//! A position of Mancala as a puzzle.

use super::rule_keys;
use crate::link::{Link, Seating, dashed};
use crate::rules::Side;
use crate::rules::sowing::{Pie, SowingGame};

/// Names a position as a puzzle, whatever list it is in.
pub fn key_of(game: &SowingGame) -> String {
    let rules = game.rules().undirected().house().map(rule_keys::spell).unwrap_or_default();
    format!("{rules}:{}", dashed(&game.board().counts()))
}

/// The same position as its mover sees it, sitting South.
pub fn turned_to_south(game: &SowingGame) -> SowingGame {
    let board = game.board();
    game.restarted_on(if board.turn() == Some(Side::North) { board.turned_round() } else { board })
}

/// The key and the link of the puzzle that a mistake in this position makes, if it makes one.
pub fn of_mistake(game: &SowingGame, is_proven: bool) -> Option<(String, String)> {
    let house = game.rules().house()?;
    let start = turned_to_south(game);
    // The puzzle is judged afresh, and a relay's estimates are too rough to agree twice.
    let is_clear = (is_proven || !house.relay) && game.pie() == Pie::Off;
    is_clear.then(|| (key_of(&start), Link::new(start, Seating::default()).to_string()))
}
