//! Setting up a position for the analysis board, by tapping or by typing.

use super::new_game::RulesChoice;
use super::players::Plate;
use crate::games::mancala::link::{BadBoard, read_board, read_cells};
use crate::games::mancala::words;
use crate::link::Seating;
use crate::pieces::board::{Board, CellState, Gesture, Handling, Heaps};
use crate::rules::Game;
use crate::rules::mancala::{Cell, MAX_STONES, Position, Rules, Side};
use crate::ui::context::Navigator;
use crate::ui::controls::{Button, Choices, Icon, TextField, options};
use crate::ui::frame::Bar;
use crate::ui::voice::{Say, Voice};
use crate::words::{PlayerNames, Worded, t};
use leptos::prelude::*;
use serde::{Deserialize, Serialize};

/// A position that is half set up. The history keeps it over a reload.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Draft {
    typed: String,
    rules: Rules,
    first: Side,
}

fn spell(cells: [u8; Cell::COUNT]) -> String {
    cells.map(|stones| stones.to_string()).join(" ")
}

impl Draft {
    pub fn of(position: &Position) -> Self {
        Self {
            typed: spell(position.cells()),
            rules: position.rules(),
            first: position.turn().unwrap_or(Side::South),
        }
    }
}

/// `on_done` gets the new position, or nothing if the player cancels.
#[component]
pub fn Editor(draft: Draft, #[prop(into)] on_done: Callback<Option<Position>>) -> impl IntoView {
    let (navigator, voice, is_adding) =
        (expect_context::<Navigator>(), Voice::new(), RwSignal::new(true));
    let (typed, rules, first) =
        (RwSignal::new(draft.typed), RwSignal::new(draft.rules), RwSignal::new(draft.first));
    Effect::new(move || {
        navigator.set_draft(Some(&Draft {
            typed: typed.get(),
            rules: rules.get(),
            first: first.get(),
        }));
        voice.hush();
    });
    // While the text is half typed, the board keeps the last counts that made sense.
    let counts = Memo::new(move |before: Option<&_>| {
        read_cells(&typed.read()).ok().or(before.copied()).unwrap_or_default()
    });
    let total = move || counts.get().iter().sum::<u8>();
    let on_gesture = move |gesture: Gesture| {
        let Gesture::Press { cell, .. } = gesture else { return };
        if is_adding.get() && total() == MAX_STONES {
            return voice.refuse(BadBoard::TooMany.words());
        }
        let mut counts = counts.get();
        counts[cell.index()] =
            counts[cell.index()].saturating_add_signed(if is_adding.get() { 1 } else { -1 });
        typed.set(spell(counts));
    };
    let finish =
        Callback::new(move |()| match read_board(&typed.get(), rules.get(), first.get()) {
            Ok(position) if position.is_over() => voice.refuse(t!("editor-over")),
            Ok(position) => on_done.run(Some(position)),
            Err(why) => voice.refuse(why.words()),
        });
    let names = StoredValue::new(PlayerNames::of(&Seating::default()));
    let describe = move |cell: Cell| {
        let stones = counts.get()[cell.index()];
        let label =
            format!("{}, {}", words::cell(&names.read_value(), cell), t!("stones", count = stones));
        CellState { stones, label, is_offered: true }
    };
    let plate = move |side: Side| {
        view! {
            <Plate
                is_near=side == Side::South
                name=names.read_value().name(side)
                home=move || usize::from(counts.get()[side.home().index()])
                is_lit=move || first.get() == side
            />
        }
    };
    let sides = options(
        Side::BOTH.map(|side| (side, names.read_value().name(side))),
        move || first.get(),
        move |side| first.set(side),
    );
    view! {
        <main class="game mancala study editor" tabindex="-1">
            <Bar title=t!("analysis") subtitle=t!("editor")>
                <Button label=t!("cancel") icon=Icon::Close class="menu" on_press=move || on_done.run(None) />
            </Bar>
            <div class="stage">
                <Board
                    cells=Memo::new(move |_| Cell::ALL.map(describe))
                    heaps=Memo::new(move |_| Heaps::of(counts.get()))
                    lit=move || Some(first.get())
                    near=Side::South
                    handling=Handling::Edit
                    on_gesture
                >
                    {plate(Side::South)}
                    {plate(Side::North)}
                </Board>
            </div>
            <Say voice status=move || t!("editor-status", count = total())>
                <Button label=t!("analyse") icon=Icon::Search class="primary" on_press=finish />
            </Say>
            <div class="tools">
                <Button label=t!("editor-add") icon=Icon::Plus pressed=is_adding on_press=move || is_adding.set(true) />
                <Button label=t!("remove") icon=Icon::Minus pressed=move || !is_adding.get() on_press=move || is_adding.set(false) />
                <Button label=t!("editor-clear") icon=Icon::Bin on_press=move || typed.set(spell([0; Cell::COUNT])) />
            </div>
            <div class="form stack">
                <TextField label=t!("editor-field") value=typed on_enter=finish />
                <p class="aside">{t!("editor-field.about")}</p>
                <Choices legend=t!("editor-to-move") options=sides />
                <RulesChoice chosen=rules on_choose=move |chosen: Rules| rules.set(chosen) />
            </div>
        </main>
    }
}
