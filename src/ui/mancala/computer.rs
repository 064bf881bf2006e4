//! The computer's side of a game.

use super::Seat;
use crate::browser::events::Timer;
use crate::browser::thinker::think;
use crate::engine::mancala::Choice;
use crate::job::{Question, Reply};
use crate::session::Mover;
use crate::ui::reactive::{hold, memo};
use leptos::prelude::*;

/// Milliseconds between the last stone landing and the computer's move.
const PAUSE: u32 = 380;

/// Thinks while the stones are still falling, and moves once they have landed and `may_move`.
/// Returns whether the computer has proved that the player can no longer win.
pub fn computer(seat: Seat, may_move: Memo<bool>) -> Memo<bool> {
    let table = seat.table;
    let question = memo(move || {
        let link = table.shown.read();
        let level = link.options.level().filter(|_| table.mover() == Some(Mover::Computer))?;
        Some((level, link.to_string()))
    });
    // Each answer names its position, so that a late one can never be played in another.
    let answer = RwSignal::new(None::<(String, Choice)>);
    let attempt = RwSignal::new(0_u32);
    let stumped = RwSignal::new(false);
    hold(move || {
        attempt.track();
        let (level, link) = question.get()?;
        Some(think(Question::Choose(level), link.clone(), move |reply| match reply {
            Reply::Choice(choice) => answer.set(Some((link.clone(), choice))),
            Reply::Failed => {
                table.voice.refuse("The computer has stopped thinking. Trying again…");
                stumped.set(true);
            }
            _ => {}
        }))
    });
    hold(move || {
        stumped.get().then(|| {
            Timer::new(3000, move || {
                stumped.set(false);
                attempt.update(|count| *count += 1);
            })
        })
    });
    let lost_from = RwSignal::new(None);
    hold(move || {
        let ((_, asked), (answered, choice)) = (question.get()?, answer.get()?);
        (asked == answered && may_move.get() && !seat.sower.is_busy()).then(|| {
            Timer::new(PAUSE, move || {
                let line = table.shown.read_untracked().line.clone();
                lost_from.set((choice.value.proven && choice.value.margin >= 0).then_some(line));
                answer.set(None);
                table.play(Mover::Computer, choice.pit);
            })
        })
    });
    memo(move || {
        lost_from.read().as_ref().is_some_and(|line| table.shown.read().line.continues(line))
    })
}
