//! CuAnt: its link keys, engine, coach, words and views.

#[cfg(not(target_arch = "wasm32"))]
mod cli;
mod coach;
mod daily;
mod deal;
mod engine;
mod jobs;
mod ladder;
mod lessons;
mod link;
mod picture;
mod plan;
mod setup;
mod views;
mod words;

use super::listing::{Listed, read_link};
use crate::link::{Link, Query};
use crate::rules::cuant::{CuAnt, Lettered};
use crate::search::Handler;
use crate::session::{Outline, Scored, Scoring, Unreadable};
use link::Layout;
pub use views::{LADDER, PAGES, SIDE_PAGES};

pub const LATER_JOBS: fn() -> Vec<Handler> = jobs::later;

pub struct Listing;

impl Listed for Listing {
    fn name(&self) -> &'static str {
        CuAnt::NAME
    }

    fn outline(&self, query: &Query) -> Result<Outline, Unreadable> {
        Ok(Outline::of(&read_link::<CuAnt>(query)?))
    }

    fn jobs(&self) -> Vec<Handler> {
        jobs::for_playing()
    }
}

impl Scored for CuAnt {
    fn scoring(link: &Link<Self>) -> Scoring {
        let (game, sight) = (link.line.end(), link.line.end().sight());
        if game.players() > 1 {
            return Scoring::Unranked;
        }
        Scoring::Points {
            rules: Layout::solo(sight.rules).link(),
            points: sight.score,
            top: sight.rules.total(),
        }
    }

    /// The bag's order, unless that could be worked out anyway.
    fn secret(link: &Link<Self>) -> Option<String> {
        let order = link.line.start().bag().order();
        link.line.has_hidden_draws().then(|| order.iter().map(|peg| peg.letter()).collect())
    }

    fn is_one_attempt(link: &Link<Self>) -> bool {
        link.daily.is_some() || link.extras.is_some()
    }
}
