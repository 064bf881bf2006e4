//! Mancala's pages.

mod daily;
mod puzzle;
mod rules;

use super::ladder::turned_to_south;
use super::lessons::{NAMED_CELLS, STEPS};
use super::{NAME, VARIANT, position_of};
use crate::games::listing::{Pages, SidePages};
use crate::games::sowing::SowingGame;
use crate::games::sowing::views::{self, SowingCard, SowingLesson};
use crate::link::{Query, View};
use crate::rules::Game;
use crate::rules::mancala::{Pie, Rules};
use crate::session::Unreadable;
use crate::ui::controls::{Icon, LinkButton};
use crate::ui::lazy::{Fetched, lazy_page, wasm_split};
use crate::words::t;
use leptos::prelude::*;
pub use puzzle::LADDER;

#[wasm_split(puzzles, fallible)]
fn puzzle_page(game: SowingGame, query: Query) -> Fetched {
    let (start, set) = (turned_to_south(&position_of(&game)), puzzle::PuzzleSet::read(&query));
    Ok(view! { <puzzle::MancalaPuzzlePage start set /> }.into_any())
}

/// A puzzle has a move to find, and no swap among its moves.
fn is_puzzle(game: &SowingGame) -> bool {
    !game.is_over() && game.pie() == Pie::Off
}

fn table(query: &Query) -> Result<AnyView, Unreadable> {
    if View::read(query) == Ok(View::Puzzle)
        && let Some((link, _)) = views::read_address(query)?
        && is_puzzle(link.line.end())
    {
        return Ok(lazy_page(puzzle_page(link.line.end().clone(), query.clone())));
    }
    views::table(&VARIANT, query)
}

fn rules(query: &Query) -> AnyView {
    let rules = query.named("rules").ok().flatten().unwrap_or(Rules::Printed);
    view! { <rules::MancalaRules rules /> }.into_any()
}

fn home_card() -> AnyView {
    view! { <SowingCard variant=&VARIANT about=t!("mancala.about") keys="moves=3625" cloth="cloth" offers_two_players=true /> }.into_any()
}

fn analysis_tile() -> AnyView {
    let href = "#/mancala?view=analysis";
    view! { <LinkButton label=t!("analysis-board") icon=Icon::Search class="tile" href /> }
        .into_any()
}

fn lesson(step: usize) -> AnyView {
    view! { <SowingLesson variant=&VARIANT steps=STEPS cells=&NAMED_CELLS step /> }.into_any()
}

pub const PAGES: Pages = Pages {
    name: NAME,
    tidy: views::tidy,
    table,
    leads: true,
    home_card,
    home_tile: Some(analysis_tile),
    has_puzzles: true,
    summary: |record| views::summary(&VARIANT, record),
};

pub const SIDE_PAGES: SidePages = SidePages {
    name: NAME,
    rules,
    lesson,
    puzzle_card: Some(|date, solved| view! { <daily::MancalaPuzzle date solved /> }.into_any()),
    preferences: None,
    scores_card: None,
};
