//! CuAnt's ladder: which level comes next.

mod page;
mod path;

use crate::games::cuant::ladder::{Level, key_of, levels};
use crate::games::views::Ladder;
use crate::link::Query;
use crate::rules::cuant::CuAnt;
use crate::session::store::Store;
use crate::ui::context::Device;
use crate::words::t;
use leptos::prelude::*;
pub use page::LevelPage;

fn address(number: usize) -> String {
    format!("#/puzzles/{}?level={number}", CuAnt::NAME)
}

fn is_solved(store: &Store, level: &Level) -> bool {
    store.has_solved(CuAnt::NAME, &key_of(&level.link))
}

pub fn next(query: &Query) -> Option<AnyView> {
    let device: Device = expect_context();
    let level = match query.number("level", 1..=u8::MAX) {
        Ok(Some(number)) => levels().nth(usize::from(number) - 1),
        Ok(None) => device.with(|store| levels().find(|level| !is_solved(store, level))),
        Err(_) => None,
    };
    level.map(|level| view! { <LevelPage link=level.link /> }.into_any())
}

pub const LADDER: Ladder = Ladder {
    card: || view! { <path::LevelPath /> }.into_any(),
    score_words: || (t!("chart-score"), t!("chart-score.empty")),
};
