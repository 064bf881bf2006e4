//! Setting up a position for the analysis board, on the board itself or from a text.

use super::keypad::Keypad;
use super::paste::{Paste, PasteBox};
use crate::browser::find;
use crate::games::sowing::link::BadBoard;
use crate::games::sowing::rule_keys::game_of;
use crate::games::sowing::views::board::studied_tag;
use crate::games::sowing::views::house::RulesChoice;
use crate::games::sowing::views::players::{Face, Plate};
use crate::games::sowing::{rule_keys, words};
use crate::link::Seating;
use crate::pieces::board::{Board, CellState, Gesture, Handling, Heaps, Layout};
use crate::rules::sowing::{self, Cell, SowingGame, USUAL_STONES};
use crate::rules::{Game, Line, Side};
use crate::session::study::{Source, Study};
use crate::ui::context::Navigator;
use crate::ui::controls::{Button, Choices, Icon, options};
use crate::ui::frame::Bar;
use crate::ui::voice::{Say, Voice};
use crate::words::{PlayerNames, Worded, t};
use leptos::prelude::*;
use serde::{Deserialize, Serialize};

pub const DRAFT: &str = "position";

/// A position that is half set up. The history keeps it over a reload.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Draft {
    counts: Vec<u8>,
    /// The link to a game under its rules.
    rules: String,
    first: Side,
}

impl Draft {
    pub fn of(game: &SowingGame) -> Self {
        Self {
            counts: game.board().counts(),
            rules: rule_keys::address(game.rules()),
            first: game.board().turn().unwrap_or(Side::South),
        }
    }
}

#[component]
pub fn Editor(draft: Draft) -> impl IntoView {
    let (navigator, voice) = (expect_context::<Navigator>(), Voice::new());
    let rules = RwSignal::new(rule_keys::of_address(&draft.rules)?);
    let layout = Layout::new(rules.get_untracked(), Side::South);
    let size = layout.size;
    let empty = sowing::Board::opening(size, 0, Side::South)?;
    // Rules that have another board start again with a full one.
    let drafted = sowing::Board::new(&draft.counts, Side::South).filter(|it| it.size() == size);
    let board =
        RwSignal::new(drafted.or(sowing::Board::opening(size, USUAL_STONES, Side::South))?);
    let (first, is_adding) = (RwSignal::new(draft.first), RwSignal::new(true));
    let (fewest, most) = rules.get_untracked().stones_a_pit().into_inner();
    let a_pit = board.get_untracked().total().div_ceil(2 * size.pits_a_side());
    let stones = RwSignal::new(a_pit.clamp(fewest, most));
    let paste = Paste::new(rules, stones, first, voice);
    Effect::new(move || {
        let counts = board.read().counts();
        let draft = Draft { counts, rules: rule_keys::address(rules.get()), first: first.get() };
        navigator.set_draft(DRAFT, Some(&draft));
        voice.hush();
        if Layout::new(rules.get(), Side::South) != layout {
            navigator.rebuild();
        }
    });

    Effect::new(move || {
        if let Some(typed) = paste.board().filter(|typed| typed.size() == size) {
            board.set(typed);
        }
    });
    let set_board = move |after| {
        paste.clear();
        board.set(after);
    };
    let set_count = move |cell: Cell, stones: u8| {
        let before = board.get();
        let count = |other| if other == cell { stones } else { before.stones(other) };
        match sowing::Board::filled(size, Side::South, count) {
            Some(after) => set_board(after),
            None => voice.refuse(BadBoard::TooMany.words()),
        }
    };
    let keypad = Keypad::new(board, Callback::new(move |(cell, stones)| set_count(cell, stones)));
    let on_gesture = move |gesture: Gesture| {
        if let Gesture::Press { cell, .. } = gesture {
            let change = if is_adding.get() { 1 } else { -1 };
            set_count(cell, board.get().stones(cell).saturating_add_signed(change));
            keypad.choose(size.number(cell));
        }
    };
    let finish = move || {
        let start = SowingGame::new(rules.get(), board.get().with_turn(first.get()));
        if !paste.is_empty() {
            paste.open();
        } else if start.is_over() {
            voice.refuse(t!("editor-over"));
        } else {
            navigator.replace(&Study::new(&Line::new(start)).address());
            navigator.set_draft(Source::DRAFT, Some(&Source::default()));
        }
    };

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
    let sides = options(
        Side::BOTH.map(|side| (side, names.read_value().name(side))),
        move || first.get(),
        move |side| first.set(side),
    );
    Some(view! {
        <main class=format!("game sowing study editor {}", game_of(rules.get_untracked())) tabindex="-1">
            <Bar title=t!("analysis") subtitle=t!("editor")>
                <Button label=t!("cancel") icon=Icon::Close class="menu" on_press=move || navigator.back() />
            </Bar>
            <div class="stage" on:keydown=move |event| keypad.hear(&event) on:focusin=move |_| keypad.start_afresh()>
                <Board
                    cells=Memo::new(move |_| size.cells().map(describe).collect::<Vec<_>>())
                    heaps=Memo::new(move |_| Heaps::of(&board.read()))
                    tags={size.cells().filter_map(|cell| studied_tag(rules.get_untracked(), cell)).collect::<Vec<_>>()}
                    layout
                    handling=Handling::Edit
                    on_gesture
                >
                    {plate(Side::South)}
                    {plate(Side::North)}
                </Board>
            </div>
            <Say voice status=move || t!("editor-status", count = board.read().total(), seeds = seeds)>
                <Button label=t!("analyse") icon=Icon::Search class="primary" on_press=finish />
            </Say>
            <div class="tools">
                <Button label=t!("editor-add") icon=Icon::Plus pressed=is_adding on_press=move || is_adding.set(true) />
                <Button label=t!("remove") icon=Icon::Minus pressed=move || !is_adding.get() on_press=move || is_adding.set(false) />
                <Button label=t!("editor-clear") icon=Icon::Bin on_press=move || set_board(empty) />
                <Button label=t!("editor-paste") icon=Icon::Copy class="narrow-only" on_press=|| _ = find("textarea").map(|field| field.focus()) />
            </div>
            <div class="form stack paper">
                <PasteBox paste />
                <Choices legend=t!("editor-starter") options=sides />
                <RulesChoice chosen=rules stones />
            </div>
        </main>
    })
}
