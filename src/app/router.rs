//! From the address bar to a page.

use super::home::HomePage;
use super::opener::BrokenLink;
use super::puzzles::PuzzlesPage;
use super::scores::ScoresPage;
use super::settings::SettingsPage;
use crate::games::views::{AllCards, all_cards};
use crate::games::{self, Listing};
use crate::link::{Query, Route};
use crate::parts::{Fetched, wasm_split};
use crate::session::Unreadable;
use crate::ui::context::{Navigator, Visit};
use crate::ui::frame::focus_page;
use crate::ui::lazy::lazy_page;
use crate::words::{Worded, game_title, t};
use leptos::prelude::*;

pub type Game = &'static Listing;

pub fn read_route(address: &str) -> Result<(Route<Game>, Query), Unreadable> {
    let read =
        Query::read(address).and_then(|query| Ok((Route::read(&query, games::named)?, query)));
    read.map_err(|why| Unreadable(why.words()))
}

fn title(route: Route<Game>) -> String {
    let title = match route {
        Route::Home => return t!("app-title"),
        Route::Table(game) => game_title(game.name),
        Route::Rules(game) => t!("how-to-play-game", game = game_title(game.name)),
        Route::Learn(game, _) => t!("learn-game", game = game_title(game.name)),
        Route::Daily(_) | Route::Puzzles | Route::NextPuzzle(_) => t!("puzzles"),
        Route::Games => t!("games-and-scores"),
        Route::Settings => t!("settings"),
    };
    t!("page-title", title = title)
}

fn broken_link(why: Unreadable) -> AnyView {
    document().set_title(&t!("page-title", title = t!("broken-link")));
    view! { <BrokenLink why /> }.into_any()
}

#[wasm_split(pages, fallible)]
fn page_that_spans_games(route: Route<Game>, cards: AllCards) -> Fetched<AnyView> {
    Ok(match route {
        Route::Daily(date) => view! { <PuzzlesPage date cards /> }.into_any(),
        Route::Games => view! { <ScoresPage cards /> }.into_any(),
        Route::Settings => view! { <SettingsPage cards /> }.into_any(),
        // A ladder that has no puzzle left leads here too.
        _ => {
            expect_context::<Navigator>().set_address("#/puzzles".to_owned());
            view! { <PuzzlesPage date=None cards /> }.into_any()
        }
    })
}

async fn fetch_page(route: Route<Game>, query: Query) -> Fetched<AnyView> {
    if let Route::NextPuzzle(game) = route
        && let Some(puzzle) = ((game.views.pages)().await?.next_puzzle)(&query)
    {
        return Ok(puzzle);
    }
    Ok(match route {
        Route::Table(game) => (game.views.table)(query).await?.unwrap_or_else(broken_link),
        Route::Rules(game) => {
            ((game.views.pages)().await?.rules)(&query).unwrap_or_else(broken_link)
        }
        Route::Learn(game, step) => ((game.views.pages)().await?.lesson)(&query, step),
        _ => {
            let cards = all_cards().await?;
            page_that_spans_games(route, cards).await?
        }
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
}

#[component]
fn Routed(visit: Visit) -> impl IntoView {
    provide_context(expect_context::<Navigator>().for_page(&visit));
    let (route, query) = match read_route(&visit.address) {
        Ok(read) => read,
        Err(why) => return lazy_page(async { Ok(broken_link(why)) }),
    };
    document().set_title(&title(route));
    if let Route::Home = route {
        focus_page(expect_context());
        return view! { <HomePage /> }.into_any();
    }
    lazy_page(fetch_page(route, query))
}
