//! Mancala's card on the daily page.

use crate::date::Date;
use crate::games::mancala::NAME;
use crate::games::sowing::heaps_after;
use crate::games::sowing::jobs::Daily;
use crate::pieces::board::BoardArt;
use crate::rules::sowing::{Preset, SowingGame};
use crate::session::progress::Solved;
use crate::ui::cards::PuzzleCard;
use crate::ui::context::use_job;
use crate::words::t;
use leptos::prelude::*;

#[component]
pub fn MancalaPuzzle(date: Signal<Date>, solved: Signal<Option<Solved>>) -> impl IntoView {
    let made = use_job(move || Some(Daily { game: NAME.to_owned(), date: date.get() }));
    let puzzle = Signal::derive(move || made.get().output());
    let board = move || {
        Some(
            view! { <BoardArt rules=Preset::Printed.ruleset() heaps=heaps_after(&puzzle.get()?.line) /> },
        )
    };
    view! {
        <PuzzleCard<SowingGame>
            game=NAME
            picture=move || board
            task=t!("mancala.puzzle")
            puzzle
            has_failed=move || made.read().has_failed()
            solved
        />
    }
}
