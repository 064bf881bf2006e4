//! Setting up a position for the analysis board, by tapping, typing or pasting.

use super::counts::CountBoxes;
use crate::games::sowing::heaps_after;
use crate::games::sowing::link::{BadBoard, read_board};
use crate::games::sowing::readings::{Opening, Reading, readings};
use crate::games::sowing::rule_keys::game_of;
use crate::games::sowing::views::house::{RulesChoice, StonesChoice};
use crate::games::sowing::views::players::{Face, Plate};
use crate::games::sowing::{rule_keys, words};
use crate::link::Seating;
use crate::pieces::board::{Board, BoardArt, CellState, Gesture, Handling, Heaps, Layout, Tag};
use crate::rules::Side;
use crate::rules::sowing::{self, Cell, SowingGame, USUAL_STONES};
use crate::session::Unreadable;
use crate::ui::context::Navigator;
use crate::ui::controls::{Button, Choices, Icon, TextField, options};
use crate::ui::frame::Bar;
use crate::ui::voice::{Say, Voice};
use crate::words::{PlayerNames, Worded, t, tags};
use leptos::prelude::*;
use serde::{Deserialize, Serialize};

pub const DRAFT: &str = "position";

/// A position that is half set up. The history keeps it over a reload.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Draft {
    typed: String,
    /// The link to a game under its rules.
    rules: String,
    first: Side,
}

fn spell(board: &sowing::Board) -> String {
    board.counts().iter().map(u8::to_string).collect::<Vec<_>>().join(" ")
}

impl Draft {
    pub fn of(game: &SowingGame) -> Self {
        Self {
            typed: spell(&game.board()),
            rules: rule_keys::address(game.rules()),
            first: game.board().turn().unwrap_or(Side::South),
        }
    }
}

