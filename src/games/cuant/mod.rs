//! CuAnt: its link keys, engine, coach, words and views.

#[cfg(not(target_arch = "wasm32"))]
#[warn(dead_code, unused_imports)]
mod cli;
mod coach;
mod daily;
mod deal;
mod engine;
mod guide;
mod jobs;
mod ladder;
mod lessons;
mod link;
mod medal;
mod picture;
mod plan;
mod setup;
#[cfg(target_arch = "wasm32")]
mod views;
mod words;

use super::listing::{Listing, outline_of};
use crate::link::Link;
use crate::rules::cuant::{CuAnt, Lettered, Preset};
use crate::session::{Scored, Scoring};
use link::Layout;

pub static LISTING: Listing = Listing {
    name: CuAnt::NAME,
    outline: outline_of::<CuAnt>,
    has_daily_puzzles: true,
    jobs: || Box::pin(jobs::handlers()),
    #[cfg(target_arch = "wasm32")]
    views: views::VIEWS,
    #[cfg(not(target_arch = "wasm32"))]
    commands: &cli::CommandLine,
};

impl Scored for CuAnt {
    fn scoring(link: &Link<Self>) -> Scoring {
        let sight = link.line.end().sight();
        let rules = Layout::of(link.line.start()).in_record();
        Scoring::Points { rules, points: sight.score, top: sight.rules.total() }
    }

    /// The score of a solo game under the classic rules.
    fn figure(link: &Link<Self>) -> Option<i8> {
        let game = link.line.end();
        let is_classic = game.sight().rules.preset() == Some(Preset::Classic);
        game.sight().score.try_into().ok().filter(|_| is_classic && game.players() == 1)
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
