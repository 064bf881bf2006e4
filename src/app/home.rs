//! What the device adds to the home page. The page itself is `page/home.html`.

use super::notices::Shell;
use super::opener::LinkOpener;
use super::safety::{InstallOnIos, Safety};
use super::saved::SavedGames;
use crate::browser::shell::{self, Action, Flag};
use crate::session::progress::streak;
use crate::session::store::{Page, Shelf, Store};
use crate::ui::context::{Device, use_today};
use crate::ui::controls::{Button, Glyph, Icon, LinkButton};
use crate::ui::streak::DailyGames;
use crate::words::{game_title, t};
use leptos::portal::Portal;
use leptos::prelude::*;

/// How many games in progress the home page lists.
const LISTED: usize = 4;

#[component]
pub fn HomePage() -> impl IntoView {
    let device: Device = expect_context();
    // A game whose ending the friend has yet to be sent is not done with.
    let playing = Memo::new(move |_| {
        let owed: Vec<_> = device.watch(Store::recent).into_iter().filter(|it| it.owed).collect();
        let page = device.watch(|store| store.page(Shelf::Playing, LISTED));
        let total = owed.len() + page.total;
        Page { total, records: owed.into_iter().chain(page.records).take(LISTED).collect() }
    });
    let home = shell::show_home();
    let island = |name: &str| home.query_selector(&format!("[data-island={name}]")).ok().flatten();
    Some(view! {
        <Portal mount=island("today")?><Today /></Portal>
        <Portal mount=island("own")?>
            <CarryOn page=playing />
            <Safety />
            <Footer />
        </Portal>
    })
}

#[component]
fn CarryOn(page: Memo<Page>) -> impl IntoView {
    let count = Memo::new(move |_| page.read().total);
    view! {
        <Show when=move || count.get() != 0>
            <section class="stack">
                <h2>{t!("carry-on")}</h2>
                <SavedGames page />
                <ShowLet some=move || Some(count.get()).filter(|&count| LISTED < count) let:count>
                    <LinkButton label=t!("see-all", count = count) class="quiet" href="#/games" />
                </ShowLet>
            </section>
        </Show>
    }
}

/// A tick for each of today's puzzles, and the streak, within the link to them.
#[component]
fn Today() -> impl IntoView {
    let (device, today, DailyGames(games)) =
        (expect_context::<Device>(), use_today(), expect_context());
    let solved = Memo::new(move |_| device.watch(Store::solved_dailies));
    let streak = Memo::new(move |_| streak(&solved.read(), today.get()));
    let puzzle = |game: &'static str| {
        let is_solved =
            move || solved.read().iter().any(|one| one.date == today.get() && one.game == game);
        view! {
            <span class=format!("today-puzzle cloth {game}") class:solved=is_solved>
                <Glyph icon=Icon::Tick />
                <span class="unseen">{move || t!("today-puzzle", game = game_title(game), solved = is_solved())}</span>
            </span>
        }
    };
    view! {
        {games.into_iter().map(puzzle).collect_view()}
        <span class="today-streak" class:alight=move || streak.get() != 0>
            <Glyph icon=Icon::Flame />
            <span aria-hidden="true">{streak}</span>
            <span class="unseen">{move || t!("today-streak", count = streak.get())}</span>
        </span>
    }
}

#[component]
fn Footer() -> impl IntoView {
    let shell: Shell = expect_context();
    shell::ask(Action::Check);
    view! {
        // A link that is tapped may open in the browser, and not in the installed app.
        <Show when=move || shell.has(Flag::Installed)>
            <LinkOpener is_alert=true />
        </Show>
        <footer class="colophon">
            <Show when=move || shell.has(Flag::Installable)>
                <Button label=t!("install") icon=Icon::Download on_press=|| shell::ask(Action::Install) />
            </Show>
            <Show when=move || shell.has(Flag::IosTab)>
                <InstallOnIos />
            </Show>
            <p>{t!("no-account")}</p>
            <p>{t!("unofficial")}</p>
            <Show when=move || shell.has(Flag::Cached)>
                <p>"✓ " {t!("ready-offline")}</p>
            </Show>
        </footer>
    }
}
