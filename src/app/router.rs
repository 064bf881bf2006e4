//! From the address bar to a page.

use super::daily::DailyPage;
use super::home::HomePage;
use super::opener::BrokenLink;
use super::scores::ScoresPage;
use super::settings::SettingsPage;
use crate::browser::{find, focus::focus};
use crate::games::{PAGES, Pages};
use crate::link::{Query, Route};
use crate::session::Unreadable;
use crate::ui::context::{Navigator, Visit};
use crate::words::{Worded, t};
use leptos::prelude::*;

pub type Game = &'static Pages;

pub fn game_named(name: &str) -> Option<Game> {
    PAGES.iter().copied().find(|game| game.name == name)
}

pub fn read_route(address: &str) -> Result<(Route<Game>, Query), Unreadable> {
    let read = Query::read(address).and_then(|query| Ok((Route::read(&query, game_named)?, query)));
    read.map_err(|why| Unreadable(why.words()))
}

/// A page and its title, which the home page does without.
fn page(address: &str) -> Result<(Option<String>, AnyView), Unreadable> {
    let (route, query) = read_route(address)?;
    Ok(match route {
        Route::Home => (None, view! { <HomePage /> }.into_any()),
        Route::Table(game) => (Some((game.title)()), (game.table)(&query)?),
        Route::Rules(game) => {
            (Some(t!("how-to-play-game", game = (game.title)())), (game.rules)(&query))
        }
        Route::Learn(game, step) => {
            (Some(t!("learn-game", game = (game.title)())), (game.lesson)(step))
        }
        Route::Daily(date) => (Some(t!("daily-puzzles")), view! { <DailyPage date /> }.into_any()),
        Route::Games => (Some(t!("games-and-scores")), view! { <ScoresPage /> }.into_any()),
        Route::Settings => (Some(t!("settings")), view! { <SettingsPage /> }.into_any()),
    })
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
    if visit.number > 0 {
        queue_microtask(|| {
            window().scroll_to_with_x_and_y(0.0, 0.0);
            find("main").inspect(focus);
        });
    }
    page
}
