//! A folder for each game, and the one list of them. [`sowing`] is what those on the wooden board share.

mod cuant;
mod listing;
pub mod mancala;
mod oware;
pub mod sowing;
#[cfg(test)]
mod tests;

use crate::link::Query;
use crate::search::Handler;
use crate::session::{Outline, Unreadable};
use crate::ui::lazy::{Fetched, wasm_split};
use crate::words::Worded;
pub use listing::{Awaited, Ladder, Listed, Pages, SidePages, Summary};
#[cfg(not(target_arch = "wasm32"))]
pub use listing::{Commands, Question};

/// The list of games, in the order of the home page. It is a macro so that each part of the
/// program can take the list of what it needs, and be built without the others' code.
macro_rules! every_game {
    ($part:ident) => {
        &[&cuant::$part, &mancala::$part, &oware::$part]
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

/// The jobs that the worker has from its start.
pub fn jobs() -> Vec<Handler> {
    LISTED.iter().flat_map(|game| game.jobs()).chain(sowing::jobs::for_playing()).collect()
}

/// The rest, whose code the worker fetches when it is first given one.
#[wasm_split(jobs, fallible)]
pub fn later_jobs() -> Fetched<Vec<Handler>> {
    Ok(list_later_jobs())
}

fn list_later_jobs() -> Vec<Handler> {
    every_game!(LATER_JOBS).iter().flat_map(|jobs| jobs()).chain(sowing::jobs::later()).collect()
}
