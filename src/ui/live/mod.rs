//! A table in a room. Only a room's own part may lead here, so that a game on one device fetches
//! none of it.

mod connection;
mod duel;
mod race;
mod views;
mod watch;

pub use duel::{DuelBar, DuelSheets, join_duel};
pub use race::{RaceBar, RaceSheets, Racer, Rivals, join_race};
pub use watch::{Watch, WatchTools};
