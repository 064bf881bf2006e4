//! CuAnt's pages.

mod extras;
mod facts;
mod hand;
mod house;
mod play;
mod review;
mod setup;

use super::cube::cube;
use super::reactive::memo;
use super::table::{Layout, Table};
use super::widgets::art;
use crate::display::cube::drawing;
use crate::rules::Named;
use crate::rules::cuant::{Colour, CuAnt, Ways};
pub use facts::best_line;
use hand::Hand;
use leptos::prelude::*;
pub use play::play;
pub use review::review;
pub use setup::{rules_named, usual_game};

/// A peg from above, with the arrows of its ways.
pub fn peg(colour: Colour, ways: Ways) -> AnyView {
    let (colour, mark) = (colour.name(), drawing::mark(ways.bits()));
    art(
        "peg",
        format!(r#"<svg class="{colour}" viewBox="-.36 -.36 .72 .72"><path d="{mark}"/></svg>"#),
    )
}

/// The cube and the hand for a lesson, which take moves while `open`.
pub fn lesson_table(table: Table<CuAnt>, open: Memo<bool>) -> Layout {
    let hand = Hand::new(table, open, memo(|| false));
    Layout {
        class: "game cuant lesson",
        stage: cube(memo(move || hand.picture()), Callback::new(move |slot| hand.tap_slot(slot))),
        act: vec![super::reactive::when(move || open.get(), move || hand.view())],
        ..Layout::default()
    }
}
