//! A folder for each game, and the one list of them.

mod cuant;
mod listing;
mod mancala;
#[cfg(test)]
mod tests;

use crate::link::Query;
use crate::search::Handler;
use crate::session::{Outline, Unreadable};
use crate::words::Worded;
pub use listing::{Awaited, Ladder, Listed, Pages, SidePages, Summary};
#[cfg(not(target_arch = "wasm32"))]
pub use listing::{Commands, Question};

/// The list of games, in the order of the home page. It is a macro so that each part of the
/// program can take the list of what it needs, and be built without the others' code.
macro_rules! every_game {
    ($part:ident) => {
        &[&cuant::$part, &mancala::$part]
    };
}

const LISTED: &[&dyn Listed] = every_game!(Listing);
pub const PAGES: &[&Pages] = every_game!(PAGES);
pub const SIDE_PAGES: &[&SidePages] = every_game!(SIDE_PAGES);
pub const LADDERS: &[&Option<Ladder>] = every_game!(LADDER);
#[cfg(not(target_arch = "wasm32"))]
pub const COMMANDS: &[&dyn Commands] = every_game!(Listing);

/// Reads a link to any game, for the store.
pub fn outline(link: &str) -> Result<Outline, Unreadable> {
    let query = Query::read(link).map_err(|why| Unreadable(why.words()))?;
    match LISTED.iter().find(|game| game.name() == query.path) {
        Some(game) => game.outline(&query),
        None => Err(Unreadable(query.unknown_game().words())),
    }
}

/// Every job that the worker can be given.
pub fn jobs() -> Vec<Handler> {
    LISTED.iter().flat_map(|game| game.jobs()).collect()
}
