//! The board on the page: to be played on, or as an illustration.

use super::Heaps;
use super::Layout;
use super::pointers::{Gesture, Handling, Pointers};
use super::stones::Stones;
use super::tag::{Tag, Tags};
use crate::rules::Side;
use crate::rules::sowing::{Cell, Ruleset};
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
    /// In the order of sowing.
    #[prop(into)]
    cells: Signal<Vec<CellState>>,
    #[prop(into)] heaps: Signal<Heaps>,
    /// Whose row is lit.
    #[prop(into)]
    lit: Signal<Option<Side>>,
    #[prop(into, default = Vec::new().into())] tags: Signal<Vec<Tag>>,
    layout: Layout,
    handling: Handling,
    /// Milliseconds that a stone takes to move.
    #[prop(into, default = 0.into())]
    beat: Signal<u32>,
    #[prop(into)] on_gesture: Callback<Gesture>,
    /// What stands at its ends: the players' plates.
    children: Children,
) -> impl IntoView {
    let pointers = Pointers::new(handling, on_gesture);
    let Layout { size, near, .. } = layout;
    let hollow = |cell: Cell| {
        let state = Memo::new(move |_| cells.read()[size.number(cell)].clone());
        let drawn = Memo::new(move |_| heaps.read().count(cell));
        view! { <Hollow cell layout state drawn pointers handling /> }
    };
    view! {
        <div class="board-stand" prop:style=move || format!("--beat:{}ms", beat.get())>
            <div
                class="board"
                role="group"
                aria-label=t!("board")
                data-turn=move || lit.get().map(|side| layout.row_name(side))
                data-near=near.into_str()
                prop:style=layout.style()
            >
                <Inlay layout />
                {size.cells_of(near).chain(size.cells_of(near.other())).map(hollow).collect_view()}
                <Stones heaps layout />
                <Tags tags layout />
                {children()}
            </div>
        </div>
    }
}

/// Each side's colour, and the pits' numbers.
#[component]
fn Inlay(layout: Layout) -> impl IntoView {
    let number = |cell: Cell| {
        let label = t!("pit.label", pit = cell.pit()?.to_string());
        let class = format!("number {}", layout.row_name(cell.owner()));
        Some(view! { <span class=class prop:style=layout.cell_style(cell)>{label}</span> })
    };
    view! {
        <div class="inlay" aria-hidden="true">
            <span class="lane near"></span>
            <span class="lane far"></span>
            {layout.size.cells().filter_map(number).collect_view()}
        </div>
    }
}

/// A pit, which is a button, or a home.
#[component]
fn Hollow(
    cell: Cell,
    layout: Layout,
    state: Memo<CellState>,
    /// The count that the animation has reached.
    drawn: Memo<usize>,
    pointers: Pointers,
    handling: Handling,
) -> impl IntoView {
    let (class, style) = (layout.cell_class(cell), layout.cell_style(cell));
    let number = layout.size.number(cell);
    let stones = move || state.read().stones;
    let label = move || state.read().label.clone();
    let count = view! { <span class="count">{drawn}</span> };
    if cell.pit().is_none() && handling != Handling::Edit {
        return view! {
            <div class=class role="img" data-cell=number data-stones=stones aria-label=label prop:style=style>
                {count}
            </div>
        }
        .into_any();
    }
    view! {
        <button
            type="button"
            class=class
            data-cell=number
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
    rules: Ruleset,
    heaps: Heaps,
    #[prop(optional)] tags: Vec<Tag>,
    /// Whether it turns upright on a tall screen, as the table's board does.
    #[prop(optional)]
    stands: bool,
) -> impl IntoView {
    let layout = Layout::new(rules, Side::South);
    let hollow = |cell| view! { <span class=layout.cell_class(cell) prop:style=layout.cell_style(cell)></span> };
    view! {
        <div class="board-art" class:stands=stands aria-hidden="true">
            <div class="board" prop:style=layout.style()>
                {stands.then(|| view! { <Inlay layout /> })}
                {layout.size.cells().map(hollow).collect_view()}
                <Stones heaps=Signal::stored(heaps) layout />
                <Tags tags=Signal::stored(tags) layout />
            </div>
        </div>
    }
}
