//! The streak of daily puzzles, and the small picture of it that can be shared.

use super::context::{Device, use_today};
use super::controls::{Glyph, Icon};
use super::share::ShareResult;
use crate::date::Date;
use crate::session::progress::{best_streak, streak, week_in_squares};
use crate::session::store::Store;
use crate::words::{game_title, t};
use leptos::prelude::*;

/// Context in the app: the names of the games that have a puzzle each day.
#[derive(Clone)]
pub struct DailyGames(pub Vec<&'static str>);

/// With Share, once a puzzle of `date` is solved.
#[component]
pub fn Streak(#[prop(into)] date: Signal<Date>) -> impl IntoView {
    let (device, today, DailyGames(games)) =
        (expect_context::<Device>(), use_today(), expect_context());
    let solved = Memo::new(move |_| device.watch(Store::solved_dailies));
    let days = Memo::new(move |_| streak(&solved.read(), today.get()));
    let best = Memo::new(move |_| best_streak(&solved.read()));
    let message = Signal::derive(move || {
        let row = |game: &&str| {
            format!("{} {}\n", week_in_squares(&solved.read(), game, date.get()), game_title(game))
        };
        let rows: String = games.iter().map(row).collect();
        format!("🐜 {} {}\n{rows}🔥 {} 🏆 {}", t!("app-name"), date.get(), days.get(), best.get())
    });
    view! {
        <div class="streak" class:alight=move || days.get() != 0>
            <Glyph icon=Icon::Flame />
            <p>
                <b>{move || t!("today-streak", count = days.get())}</b>
                <span>{move || (best.get() != 0).then(|| t!("best-streak", count = best.get()))}</span>
            </p>
            <Show when=move || solved.read().iter().any(|one| one.date == date.get())>
                <ShareResult message link=move || format!("#/daily?date={}", date.get()) />
            </Show>
        </div>
    }
}
