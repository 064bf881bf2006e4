//! Mancala's pages.

mod daily;
mod puzzle;
mod rules;

use super::ladder::turned_to_south;
use super::lessons::{NAMED_CELLS, STEPS};
use super::{VARIANT, position_of};
use crate::games::sowing::SowingGame;
use crate::games::sowing::views::{self, SowingLesson};
use crate::games::views::{Cards, Pages, Views};
use crate::link::{Query, View};
use crate::parts::{Fetched, wasm_split};
use crate::rules::Game;
use crate::rules::mancala::{Pie, Rules};
use crate::session::Unreadable;
use crate::ui::lazy::lazy_page;
use leptos::prelude::*;

#[wasm_split(sowing_more, fallible)]
fn puzzle_page(game: SowingGame, query: Query) -> Fetched<AnyView> {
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

#[wasm_split(sowing, fallible)]
fn fetch_table(query: Query) -> Fetched<Result<AnyView, Unreadable>> {
    Ok(table(&query))
}

fn rules(query: &Query) -> AnyView {
    let rules = query.named("rules").ok().flatten().unwrap_or(Rules::Printed);
    view! { <rules::MancalaRules rules /> }.into_any()
}

fn lesson(step: usize) -> AnyView {
    view! { <SowingLesson variant=&VARIANT steps=STEPS cells=&NAMED_CELLS step /> }.into_any()
}

#[wasm_split(sowing_more, fallible)]
fn pages() -> Fetched<Pages> {
    Ok(Pages { rules, lesson, next_puzzle: puzzle::next })
}

#[wasm_split(pages, fallible)]
fn cards() -> Fetched<Cards> {
    Ok(Cards {
        daily_puzzle: Some(|date, solved| {
            view! { <daily::MancalaPuzzle date solved /> }.into_any()
        }),
        ladder: Some(puzzle::LADDER),
        ..Cards::default()
    })
}

pub const VIEWS: Views = Views {
    leads: true,
    about: None,
    summary: |record| views::summary(&VARIANT, record),
    tidy: views::tidy,
    table: |query| Box::pin(fetch_table(query)),
    pages: || Box::pin(pages()),
    cards: || Box::pin(cards()),
};
