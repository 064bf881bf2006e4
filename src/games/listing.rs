//! A game's entry in the list. The app, the worker and the command line know games only by these.

use crate::link::{BadLink, Link, Query};
use crate::parts::Coming;
use crate::search::Handler;
use crate::session::{Outline, Scored, Unreadable};
use crate::words::WordedGame;

pub struct Listing {
    /// What follows `#/` in its links.
    pub name: &'static str,
    /// Reads one of its links, for the store.
    pub outline: fn(&Query) -> Result<Outline, Unreadable>,
    pub has_daily_puzzles: bool,
    /// What its engine does in the worker.
    pub jobs: fn() -> Coming<Vec<Handler>>,
    #[cfg(target_arch = "wasm32")]
    pub views: super::views::Views,
    #[cfg(not(target_arch = "wasm32"))]
    pub commands: &'static dyn super::commands::Commands,
}

pub fn unreadable<G: WordedGame>(why: BadLink<G>) -> Unreadable {
    Unreadable(G::explain(&why))
}

pub fn read_link<G: WordedGame>(query: &Query) -> Result<Link<G>, Unreadable> {
    Link::from_query(query).map_err(unreadable::<G>)
}

pub fn outline_of<G: WordedGame + Scored>(query: &Query) -> Result<Outline, Unreadable> {
    Ok(Outline::of(&read_link::<G>(query)?))
}
