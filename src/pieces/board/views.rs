//! The board on the page: to be played on, or as an illustration.

use super::marks::{Arrows, Tags};
use super::pointers::{Gesture, Handling, Pointers};
use super::stones::Stones;
use super::{Heaps, Layout, Route, Tag};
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
    /// Hidden while the stones move.
    #[prop(into)]
    tags: Signal<Vec<Tag>>,
    #[prop(into, optional)] is_moving: Signal<bool>,
    /// What the move in the air is doing.
    #[prop(into, optional)]
    cues: Signal<Vec<Tag>>,
    #[prop(into, optional)] route: Signal<Option<Route>>,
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
    let ends = move || route.get().map(|route| route.tags).unwrap_or_default();
    view! {
        <div class="board-stand" prop:style=move || format!("--beat:{}ms", beat.get())>
            <div class=layout.class() role="group" aria-label=t!("board") prop:style=layout.style()>
                <Wood layout />
                {size.cells_of(near).chain(size.cells_of(near.other())).map(hollow).collect_view()}
                <Stones heaps cues layout />
                <div class="resting" class:gone=is_moving>
                    <Arrows route layout />
                    <Tags tags=Signal::derive(move || [tags.get(), ends()].concat()) layout />
                </div>
                <Tags class="fleeting" tags=cues layout />
                {children()}
            </div>
        </div>
    }
}

/// The plank and its hollows, which never change.
#[component]
fn Wood(layout: Layout) -> impl IntoView {
    let hollow = |cell| view! { <span class=layout.cell_class(cell) prop:style=layout.cell_style(cell)></span> };
    view! { <div class="wood">{layout.size.cells().map(hollow).collect_view()}</div> }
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
    #[prop(default = None)] route: Option<Route>,
    /// Whether it turns upright on a tall screen, as the table's board does.
    #[prop(optional)]
    stands: bool,
) -> impl IntoView {
    let layout = Layout::new(rules, Side::South);
    view! {
        <div class="board-art" class:stands=stands aria-hidden="true">
            <div class=layout.class() prop:style=layout.style()>
                <Wood layout />
                <Stones heaps=Signal::stored(heaps) cues=Signal::default() layout />
                <Arrows route=Signal::stored(route) layout />
                <Tags tags=Signal::stored(tags) layout />
            </div>
        </div>
    }
}
