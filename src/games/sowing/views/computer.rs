//! The computer's side of a game.

use super::board::BoardState;
use crate::browser::events::Timer;
use crate::games::sowing::THINKING_MILLIS;
use crate::games::sowing::jobs::Choose;
use crate::session::{Command, Player, Session};
use crate::ui::context::use_job;
use crate::words::t;
use leptos::prelude::*;

/// The least milliseconds between the last stone landing and the computer's move, in which it is seen to think.
const PAUSE: u32 = 380;
/// How long it thinks about each further move of a turn that is being skipped.
const HURRIED_MILLIS: u32 = 400;
const RETRY_MILLIS: u32 = 3000;
/// How often in a row its search may fail before it waits to be asked again.
const MOST_FAILURES: u8 = 2;

#[derive(Clone, Copy)]
pub struct Computer {
    /// Whether the player can still win the position on show, where the computer has proved it.
    pub can_win: Memo<Option<bool>>,
    failures: RwSignal<u8>,
    is_resting: RwSignal<bool>,
}

impl Computer {
    pub fn has_given_up(self) -> bool {
        self.failures.get() >= MOST_FAILURES
    }

    pub fn try_again(self) {
        self.failures.set(0);
        self.is_resting.set(false);
    }
}

/// Thinks while the stones are still falling, and moves once they have landed and `may_move`.
pub fn play_for_computer(state: BoardState, may_move: Signal<bool>) -> Computer {
    let BoardState { table, sower, is_hurried, .. } = state;
    let (is_resting, failures) = (RwSignal::new(false), RwSignal::new(0));
    let answer = use_job(move || {
        let Some(Player::Computer(level)) = table.mover.get().filter(|_| !is_resting.get()) else {
            return None;
        };
        // A search that has begun is left to finish.
        let millis = if is_hurried.get_untracked() { HURRIED_MILLIS } else { THINKING_MILLIS };
        Some(Choose { link: crate::link::Link::plain(table.shown.get().line), level, millis })
    });
    Effect::new(move || {
        if answer.read().has_failed() {
            *failures.write() += 1;
            table
                .voice
                .refuse(t!("computer-failed", retries = failures.get_untracked() < MOST_FAILURES));
            is_resting.set(true);
        }
    });
    Effect::new(move |_| {
        (is_resting.get() && failures.get() < MOST_FAILURES)
            .then(|| Timer::new(RETRY_MILLIS, move || is_resting.set(false)))
    });
    Effect::new(move || {
        if !matches!(table.mover.get(), Some(Player::Computer(_))) {
            is_hurried.set(false);
            failures.set(0);
        }
    });
    let proof = RwSignal::new(None);
    Effect::new(move |_| {
        let (best, by) = (answer.get().output()??, table.mover.get()?);
        (may_move.get() && !sower.is_busy()).then(|| {
            let pause = if is_hurried.get() { 0 } else { PAUSE + sower.beat.get() * 3 / 2 };
            Timer::new(pause, move || {
                let line = table.with(Session::standing).line;
                proof.set(best.value.proven.then_some((line, best.value.margin < 0)));
                table.send(Command::Play { by, choice: best.choice });
            })
        })
    });
    let can_win = Memo::new(move |_| {
        let ((proved, can_win), shown) = (proof.get()?, table.shown.read());
        let since =
            shown.line.continues(&proved).then(|| &shown.line.steps()[proved.length()..])?;
        // A lost game stays lost, but any move of the player's may have thrown a win away.
        let has_moved = since.iter().any(|step| step.mover.side() == state.near);
        (!can_win || !has_moved).then_some(can_win)
    });
    Computer { can_win, failures, is_resting }
}
