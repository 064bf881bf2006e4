//! What CuAnt adds to the dialogs.

use super::setup::new_game;
use crate::display::words::cuant as said;
use crate::link::CuantOptions;
use crate::rules::Named;
use crate::rules::cuant::CuAnt;
use crate::session::settings::Switch;
use crate::ui::app::app;
use crate::ui::reactive::nothing;
use crate::ui::table::{Extras, Offer, Table};
use crate::ui::widgets::{Button, Icon};
use leptos::prelude::*;

pub const EXTRAS: Extras<CuAnt> = Extras {
    new_game,
    offers,
    menu,
    label: |_, placement| (placement.colour.name(), said::step(placement)),
    read_out: |table| said::read_out(table.position().sight()),
    keys: &[
        ("1 to 6", "Choose that peg of the hand"),
        ("← ↑ →", "Place a peg left, straight on or right"),
        ("Shift + arrows", "Turn the cube"),
        ("A", "Find the ant"),
    ],
};

fn menu(table: Table<CuAnt>) -> AnyView {
    let is_flat = app().is_on(Switch::Flat);
    if !is_flat && !crate::scene::is_available() {
        return nothing();
    }
    Button::new(if is_flat { "Show the 3D cube" } else { "Unfold the cube" }).icon(Icon::Net).click(
        move || {
            table.close_sheet();
            app().set_switch(Switch::Flat, !is_flat);
        },
    )
}

fn offers(table: Table<CuAnt>) -> Vec<Offer> {
    let whole = table.session.read_untracked().link().clone();
    let score = whole.line.end().sight().score;
    let mut bag = whole.up_to(0);
    bag.options = CuantOptions { beat: (score > 0).then_some(score), ..CuantOptions::default() };
    // A daily puzzle is known by its exact link, so a challenge is an ordinary game.
    bag.daily = None;
    let help = if table.session.read_untracked().is_helped() { ", with help" } else { "" };
    let challenge = Offer {
        name: "Challenge",
        about: "The same bag and your score to beat, without your moves.".to_owned(),
        message: if score > 0 {
            format!("I scored {score} at CuAnt{help}. Can you beat that?")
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
