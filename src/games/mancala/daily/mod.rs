//! The daily position: a pure function of the date.
//!
//! A date's puzzle must never change, so this folder is frozen. It leans on the rules and on
//! [`Seeded`] alone, never on the engine, and it has a small search of its own for that reason.

mod board;
mod endgame;
mod puzzle;
#[cfg(test)]
mod tests;

use crate::date::Date;
use crate::link::{Level, Link, Opponent, Seating};
use crate::random::Seeded;
use crate::rules::sowing::SowingGame;

/// A position under the printed rules in which South, to move, has one way to win.
pub fn puzzle(date: Date) -> Link<SowingGame> {
    let position = puzzle::make(date.weekday(), &mut Seeded::daily(date, 1));
    let seating = Seating::against(Opponent::Computer(Level::Master));
    Link { daily: Some(date), ..Link::new(position, seating) }
}
