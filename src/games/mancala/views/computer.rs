//! The computer's side of a game.

use super::board::BoardState;
use crate::browser::events::Timer;
use crate::games::mancala::engine::THINKING_MILLIS;
use crate::games::mancala::jobs::Choose;
use crate::session::{Command, Player, Session};
use crate::ui::context::use_job;
use crate::words::t;
use leptos::prelude::*;

/// Milliseconds between the last stone landing and the computer's move.
const PAUSE: u32 = 380;
/// How long it thinks about each further move of a turn that is being skipped.
const HURRIED_MILLIS: u32 = 400;
const RETRY_MILLIS: u32 = 3000;

/// Thinks while the stones are still falling, and moves once they have landed and `may_move`.
/// Returns whether the computer has proved that the player can no longer win.
pub fn play_for_computer(state: BoardState, may_move: Signal<bool>) -> Memo<bool> {
    let BoardState { table, sower, is_hurried, .. } = state;
    let is_resting = RwSignal::new(false);
    let answer = use_job(move || {
        let Some(Player::Computer(level)) = table.mover.get().filter(|_| !is_resting.get()) else {
            return None;
        };
        // A search that has begun is left to finish.
        let millis = if is_hurried.get_untracked() { HURRIED_MILLIS } else { THINKING_MILLIS };
        Some(Choose { link: crate::link::Link::plain(table.shown.get().line), level, millis })
    });
    Effect::new(move |_| {
        if answer.read().has_failed() {
            table.voice.refuse(t!("computer-failed"));
            is_resting.set(true);
        }
        is_resting.get().then(|| Timer::new(RETRY_MILLIS, move || is_resting.set(false)))
    });
    Effect::new(move || {
        if !matches!(table.mover.get(), Some(Player::Computer(_))) {
            is_hurried.set(false);
        }
    });
    let lost_from = RwSignal::new(None);
    Effect::new(move |_| {
        let (best, by) = (answer.get().output()??, table.mover.get()?);
        (may_move.get() && !sower.is_busy()).then(|| {
            Timer::new(if is_hurried.get() { 0 } else { PAUSE }, move || {
                let line = table.with(Session::standing).line;
                lost_from.set((best.value.proven && best.value.margin >= 0).then_some(line));
                table.send(Command::Play { by, choice: best.choice });
            })
        })
    });
    Memo::new(move |_| {
        lost_from.read().as_ref().is_some_and(|line| table.shown.read().line.continues(line))
    })
}
