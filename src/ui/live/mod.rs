//! A table in a room. Only a `#[wasm_split(live)]` function may lead here, so that a first game
//! fetches none of it.

mod connection;
mod duel;
mod race;
mod views;
mod watch;

pub use duel::join_duel;
pub use race::{Racer, join_race};
pub use watch::{Watch, WatchTools};
