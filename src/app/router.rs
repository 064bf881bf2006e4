//! From the address bar to a page.

use super::daily::DailyPage;
use super::home::HomePage;
use super::opener::BrokenLink;
use super::puzzles::PuzzlesPage;
use super::scores::ScoresPage;
use super::settings::SettingsPage;
use crate::games::{LADDERS, PAGES, Pages, SIDE_PAGES, SidePages};
use crate::link::{Query, Route};
use crate::session::Unreadable;
use crate::ui::context::{Navigator, Visit};
use crate::ui::frame::focus_page;
use crate::ui::lazy::{Fetched, lazy_page, wasm_split};
use crate::words::{Worded, game_title, t};
use leptos::prelude::*;

pub type Game = &'static Pages;

fn game_named(name: &str) -> Option<Game> {
    PAGES.iter().copied().find(|game| game.name == name)
}

pub fn side_pages(name: &str) -> Option<&'static SidePages> {
    SIDE_PAGES.iter().copied().find(|game| game.name == name)
}

pub fn read_route(address: &str) -> Result<(Route<Game>, Query), Unreadable> {
    let read = Query::read(address).and_then(|query| Ok((Route::read(&query, game_named)?, query)));
    read.map_err(|why| Unreadable(why.words()))
}

/// The home page does without one.
fn title(route: Route<Game>) -> Option<String> {
    Some(match route {
        Route::Home => return None,
        Route::Table(game) => game_title(game.name),
        Route::Rules(game) => t!("how-to-play-game", game = game_title(game.name)),
        Route::Learn(game, _) => t!("learn-game", game = game_title(game.name)),
        Route::Daily(_) => t!("daily-puzzles"),
        Route::Puzzles | Route::NextPuzzle(_) => t!("puzzles"),
        Route::Games => t!("games-and-scores"),
        Route::Settings => t!("settings"),
    })
}

/// Any page but the home page, a table and the puzzles.
#[wasm_split(pages, fallible)]
fn side_page(route: Route<Game>, query: Query) -> Fetched {
    Ok(match route {
        Route::Rules(game) => side_pages(game.name).map(|game| (game.rules)(&query)).into_any(),
        Route::Learn(game, step) => {
            side_pages(game.name).map(|game| (game.lesson)(step)).into_any()
        }
        Route::Daily(date) => view! { <DailyPage date /> }.into_any(),
        Route::Games => view! { <ScoresPage /> }.into_any(),
        Route::Settings => view! { <SettingsPage /> }.into_any(),
        Route::Home | Route::Table(_) | Route::Puzzles | Route::NextPuzzle(_) => ().into_any(),
    })
}

/// The next puzzle of a game's ladder, or else all of the ladders.
#[wasm_split(puzzles, fallible)]
fn puzzles_page(game: Option<Game>, query: Query) -> Fetched {
    let mut ladders = LADDERS.iter().copied().flatten();
    let ladder = ladders.find(|ladder| game.is_some_and(|game| game.name == ladder.name));
    Ok(ladder.and_then(|ladder| (ladder.next)(&query)).unwrap_or_else(|| {
        expect_context::<Navigator>().set_address("#/puzzles".to_owned());
        view! { <PuzzlesPage /> }.into_any()
    }))
}

/// A page and its title.
fn page(address: &str) -> Result<(Option<String>, AnyView), Unreadable> {
    let (route, query) = read_route(address)?;
    let page = match route {
        Route::Home => view! { <HomePage /> }.into_any(),
        Route::Table(game) => (game.table)(&query)?,
        Route::Puzzles => lazy_page(puzzles_page(None, query)),
        Route::NextPuzzle(game) => lazy_page(puzzles_page(Some(game), query)),
        _ => lazy_page(side_page(route, query)),
    };
    Ok((title(route), page))
}

/// Leptos's own router cannot follow a URL's fragment. Each visit builds its page afresh.
#[component]
pub fn Router() -> impl IntoView {
    let navigator: Navigator = expect_context();
    view! {
        <For each=move || [navigator.visit.get()] key=|visit| visit.number let:visit>
            <Routed visit />
        </For>
    }
    .into_any()
}

#[component]
fn Routed(visit: Visit) -> impl IntoView {
    let (title, page) = page(&visit.address)
        .unwrap_or_else(|why| (Some(t!("broken-link")), view! { <BrokenLink why /> }.into_any()));
    document()
        .set_title(&title.map_or_else(|| t!("app-title"), |title| t!("page-title", title = title)));
    focus_page(expect_context());
    page
}
