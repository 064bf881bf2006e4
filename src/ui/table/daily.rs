//! A game that is a daily puzzle.

use super::{Playable, SaveState, Table};
use crate::browser::today;
use crate::date::Date;
use crate::link::Link;
use crate::rules::{Finish, Seat};
use crate::search::Job;
use crate::session::store::Store;
use crate::ui::context::{Device, use_job};
use crate::ui::controls::{Icon, LinkButton};
use crate::ui::streak::{DailyGames, Streak};
use crate::words::t;
use leptos::prelude::*;

/// On the card of a solved puzzle: the streak, Share, and the way to the next puzzle.
#[component]
pub fn DailyEnding(date: Date, game: &'static str) -> impl IntoView {
    let (device, DailyGames(games)) = (expect_context::<Device>(), expect_context());
    let solved = device.with(Store::solved_dailies);
    let is_open = |other: &&str| {
        *other != game && !solved.iter().any(|it| it.date == date && it.game == *other)
    };
    let href = match games.iter().any(is_open) {
        true if date == today() => "#/daily".to_owned(),
        true => format!("#/daily?date={date}"),
        false => format!("#/puzzles/{game}"),
    };
    view! {
        <Streak date />
        <LinkButton label=t!("next-puzzle") icon=Icon::Play class="primary" href />
    }
}

/// Notes the puzzle as solved once the player's own moves win it. Any link can claim a date, so
/// the job that `make` names first checks that this is that date's puzzle.
pub fn track_daily<G: Playable, J: Job<Output = Link<G>>>(
    table: Table<G>,
    make: impl FnOnce(Date) -> J,
) {
    let opening = table.with(|session| session.opening().clone());
    let game = opening.name();
    let is_due = |date: &Date| today().next().is_some_and(|tomorrow| *date <= tomorrow);
    let Some(date) = opening.daily.filter(is_due) else { return };
    let (device, save_state) = (expect_context::<Device>(), expect_context::<SaveState>());
    device.with(|store| store.begin_daily(date, game, today()));
    let job = make(date);
    let puzzle = use_job(move || Some(job.clone()));
    Effect::new(move || {
        let (outcome, helped) =
            table.with(|session| (session.status().outcome(), session.is_helped()));
        let is_won = outcome.is_some_and(|outcome| outcome.for_seat(Seat::FIRST) == Finish::Win);
        if is_won && save_state.is_own.get() && puzzle.get().output().as_ref() == Some(&opening) {
            device.change(|store| store.solve_daily(date, game, today(), helped));
        }
    });
}
