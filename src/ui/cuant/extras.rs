//! What CuAnt adds to the dialogs.

use super::setup::new_game;
use crate::display::words::cuant as said;
use crate::link::CuantOptions;
use crate::rules::Named;
use crate::rules::cuant::CuAnt;
use crate::ui::reactive::nothing;
use crate::ui::table::{Extras, Offer, Table};
use leptos::prelude::*;

pub const EXTRAS: Extras<CuAnt> = Extras {
    new_game,
    offers,
    menu: |_| nothing(),
    label: |_, placement| (placement.colour.name(), said::step(placement)),
    read_out: |table| said::read_out(table.position().sight()),
    keys: &[
        ("1 to 6", "Choose that peg of the hand"),
        ("← ↑ →", "Place a peg left, straight on or right"),
        ("Shift + arrows", "Turn the cube"),
        ("A", "Find the ant"),
    ],
};

fn offers(table: Table<CuAnt>) -> Vec<Offer> {
    let whole = table.session.read_untracked().link().clone();
    let score = whole.line.end().sight().score;
    let mut bag = whole.up_to(0);
    bag.options = CuantOptions { beat: (score > 0).then_some(score), ..CuantOptions::default() };
    // A daily puzzle is known by its exact link, so a challenge is an ordinary game.
    bag.daily = None;
    let challenge = Offer {
        name: "Challenge",
        about: "The same bag and your score to beat, without your moves.".to_owned(),
        message: if score > 0 {
            format!("I placed {score} pegs at CuAnt. Can you beat that?")
        } else {
            "Try this bag of CuAnt!".to_owned()
        },
        link: bag.to_string(),
    };
    [challenge, Offer::position(&table.shown.read_untracked())]
        .into_iter()
        .chain(Offer::replay(&whole))
        .collect()
}
