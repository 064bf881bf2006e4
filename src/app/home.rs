//! The home page.

use super::daily::games_with_puzzles;
use super::notices::Shell;
use super::opener::LinkOpener;
use super::router::Game;
use super::saved::SavedGames;
use crate::browser::shell::{self, Action, Flag};
use crate::games::PAGES;
use crate::session::progress::streak;
use crate::session::settings::Switch;
use crate::session::store::{Page, Shelf, Store};
use crate::ui::context::{Device, use_today};
use crate::ui::controls::{Button, Glyph, Icon, LinkButton};
use crate::words::{day, game_title, t};
use leptos::prelude::*;

/// How many games in progress the home page lists.
const LISTED: usize = 4;

fn leading() -> impl Iterator<Item = Game> {
    PAGES.iter().copied().filter(|game| game.leads)
}

#[component]
pub fn HomePage() -> impl IntoView {
    let device: Device = expect_context();
    // A game whose ending the friend has yet to be sent is not done with.
    let ended = move |is_owed: bool| {
        let mut records = device.watch(Store::tally).recent;
        records.retain(|record| record.owed == is_owed);
        records
    };
    let playing = Memo::new(move |_| {
        let (owed, page) = (ended(true), device.watch(|store| store.page(Shelf::Playing, LISTED)));
        let total = owed.len() + page.total;
        Page { total, records: owed.into_iter().chain(page.records).take(LISTED).collect() }
    });
    let recent = Memo::new(move |_| {
        let records = ended(false);
        Page { total: records.len(), records }
    });
    let has_learnt = device.with(|store| leading().all(|game| store.has_learnt(game.name)));
    view! {
        <main class="page wide" tabindex="-1">
            <header class="masthead">
                <h1>{t!("app-name")}</h1>
                <p>{t!("app-name.motto")}</p>
            </header>
            <Show when=move || device.is_on(Switch::Welcome) && !has_learnt && recent.read().total == 0>
                <Welcome />
            </Show>
            <GameList heading=t!("carry-on") page=playing />
            <div class="toy-shelf">{leading().map(|game| (game.home_card)()).collect_view()}</div>
            <Today />
            <div class="toy-more">{PAGES.iter().filter(|game| !game.leads).map(|game| (game.home_card)()).collect_view()}</div>
            <div class="tiles">
                <LinkButton label=t!("more-puzzles") icon=Icon::Target class="tile" href="#/puzzles" />
                {PAGES.iter().filter_map(|game| game.home_tile).map(|tile| tile()).collect_view()}
                <LinkButton label=t!("games-and-scores") icon=Icon::Cup class="tile" href="#/games" />
                <LinkButton label=t!("settings") icon=Icon::Sliders class="tile" href="#/settings" />
            </div>
            <GameList heading=t!("finished") page=recent />
            <LinkOpener is_alert=true />
            <Footer />
        </main>
    }
}

#[component]
fn Welcome() -> impl IntoView {
    let device: Device = expect_context();
    let lessons = leading().map(|game| view! { <LinkButton label=t!("learn-game", game = game_title(game.name)) href=format!("#/learn/{}", game.name) /> });
    view! {
        <div class="welcome">
            <p>{t!("welcome")}</p>
            <div class="row">{lessons.collect_view()}</div>
            <Button label=t!("no-thanks") icon=Icon::Close class="bare" on_press=move || device.set_switch(Switch::Welcome, false) />
        </div>
    }
}

#[component]
fn GameList(heading: String, page: Memo<Page>) -> impl IntoView {
    let (heading, count) = (StoredValue::new(heading), Memo::new(move |_| page.read().total));
    view! {
        <Show when=move || count.get() != 0>
            <section class="stack">
                <h2>{heading.get_value()}</h2>
                <SavedGames page />
                <ShowLet some=move || Some(count.get()).filter(|&count| LISTED < count) let:count>
                    <LinkButton label=t!("see-all", count = count) class="quiet" href="#/games" />
                </ShowLet>
            </section>
        </Show>
    }
    .into_any()
}

/// Today's puzzles and the streak, as one link to them.
#[component]
fn Today() -> impl IntoView {
    let (device, today) = (expect_context::<Device>(), use_today());
    let solved = Memo::new(move |_| device.watch(Store::solved_dailies));
    let streak = Memo::new(move |_| streak(&solved.read(), today.get()));
    let puzzle = |game: Game| {
        let (name, title) = (game.name, game_title(game.name));
        let is_solved =
            move || solved.read().iter().any(|one| one.date == today.get() && one.game == name);
        view! { <span class="today-puzzle" class:solved=is_solved>{move || t!("today-puzzle", game = title, solved = is_solved())}</span> }
    };
    view! {
        <a class="today" href="#/daily">
            <span class="today-words">
                <b>{t!("daily-puzzles")}</b>
                <span class="aside">{move || day(today.get())}</span>
                <span class="today-puzzles">{games_with_puzzles().map(puzzle).collect_view()}</span>
            </span>
            <span class="today-streak" class:alight=move || streak.get() != 0>
                <Glyph icon=Icon::Flame />
                {move || t!("today-streak", count = streak.get())}
            </span>
        </a>
    }
}

#[component]
fn Footer() -> impl IntoView {
    let shell: Shell = expect_context();
    shell::ask(Action::Check);
    view! {
        <footer class="colophon">
            <Show when=move || shell.has(Flag::Installable)>
                <Button label=t!("install") icon=Icon::Download on_press=|| shell::ask(Action::Install) />
            </Show>
            <Show when=move || shell.has(Flag::IosTab)>
                <p>{t!("install-on-ios")}</p>
            </Show>
            <Show when=move || shell.has(Flag::Cached)>
                <p>"✓ " {t!("ready-offline")}</p>
            </Show>
            <p>{t!("no-account")}</p>
            <p>{t!("unofficial")}</p>
        </footer>
    }
}
