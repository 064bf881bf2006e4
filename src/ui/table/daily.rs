//! A game that is a daily puzzle.

use super::{Playable, SaveState, Table};
use crate::browser::today;
use crate::date::Date;
use crate::link::Link;
use crate::rules::{Finish, Seat};
use crate::search::Job;
use crate::ui::context::{Device, use_job};
use crate::ui::controls::{Icon, LinkButton};
use crate::words::t;
use leptos::prelude::*;

/// The way from a puzzle to its day's page, where the result can be shared.
#[component]
pub fn DailyLink(date: Date) -> impl IntoView {
    let href = if date == today() { "#/daily".to_owned() } else { format!("#/daily?date={date}") };
    view! { <LinkButton label=t!("daily-puzzles") icon=Icon::Calendar class="primary" href /> }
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
            device.with(|store| store.solve_daily(date, game, today(), helped));
        }
    });
}
