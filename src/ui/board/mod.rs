//! The wooden board.

mod look;
mod sower;
mod stones;

use super::reactive::{all, attribute, flag, live, memo, nothing, text};
use super::widgets::{group, span, words};
use crate::display::board::{Heaps, centre};
use crate::display::words::counted;
use crate::display::words::mancala::{Cast, gain};
use crate::link::Link;
use crate::rules::mancala::{Cell, Mancala, Side, Sowing};
use crate::rules::{Game, Named};
use leptos::prelude::*;
use look::Look;
pub use sower::Sower;
use stones::stones;
use web_sys::{MouseEvent, PointerEvent};

/// A label on a cell.
#[derive(Clone, Debug, PartialEq)]
pub struct Badge {
    pub cell: Cell,
    pub class: &'static str,
    pub label: String,
    /// The same for a screen reader.
    pub spoken: String,
}

impl Badge {
    pub fn new(cell: Cell, class: &'static str, label: &str) -> Self {
        Self { cell, class, label: label.to_owned(), spoken: label.to_owned() }
    }
}

#[derive(Clone, Copy)]
pub struct Board {
    /// The true counts. The stones may still be catching up with them.
    pub cells: Memo<[u8; Cell::COUNT]>,
    pub heaps: Memo<Heaps>,
    /// The position whose moves are on offer, if any are.
    pub offered: Memo<Option<Mancala>>,
    /// Whose row is lit.
    pub turn: Memo<Option<Side>>,
    pub badges: Memo<Vec<Badge>>,
    pub cast: Memo<Cast>,
    pub near: Side,
    /// Touch-move: a press plays at once, and nothing is previewed.
    pub strict: bool,
    /// Every cell is a button, the homes too.
    pub editing: bool,
    pub press: Callback<Cell>,
}

/// Puts an element on a cell.
fn at(cell: Cell, near: Side) -> String {
    let (x, y) = centre(cell, near);
    format!("--x:{x};--y:{y}")
}

fn cell_class(cell: Cell, near: Side) -> String {
    let kind = if cell.pit().is_some() { "pit" } else { "home" };
    format!("cell {kind} {}", if cell.owner() == near { "near" } else { "far" })
}

/// Something that floats over a cell.
fn over(cell: Cell, near: Side, class: &str, inside: AnyView) -> AnyView {
    let class = format!("over {} {class}", cell_class(cell, near));
    view! { <span class=class aria-hidden="true" prop:style=at(cell, near)>{inside}</span> }
        .into_any()
}

fn badge(badge: Badge, near: Side) -> AnyView {
    over(badge.cell, near, badge.class, span("tag", words(badge.label)))
}

impl Board {
    fn sowing(self, cell: Cell) -> Option<Sowing> {
        let game = self.offered.get().filter(|game| game.turn() == Some(cell.owner()))?;
        Some(game.play(cell.pit()?).ok()?.1)
    }

    fn label(self, cell: Cell) -> String {
        let cast = self.cast.read();
        let mut label =
            format!("{}, {}", cast.cell(cell), counted(self.cells.get()[cell.index()], "stone"));
        for badge in
            self.badges.read().iter().filter(|badge| badge.cell == cell && !badge.spoken.is_empty())
        {
            label += &format!(", {}", badge.spoken);
        }
        match self.sowing(cell).filter(|_| !self.strict) {
            Some(sowing) => format!("{label}. {}", cast.preview(&sowing)),
            None => label,
        }
    }

    fn cell(self, cell: Cell, look: Look) -> AnyView {
        let count = span("count", text(move || self.heaps.read().count(cell).to_string()));
        let stones = attribute(move || Some(self.cells.get()[cell.index()].to_string()));
        let label = attribute(move || Some(self.label(cell)));
        let (class, place, index) =
            (cell_class(cell, self.near), at(cell, self.near), cell.index().to_string());
        if cell.pit().is_none() && !self.editing {
            return view! {
                <div class=class role="img" data-cell=index data-stones=stones aria-label=label prop:style=place>
                    {count}
                </div>
            }
            .into_any();
        }
        let enter = move |event: PointerEvent| {
            let by_touch = event.pointer_type() == "touch";
            look.was_held.set_value(false);
            look.touched.set(by_touch.then_some(cell));
            look.at.set((!by_touch).then_some(cell));
        };
        let down = move |event: PointerEvent| {
            if self.strict && event.button() == 0 {
                self.press.run(cell);
            }
        };
        let click = move |event: MouseEvent| {
            let held = !self.editing && look.was_held.get_value();
            if !(event.detail() > 0 && (self.strict || held)) {
                look.end();
                self.press.run(cell);
            }
        };
        let focus = move |event: web_sys::FocusEvent| {
            if event_target::<web_sys::Element>(&event).matches(":focus-visible") == Ok(true) {
                look.at.set(Some(cell));
            }
        };
        view! {
            <button
                type="button"
                data-pit=cell.pit().map(|pit| pit.to_string())
                class=class
                data-cell=index
                data-stones=stones
                aria-label=label
                aria-disabled=flag(move || !self.editing && self.sowing(cell).is_none())
                prop:style=place
                on:pointerenter=enter
                on:pointerleave=move |_| look.end()
                on:pointerdown=down
                on:click=click
                on:focus=focus
                on:blur=move |_| _ = look.at.try_set(None)
                on:contextmenu=|event| event.prevent_default()
            >
                {count}
            </button>
        }
        .into_any()
    }

    /// `caption` floats over the board, and is not part of its meaning.
    pub fn view(self, caption: Memo<Option<(Cell, String)>>) -> AnyView {
        let (near, look) = (self.near, Look::new());
        let preview = memo(move || self.sowing(look.at.get()?).filter(|_| !self.strict));
        let previewed = live(move || {
            let Some(sowing) = preview.get() else { return nothing() };
            badge(Badge::new(sowing.last, "landing", &gain(&sowing)), near)
        });
        let row = |side: Side| Cell::ALL.into_iter().filter(move |cell| cell.owner() == side);
        let cells = all(row(near).chain(row(near.other())).map(|cell| self.cell(cell, look)));
        let lit = attribute(move || {
            Some(if self.turn.get()? == near { "near" } else { "far" }.to_owned())
        });
        let badges = live(move || all(self.badges.get().into_iter().map(|one| badge(one, near))));
        let caption = live(move || {
            caption.get().map_or_else(nothing, |(cell, words)| {
                badge(Badge::new(cell, "caption", &words), near)
            })
        });
        view! {
            <div class="board" role="group" aria-label="Board" data-turn=lit data-near=near.name()>
                {cells}
                {stones(self.heaps, near)}
                {badges}
                {previewed}
                {caption}
            </div>
        }
        .into_any()
    }
}

/// A board as an illustration: the position of a link's keys, with labels by cell number.
pub fn board_art(keys: &str, labels: &[(usize, &'static str, &str)]) -> AnyView {
    let Ok(Link { line, .. }) = Link::<Mancala>::read(&format!("#/mancala?{keys}")) else {
        return nothing();
    };
    let heaps = memo(move || Heaps::after(&line, line.moves().len()));
    let hole = |cell| {
        view! { <span class=cell_class(cell, Side::South) prop:style=at(cell, Side::South)></span> }
            .into_any()
    };
    let label = |&(cell, class, words): &(usize, _, &str)| {
        badge(Badge::new(Cell::ALL[cell], class, words), Side::South)
    };
    let parts =
        [all(Cell::ALL.map(hole)), stones(heaps, Side::South), all(labels.iter().map(label))];
    group("board-art", [group("board", parts)])
}
