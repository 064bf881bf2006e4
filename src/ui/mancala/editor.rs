//! Setting up a position for the analysis board, by tapping or by typing.

use super::setup::rules_choice;
use crate::display::board::Heaps;
use crate::display::words::mancala::Cast;
use crate::display::words::{capital, counted};
use crate::link::{MancalaOptions, read_board, read_cells};
use crate::rules::mancala::{Cell, MAX_STONES, Mancala, Side};
use crate::rules::{Game, Named};
use crate::ui::board::Board;
use crate::ui::reactive::memo;
use crate::ui::table::{Layout, Voice};
use crate::ui::widgets::{Button, Icon, choices, group, paragraph, text_field, words};
use leptos::prelude::*;

fn spell(cells: [u8; Cell::COUNT]) -> String {
    cells.map(|stones| stones.to_string()).join(" ")
}

/// `done` gets the new position, or nothing if the player cancels.
pub fn editor(game: Mancala, done: Callback<Option<Mancala>>) -> AnyView {
    let (typed, voice) = (RwSignal::new(spell(game.cells())), Voice::default());
    let (rules, first) =
        (RwSignal::new(game.rules()), RwSignal::new(game.turn().unwrap_or(Side::South)));
    let adding = RwSignal::new(true);
    // While the text is half typed, the board keeps the last counts that made sense.
    let cells = Memo::new(move |before: Option<&_>| {
        read_cells(&typed.get()).ok().or(before.copied()).unwrap_or(game.cells())
    });
    let press = move |cell: Cell| {
        let mut counts = cells.get();
        if adding.get() && counts.iter().sum::<u8>() == MAX_STONES {
            return voice.refuse(format!("A board holds at most {MAX_STONES} stones in all."));
        }
        counts[cell.index()] =
            counts[cell.index()].saturating_add_signed(if adding.get() { 1 } else { -1 });
        voice.hush();
        typed.set(spell(counts));
    };
    let finish =
        Callback::new(move |()| match read_board(&typed.get(), rules.get(), first.get()) {
            Ok(game) if game.is_over() => {
                voice.refuse("One row is empty, so this game is already over.")
            }
            Ok(game) => done.run(Some(game)),
            Err(why) => voice.refuse(why),
        });
    let board = Board {
        cells,
        heaps: memo(move || Heaps::of(cells.get())),
        offered: memo(|| None),
        turn: memo(move || Some(first.get())),
        badges: memo(Vec::new),
        cast: memo(|| Cast::of(&MancalaOptions::default())),
        near: Side::South,
        strict: false,
        editing: true,
        press: Callback::new(press),
    };
    let mode = |label, icon, adds| {
        Button::new(label)
            .icon(icon)
            .pressed(move || adding.get() == adds)
            .click(move || adding.set(adds))
    };
    let sides = Side::ALL.iter().map(|&side| (side, capital(side.name())));
    let tools = [
        mode("Add", Icon::Plus, true),
        mode("Remove", Icon::Minus, false),
        Button::new("Clear").icon(Icon::Bin).click(move || typed.set(spell([0; Cell::COUNT]))),
        Button::new("Analyse").icon(Icon::Search).class("primary").click(move || finish.run(())),
    ];
    Layout {
        class: "game mancala study editor",
        title: "Analysis".to_owned(),
        subtitle: words("Set up a position"),
        menu: Button::new("Cancel").icon(Icon::Close).class("menu").click(move || done.run(None)),
        stage: group("table-top", [board.view(memo(|| None))]),
        say: voice.view(
            move || {
                format!(
                    "Tap the board or type. {} in all.",
                    counted(cells.get().iter().sum::<u8>(), "stone")
                )
            },
            String::new,
        ),
        act: vec![
            text_field("Stones in each pit and home", typed, finish),
            paragraph("aside", "South's pits 1 to 6 and home, then North's."),
            choices("To move", sides, move || first.get(), move |side| first.set(side)),
            rules_choice(rules),
        ],
        rest: vec![group("tools", tools)],
        ..Layout::default()
    }
    .view()
}
