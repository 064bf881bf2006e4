//! A table in a room. Only a room's own part may lead here, so that a game on one device fetches
//! none of it.

mod connection;
mod duel;
mod follow;
mod invitation;
mod race;
mod views;
mod wall;
mod watch;
mod wire;

pub use connection::enter;
pub use duel::{DuelBar, DuelSheets, join_duel};
pub use follow::follow_duel;
pub use race::{RaceBar, RaceSheets, Rivals, join_race, racer_name};
pub use wall::Wall;
pub use watch::{Watch, WatchTools};
