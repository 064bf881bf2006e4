//! Setting up a position for the analysis board, by tapping, typing or pasting.

use super::counts::CountBoxes;
use crate::games::sowing::heaps_after;
use crate::games::sowing::link::{BadBoard, read_cells};
use crate::games::sowing::readings::{Opening, Reading, readings};
use crate::games::sowing::views::new_game::RulesChoice;
use crate::games::sowing::views::players::Plate;
use crate::games::sowing::words;
use crate::games::sowing::{SowingGame, Variant};
use crate::link::Seating;
use crate::pieces::board::{Board, BoardArt, CellState, Gesture, Handling, Heaps};
use crate::rules::Side;
use crate::rules::pits::{Cell, MAX_STONES};
use crate::session::Unreadable;
use crate::ui::context::Navigator;
use crate::ui::controls::{Button, Choices, Icon, Stepper, TextField, options};
use crate::ui::frame::Bar;
use crate::ui::voice::{Say, Voice};
use crate::words::{PlayerNames, Worded, t, tags};
use leptos::prelude::*;
use serde::{Deserialize, Serialize};

/// A position that is half set up. The history keeps it over a reload.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Draft {
    typed: String,
    rule_set: Option<String>,
    first: Side,
}

fn spell(cells: [u8; Cell::COUNT]) -> String {
    cells.map(|stones| stones.to_string()).join(" ")
}

impl Draft {
    pub fn of(game: &SowingGame) -> Self {
        Self {
            typed: spell(game.board().cells()),
            rule_set: game.rule_set().map(str::to_owned),
            first: game.board().turn().unwrap_or(Side::South),
        }
    }
}

#[component]
pub fn Editor(variant: &'static Variant, draft: Draft) -> impl IntoView {
    let (navigator, voice, is_adding) =
        (expect_context::<Navigator>(), Voice::new(), RwSignal::new(true));
    let (typed, rule_set, first) = (
        RwSignal::new(draft.typed),
        RwSignal::new(variant.rule_set(draft.rule_set.as_deref())),
        RwSignal::new(draft.first),
    );
    let on_done = Callback::new(move |address: String| {
        navigator.set_draft::<Draft>(None);
        navigator.set_address(address);
        navigator.rebuild();
    });
    Effect::new(move || {
        navigator.set_draft(Some(&Draft {
            typed: typed.get(),
            rule_set: rule_set.get().map(str::to_owned),
            first: first.get(),
        }));
        voice.hush();
    });
    // While the text is half typed, the board keeps the last counts that made sense.
    let counts = Memo::new(move |before: Option<&_>| {
        read_cells(&typed.read()).ok().or(before.copied()).unwrap_or_default()
    });
    let total = move || counts.get().iter().sum::<u8>();
    // Counts that were tapped in, or typed into the boxes, are a board whatever else they spell.
    let is_pasted = RwSignal::new(false);
    let set_count = move |cell: Cell, stones: u8| {
        let mut counts = counts.get();
        let fits = (total() - counts[cell.index()]).saturating_add(stones) <= MAX_STONES;
        counts[cell.index()] = stones;
        is_pasted.set(false);
        if fits {
            typed.set(spell(counts))
        } else {
            voice.refuse(BadBoard::TooMany.words())
        }
        fits
    };
    let on_gesture = move |gesture: Gesture| {
        if let Gesture::Press { cell, .. } = gesture {
            set_count(
                cell,
                counts.get()[cell.index()].saturating_add_signed(if is_adding.get() {
                    1
                } else {
                    -1
                }),
            );
        }
    };
    let stones = RwSignal::new(
        untrack(total).div_ceil(12).clamp(*variant.stones.start(), *variant.stones.end()),
    );
    let starter = RwSignal::new(Side::South);
    let found = Memo::new(move |_| {
        let opening = Opening { stones: stones.get(), starter: starter.get() };
        let mut found = readings(variant, &typed.read(), rule_set.get(), first.get(), opening)?;
        found.truncate(if is_pasted.get() || found[0].numbering.is_some() {
            usize::MAX
        } else {
            1
        });
        Ok::<_, Unreadable>(found)
    });
    let offered = move || {
        let found = found.get().unwrap_or_default();
        if found.iter().any(|reading| reading.numbering.is_some()) { found } else { Vec::new() }
    };
    let finish = Callback::new(move |()| match found.get().as_deref() {
        Ok([only]) => on_done.run(only.address()),
        Ok(_) => voice.refuse(t!("editor-readings")),
        Err(why) => voice.refuse(why.0.clone()),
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
    let sides = move |chosen: RwSignal<Side>| {
        options(
            Side::BOTH.map(|side| (side, names.read_value().name(side))),
            move || chosen.get(),
            move |side| chosen.set(side),
        )
    };
    view! {
        <main class="game sowing study editor" tabindex="-1">
            <Bar title=t!("analysis") subtitle=t!("editor")>
                <Button label=t!("cancel") icon=Icon::Close class="menu" on_press=move || navigator.back() />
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
                <CountBoxes counts on_count=Callback::new(move |(cell, stones)| set_count(cell, stones)) />
                <TextField label=t!("editor-field") value=typed on_enter=finish on:input=move |_| is_pasted.set(true) />
                <p class="aside">{t!("editor-field.about")}</p>
                <div class="readings">
                    <For each=offered key=Reading::address let:reading>
                        <ReadingButton reading on_done />
                    </For>
                </div>
                <Show when=move || !typed.read().contains('#') && read_cells(&typed.read()).is_err() || !offered().is_empty()>
                    {variant.has_choice_of_stones().then(|| view! { <Stepper label=t!("editor-stones") what=t!("stones-a-pit.what") value=stones range=variant.stones.clone() /> })}
                    <Choices legend=t!("editor-starter") options=sides(starter) />
                </Show>
                <Show when=move || read_cells(&typed.read()).is_ok()>
                    <Choices legend=t!("editor-to-move") options=sides(first) />
                </Show>
                <RulesChoice variant chosen=rule_set />
            </div>
        </main>
    }
}

#[component]
fn ReadingButton(reading: Reading, on_done: Callback<String>) -> impl IntoView {
    let line = reading.main().line;
    let label = tags([
        Some(t!("editor-reading", numbering = reading.numbering.unwrap_or("none"))),
        reading.numbering.map(|_| t!("move-count", count = line.length())),
    ]);
    view! {
        <Button label on_press=move || on_done.run(reading.address())>
            <BoardArt heaps=heaps_after(&line) />
        </Button>
    }
}
