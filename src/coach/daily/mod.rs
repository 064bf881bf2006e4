//! The daily puzzles: a pure function of the date.
//!
//! A date's puzzles must never change, so this folder is frozen. It leans on the rules and on
//! [`Seeded`] alone, never on the engines, and it has small searches of its own for that reason.

mod bag;
mod board;
mod endgame;
mod puzzle;
#[cfg(test)]
mod tests;

use crate::date::Date;
use crate::link::{CuantOptions, Level, Link, MancalaOptions, Opponent};
use crate::random::{Random, Seeded};
use crate::rules::cuant::CuAnt;
use crate::rules::mancala::Mancala;

/// A stream for each date and game. Mixing the seed keeps neighbouring dates' streams apart.
fn stream(date: Date, game: u64) -> Seeded {
    Seeded(Seeded(u64::from(date.number()) * 2 + game).bits())
}

/// A classic bag that can be won.
pub fn cuant(date: Date) -> Link<CuAnt> {
    let game = bag::make(date.weekday(), &mut stream(date, 0));
    Link { daily: Some(date), ..Link::new(game, CuantOptions::default()) }
}

/// A position under the printed rules in which South, to move, has one way to win.
pub fn mancala(date: Date) -> Link<Mancala> {
    let game = puzzle::make(date.weekday(), &mut stream(date, 1));
    let options = MancalaOptions { with: Opponent::Computer(Level::Master), ..Default::default() };
    Link { daily: Some(date), ..Link::new(game, options) }
}
