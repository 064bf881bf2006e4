//! What the device adds to the home page. The page itself is `page/home.html`.

use super::notices::Shell;
use super::opener::LinkOpener;
use super::router::Game;
use super::safety::{InstallOnIos, Safety};
use super::saved::SavedGames;
use crate::browser::shell::{self, Action, Flag};
use crate::games::GAMES;
use crate::session::progress::streak;
use crate::session::settings::Switch;
use crate::session::store::{Page, Shelf, Store};
use crate::ui::context::{Device, use_today};
use crate::ui::controls::{Button, Glyph, Icon, LinkButton};
use crate::words::{day, game_title, t};
use leptos::portal::Portal;
use leptos::prelude::*;
use web_sys::Element;

/// How many games in progress the home page lists.
const LISTED: usize = 4;

#[component]
pub fn HomePage() -> impl IntoView {
    let device: Device = expect_context();
    // A game whose ending the friend has yet to be sent is not done with.
    let ended = move |is_owed: bool| {
        let mut records = device.watch(Store::recent);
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
    let leading = || GAMES.iter().filter(|game| game.views.leads);
    let has_learnt = device.with(|store| leading().all(|game| store.has_learnt(game.name)));
    let is_welcomed =
        move || device.is_on(Switch::Welcome) && !has_learnt && recent.read().total == 0;

    let home = shell::show_home();
    let find = |selector: &str| home.query_selector(selector).ok().flatten();
    let island = |name: &str| find(&format!("[data-island={name}]"));
    let welcome = find(".welcome")?;
    Effect::new(move || _ = welcome.toggle_attribute_with_force("hidden", !is_welcomed()));
    for game in GAMES {
        describe(game, find(&format!("[data-about={}]", game.name))?);
    }
    Some(view! {
        <Portal mount=island("welcome")?>
            <Button label=t!("no-thanks") icon=Icon::Close class="bare" on_press=move || device.set_switch(Switch::Welcome, false) />
        </Portal>
        <Portal mount=island("safety")?><Safety /></Portal>
        <Portal mount=island("playing")?><GameList heading=t!("carry-on") page=playing /></Portal>
        <Portal mount=island("today")?><Today /></Portal>
        <Portal mount=island("finished")?>
            <GameList heading=t!("finished") page=recent />
            <LinkOpener is_alert=true />
        </Portal>
        <Portal mount=island("footer")?><Footer /></Portal>
    })
}

/// Keeps a game's words true to the game that its button starts.
fn describe(game: Game, words: Element) {
    let device: Device = expect_context();
    if let Some(about) = game.views.about {
        Effect::new(move || words.set_text_content(Some(&device.watch(about))));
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
}

/// The date, its puzzles and the streak, within the link to them.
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
        <span class="aside">{move || day(today.get())}</span>
        <span class="today-puzzles">{GAMES.iter().copied().filter(|game| game.has_daily_puzzles).map(puzzle).collect_view()}</span>
        <span class="today-streak" class:alight=move || streak.get() != 0>
            <Glyph icon=Icon::Flame />
            {move || t!("today-streak", count = streak.get())}
        </span>
    }
}

#[component]
fn Footer() -> impl IntoView {
    let shell: Shell = expect_context();
    shell::ask(Action::Check);
    view! {
        <Show when=move || shell.has(Flag::Installable)>
            <Button label=t!("install") icon=Icon::Download on_press=|| shell::ask(Action::Install) />
        </Show>
        <Show when=move || shell.has(Flag::IosTab)>
            <InstallOnIos />
        </Show>
        <Show when=move || shell.has(Flag::Cached)>
            <p>"✓ " {t!("ready-offline")}</p>
        </Show>
    }
}
