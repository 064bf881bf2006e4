//! Mancala: its link keys, engine, coach, words and views.

mod animation;
#[cfg(not(target_arch = "wasm32"))]
mod cli;
mod coach;
mod daily;
mod engine;
mod graph;
mod jobs;
mod ladder;
mod lessons;
mod link;
mod pie;
mod readings;
mod setup;
mod views;
mod words;

use super::listing::{Listed, read_link};
use crate::link::{Link, Linked, Query};
use crate::rules::mancala::Mancala;
use crate::search::Handler;
use crate::session::{Outline, Scored, Scoring, Unreadable};
pub use views::{LADDER, PAGES, SIDE_PAGES};

pub struct Listing;

impl Listed for Listing {
    fn name(&self) -> &'static str {
        Mancala::NAME
    }

    fn outline(&self, query: &Query) -> Result<Outline, Unreadable> {
        Ok(Outline::of(&read_link::<Mancala>(query)?))
    }

    fn jobs(&self) -> Vec<Handler> {
        jobs::all()
    }
}

impl Scored for Mancala {
    /// A board that someone set up says nothing about who is stronger. People may even a game up
    /// as they like, but a result against the computer counts only from a usual opening.
    fn scoring(link: &Link<Self>) -> Scoring {
        let start = link.line.start().position();
        let counts = match link.seating.level() {
            Some(_) => start.opening_stones().is_some(),
            None => start.has_equal_rows(),
        };
        if counts { Scoring::Result } else { Scoring::Unranked }
    }
}
