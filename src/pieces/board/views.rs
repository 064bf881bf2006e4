//! The board on the page: to be played on, or as an illustration.

use super::Heaps;
use super::layout::{cell_class, cell_style, row_name};
use super::pointers::{Gesture, Handling, Pointers};
use super::stones::Stones;
use super::tag::{Tag, Tags};
use crate::rules::Side;
use crate::rules::pits::Cell;
use crate::words::t;
use leptos::prelude::*;

/// What the board is told about one cell.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct CellState {
    /// The true count. The stones may still be catching up with it.
    pub stones: u8,
    /// What a screen reader says.
    pub label: String,
    pub is_offered: bool,
}

#[component]
pub fn Board(
    #[prop(into)] cells: Signal<[CellState; Cell::COUNT]>,
    #[prop(into)] heaps: Signal<Heaps>,
    /// Whose row is lit.
    #[prop(into)]
    lit: Signal<Option<Side>>,
    #[prop(into, default = Vec::new().into())] tags: Signal<Vec<Tag>>,
    /// Whose row is at the bottom, or on the left of a board that stands upright.
    near: Side,
    handling: Handling,
    /// Milliseconds that a stone takes to move.
    #[prop(into, default = 0.into())]
    beat: Signal<u32>,
    #[prop(into)] on_gesture: Callback<Gesture>,
    /// What stands at its ends: the players' plates.
    children: Children,
) -> impl IntoView {
    let pointers = Pointers::new(handling, on_gesture);
    let row = |side: Side| Cell::ALL.into_iter().filter(move |cell| cell.owner() == side);
    let hollow = |cell: Cell| {
        let state = Memo::new(move |_| cells.read()[cell.index()].clone());
        let drawn = Memo::new(move |_| heaps.read().count(cell));
        view! { <Hollow cell near state drawn pointers handling /> }
    };
    view! {
        <div class="board-stand" prop:style=move || format!("--beat:{}ms", beat.get())>
            <div
                class="board"
                role="group"
                aria-label=t!("board")
                data-turn=move || lit.get().map(|side| row_name(side, near))
                data-near=near.into_str()
            >
                <Inlay near />
                {row(near).chain(row(near.other())).map(hollow).collect_view()}
                <Stones heaps near />
                <Tags tags near />
                {children()}
            </div>
        </div>
    }
}

/// Each side's colour, and the pits' numbers.
#[component]
fn Inlay(near: Side) -> impl IntoView {
    let number = |cell: Cell| {
        let label = t!("pit.label", pit = cell.pit()?.to_string());
        let class = format!("number {}", row_name(cell.owner(), near));
        Some(view! { <span class=class prop:style=cell_style(cell, near)>{label}</span> })
    };
    view! {
        <div class="inlay" aria-hidden="true">
            <span class="lane near"></span>
            <span class="lane far"></span>
            {Cell::ALL.into_iter().filter_map(number).collect_view()}
        </div>
    }
}

/// A pit, which is a button, or a home.
#[component]
fn Hollow(
    cell: Cell,
    near: Side,
    state: Memo<CellState>,
    /// The count that the animation has reached.
    drawn: Memo<usize>,
    pointers: Pointers,
    handling: Handling,
) -> impl IntoView {
    let (class, style) = (cell_class(cell, near), cell_style(cell, near));
    let stones = move || state.read().stones;
    let label = move || state.read().label.clone();
    let count = view! { <span class="count">{drawn}</span> };
    if cell.pit().is_none() && handling != Handling::Edit {
        return view! {
            <div class=class role="img" data-cell=cell.index() data-stones=stones aria-label=label prop:style=style>
                {count}
            </div>
        }
        .into_any();
    }
    view! {
        <button
            type="button"
            class=class
            data-cell=cell.index()
            data-stones=stones
            data-repeats=handling == Handling::Edit
            aria-label=label
            aria-disabled=move || (!state.read().is_offered).then_some("true")
            prop:style=style
            on:pointerenter=move |event| pointers.enter(cell, &event)
            on:pointerleave=move |_| pointers.leave()
            on:pointerdown=move |event| pointers.pointer_down(cell, &event)
            on:mousedown=move |event| pointers.mouse_down(cell, &event)
            on:pointerup=move |_| pointers.pointer_up(cell)
            on:click=move |event| pointers.click(cell, &event)
            on:focus=move |event| pointers.focus(cell, &event)
            on:blur=move |_| pointers.blur()
            on:contextmenu=|event| event.prevent_default()
        >
            {count}
        </button>
    }
    .into_any()
}

/// A board as an illustration.
#[component]
pub fn BoardArt(
    heaps: Heaps,
    #[prop(optional)] tags: Vec<Tag>,
    /// Whether it turns upright on a tall screen, as the table's board does.
    #[prop(optional)]
    stands: bool,
) -> impl IntoView {
    let near = Side::South;
    let hollow = |cell| view! { <span class=cell_class(cell, near) prop:style=cell_style(cell, near)></span> };
    view! {
        <div class="board-art" class:stands=stands aria-hidden="true">
            <div class="board">
                {stands.then(|| view! { <Inlay near /> })}
                {Cell::ALL.into_iter().map(hollow).collect_view()}
                <Stones heaps=Signal::stored(heaps) near />
                <Tags tags=Signal::stored(tags) near />
            </div>
        </div>
    }
}
