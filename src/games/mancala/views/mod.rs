//! Mancala's pages.

mod daily;
mod puzzle;
mod rules;

use super::NAME;
use super::lessons::{MANGALA_CELLS, MANGALA_STEPS, NAMED_CELLS, STEPS};
use crate::games::sowing::house::House;
use crate::games::sowing::puzzle::turned_to_south;
use crate::games::sowing::views::{self, SowingLesson};
use crate::games::sowing::{rule_keys, words};
use crate::games::views::{Cards, Pages, Views};
use crate::link::{Query, View};
use crate::parts::{Fetched, wasm_split};
use crate::rules::Game;
use crate::rules::sowing::{Pie, Preset, SowingGame};
use crate::session::Unreadable;
use crate::ui::context::Device;
use crate::ui::lazy::lazy_page;
use crate::words::{Worded, tags};
use leptos::prelude::*;

#[wasm_split(sowing_more, fallible)]
fn puzzle_page(game: SowingGame, query: Query) -> Fetched<AnyView> {
    let (start, set) = (turned_to_south(&game), puzzle::PuzzleSet::read(&query));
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
    views::table(Preset::Printed.ruleset(), query)
}

#[wasm_split(sowing, fallible)]
fn fetch_table(query: Query) -> Fetched<Result<AnyView, Unreadable>> {
    Ok(table(&query))
}

fn rules(query: &Query) -> Result<AnyView, Unreadable> {
    let house = House::read(query).map_err(|why| Unreadable(why.words()))?;
    Ok(view! { <rules::MancalaRules house /> }.into_any())
}

fn lesson(query: &Query, step: usize) -> AnyView {
    let (steps, cells) = match query.named("rules") {
        Ok(Some(Preset::Mangala)) => (MANGALA_STEPS, &MANGALA_CELLS[..]),
        _ => (STEPS, &NAMED_CELLS[..]),
    };
    view! { <SowingLesson game=NAME steps cells step /> }.into_any()
}

/// The record pays no heed to the direction, and so neither does the search for a family's name.
fn rules_name(address: &str) -> Option<String> {
    let rules = rule_keys::of_address(address)?;
    let kept = expect_context::<Device>().with(House::all);
    let own = kept.into_iter().find(|house| house.ruleset().undirected() == rules);
    Some(tags([own.map(|house| house.name), rules.house().map(words::house_in_short)]))
}

#[wasm_split(sowing_more, fallible)]
fn pages() -> Fetched<Pages> {
    Ok(Pages {
        rules,
        lesson,
        next_puzzle: puzzle::next,
        follow_room: Some(crate::games::sowing::views::follow_room),
    })
}

#[wasm_split(pages, fallible)]
fn cards() -> Fetched<Cards> {
    Ok(Cards {
        daily_puzzle: Some(|date, solved| {
            view! { <daily::MancalaPuzzle date solved /> }.into_any()
        }),
        rules_name: Some(rules_name),
        ladder: Some(puzzle::LADDER),
        ..Cards::default()
    })
}

pub const VIEWS: Views = Views {
    summary: |record| views::summary(NAME, record),
    tidy: views::tidy,
    table: |query| Box::pin(fetch_table(query)),
    pages: || Box::pin(pages()),
    cards: || Box::pin(cards()),
};
