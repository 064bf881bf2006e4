//! The hint, and the coach's marks.

use super::Seat;
use crate::browser::thinker::think;
use crate::coach::mancala::tips::{Mark, marks, reason};
use crate::job::{Question, Reply};
use crate::link::{Level, Link};
use crate::rules::mancala::{Cell, Mancala};
use crate::session::Mover;
use crate::session::settings::Switch;
use crate::ui::app::app;
use crate::ui::board::Badge;
use crate::ui::reactive::{hold, memo};
use crate::ui::table::Table;
use leptos::prelude::*;

pub const LEGEND: &str = "↻ extra turn · + you can take · ! they can take";

pub fn is_coached(table: Table<Mancala>) -> bool {
    app().is_on(Switch::Coach) && !table.shown.read().options.strict
}

fn badge((cell, mark): (Cell, Mark)) -> Badge {
    let (class, label, spoken) = match mark {
        Mark::ExtraTurn => ("extra", "↻".to_owned(), "earns an extra turn".to_owned()),
        Mark::Capture(stones) => ("capture", format!("+{stones}"), format!("captures {stones}")),
        Mark::Threat(stones) => {
            ("threat", format!("! {stones}"), format!("in danger of a capture of {stones}"))
        }
    };
    Badge { cell, class, label, spoken }
}

/// The labels for the board, and the way to ask for a hint.
pub fn advice(seat: Seat) -> (Memo<Vec<Badge>>, Callback<()>) {
    let table = seat.table;
    let (asked_about, hinted) = (RwSignal::new(None::<Link<Mancala>>), RwSignal::new(None));
    let wanted = memo(move || asked_about.get().filter(|link| *link == *table.shown.read()));
    hold(move || {
        hinted.set(None);
        let Some(link) = wanted.get() else {
            asked_about.set(None);
            return None;
        };
        let game = *link.line.end();
        let mover = game.turn()?;
        table.voice.say("Thinking…");
        Some(think(Question::Choose(Level::Master), link.to_string(), move |reply| match reply {
            Reply::Choice(choice) => {
                table.voice.say(seat.cast.read().hint(mover, choice, reason(&game, choice.pit)));
                hinted.set(Some(mover.cell(choice.pit)));
            }
            Reply::Failed => {
                table.voice.refuse("No hint could be worked out. Try reloading the page.")
            }
            _ => {}
        }))
    });
    let coaching = memo(move || is_coached(table) && table.mover() == Some(Mover::Player));
    hold(move || coaching.get().then(|| table.note_help()));
    let badges = memo(move || {
        let marks = if coaching.get() { marks(&table.position()) } else { Vec::new() };
        let hint = hinted.get().map(|cell| Badge::new(cell, "hint", "Try"));
        seat.last_played().into_iter().chain(marks.into_iter().map(badge)).chain(hint).collect()
    });
    (badges, Callback::new(move |()| asked_about.set(Some(table.shown.get_untracked()))))
}
