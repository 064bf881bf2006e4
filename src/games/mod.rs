//! A folder for each game, and the one list of them. [`sowing`] is what those on the wooden board share.

#[cfg(not(target_arch = "wasm32"))]
pub mod commands;
mod cuant;
mod listing;
pub mod mancala;
mod oware;
pub mod sowing;
#[cfg(test)]
mod tests;
#[cfg(target_arch = "wasm32")]
pub mod views;

use crate::link::Query;
use crate::session::{Outline, Unreadable};
use crate::words::Worded;
pub use listing::Listing;

pub static GAMES: &[&Listing] = &[&cuant::LISTING, &mancala::LISTING, &oware::LISTING];

pub fn named(name: &str) -> Option<&'static Listing> {
    GAMES.iter().copied().find(|game| game.name == name)
}

/// Reads a link to any game, for the store.
pub fn outline(link: &str) -> Result<Outline, Unreadable> {
    let query = Query::read(link).map_err(|why| Unreadable(why.words()))?;
    match named(&query.path) {
        Some(game) => (game.outline)(&query),
        None => Err(Unreadable(query.unknown_game().words())),
    }
}