#[component]
pub fn Editor(draft: Draft) -> impl IntoView {
    let layout = Layout::new(rule_keys::of_address(&draft.rules)?, Side::South);
    let size = layout.size;
    let empty = sowing::Board::opening(size, 0, Side::South)?;
    let (navigator, voice, is_adding) =
        (expect_context::<Navigator>(), Voice::new(), RwSignal::new(true));
    let (typed, rules, first) = (
        RwSignal::new(draft.typed),
        RwSignal::new(rule_keys::of_address(&draft.rules)?),
        RwSignal::new(draft.first),
    );
    let on_done = Callback::new(move |address: String| {
        navigator.set_draft::<Draft>(DRAFT, None);
        navigator.set_address(address);
        navigator.rebuild();
    });
    Effect::new(move || {
        // Rules that have another board start again with a full one.
        let is_same_size = rules.get().size() == size;
        let full = sowing::Board::opening(rules.get().size(), USUAL_STONES, Side::South);
        let typed = full.filter(|_| !is_same_size).map_or_else(|| typed.get(), |full| spell(&full));
        navigator.set_draft(
            DRAFT,
            Some(&Draft { typed, rules: rule_keys::address(rules.get()), first: first.get() }),
        );
        voice.hush();
        if Layout::new(rules.get(), Side::South) != layout {
            navigator.rebuild();
        }
    });
    // While the text is half typed, the board keeps the last counts that made sense.
    let typed_board = move || read_board(&typed.read(), size, Side::South).ok();
    let board =
        Memo::new(move |before: Option<&_>| typed_board().or(before.copied()).unwrap_or(empty));
    let total = move || board.read().total();
    // Counts that were tapped in, or typed into the boxes, are a board whatever else they spell.
    let is_pasted = RwSignal::new(false);
    let set_count = move |cell: Cell, stones: u8| {
        let before = board.get();
        let count = |other| if other == cell { stones } else { before.stones(other) };
        let after = sowing::Board::filled(size, Side::South, count);
        is_pasted.set(false);
        match after {
            Some(after) => typed.set(spell(&after)),
            None => voice.refuse(BadBoard::TooMany.words()),
        }
        after.is_some()
    };
    let on_gesture = move |gesture: Gesture| {
        if let Gesture::Press { cell, .. } = gesture {
            let change = if is_adding.get() { 1 } else { -1 };
            set_count(cell, board.get().stones(cell).saturating_add_signed(change));
        }
    };
    let (fewest, most) = rules.get_untracked().stones_a_pit().into_inner();
    let stones = RwSignal::new(untrack(total).div_ceil(2 * size.pits_a_side()).clamp(fewest, most));
    let starter = RwSignal::new(Side::South);
    let found = Memo::new(move |_| {
        let opening = Opening { stones: stones.get(), starter: starter.get() };
        let mut found = readings(rules.get(), &typed.read(), first.get(), opening)?;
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
    let seeds = rules.get_untracked().has_seeds();
    let names = StoredValue::new(PlayerNames::of(&Seating::default()));
    let describe = move |cell: Cell| {
        let stones = board.read().stones(cell);
        let label = format!(
            "{}, {}",
            words::cell(&names.read_value(), cell),
            t!("stones", count = stones, seeds = seeds)
        );
        CellState { stones, label, is_offered: true }
    };
    let plate = move |side: Side| {
        view! {
            <Plate
                is_near=side == Side::South
                name=names.read_value().name(side)
                home=move || usize::from(board.read().home(side))
                is_lit=move || first.get() == side
            >
                <Face level=None />
            </Plate>
        }
    };
    let sides = move |chosen: RwSignal<Side>| {
        options(
            Side::BOTH.map(|side| (side, names.read_value().name(side))),
            move || chosen.get(),
            move |side| chosen.set(side),
        )
    };
    Some(view! {
        <main class=format!("game sowing study editor {}", game_of(rules.get_untracked())) tabindex="-1">
            <Bar title=t!("analysis") subtitle=t!("editor")>
                <Button label=t!("cancel") icon=Icon::Close class="menu" on_press=move || navigator.back() />
            </Bar>
            <div class="stage">
                <Board
                    cells=Memo::new(move |_| size.cells().map(describe).collect::<Vec<_>>())
                    heaps=Memo::new(move |_| Heaps::of(&board.read()))
                    tags={size.cells().filter_map(Tag::number).collect::<Vec<_>>()}
                    layout
                    handling=Handling::Edit
                    on_gesture
                >
                    {plate(Side::South)}
                    {plate(Side::North)}
                </Board>
            </div>
            <Say voice status=move || t!("editor-status", count = total(), seeds = seeds)>
                <Button label=t!("analyse") icon=Icon::Search class="primary" on_press=finish />
            </Say>
            <div class="tools">
                <Button label=t!("editor-add") icon=Icon::Plus pressed=is_adding on_press=move || is_adding.set(true) />
                <Button label=t!("remove") icon=Icon::Minus pressed=move || !is_adding.get() on_press=move || is_adding.set(false) />
                <Button label=t!("editor-clear") icon=Icon::Bin on_press=move || typed.set(spell(&empty)) />
            </div>
            <div class="form stack paper">
                <CountBoxes board on_count=Callback::new(move |(cell, stones)| set_count(cell, stones)) />
                <TextField label=t!("editor-field") value=typed on_enter=finish on:input=move |_| is_pasted.set(true) />
                <p class="aside">{t!("editor-field.about", pits = size.pits_a_side())}</p>
                <div class="readings">
                    <For each=offered key=Reading::address let:reading>
                        <ReadingButton reading on_done />
                    </For>
                </div>
                <Show when=move || !typed.read().contains('#') && typed_board().is_none() || !offered().is_empty()>
                    <StonesChoice label=t!("editor-stones", seeds = seeds) rules stones />
                    <Choices legend=t!("editor-starter") options=sides(starter) />
                </Show>
                <Show when=move || typed_board().is_some()>
                    <Choices legend=t!("editor-to-move") options=sides(first) />
                </Show>
                <RulesChoice chosen=rules stones />
            </div>
        </main>
    })
}

#[component]
fn ReadingButton(reading: Reading, on_done: Callback<String>) -> impl IntoView {
    let line = reading.main().line;
    let pits = line.start().board().size().pits_a_side();
    let (first, last) = match reading.numbering {
        Some("zero") => (0, pits - 1),
        Some("twelve") => (1, 2 * pits),
        Some("thirteen") => (1, 2 * pits + 1),
        _ => (1, pits),
    };
    let label = tags([
        Some(t!(
            "editor-reading",
            moves = reading.numbering.is_some(),
            first = first,
            last = last,
            seeds = line.start().rules().has_seeds()
        )),
        reading.numbering.map(|_| t!("move-count", count = line.length())),
    ]);
    view! {
        <Button label on_press=move || on_done.run(reading.address())>
            <BoardArt rules=line.start().rules() heaps=heaps_after(&line) />
        </Button>
    }
}
