//! A box for each pit and home, for copying a real board.

use crate::browser::find;
use crate::games::sowing::words;
use crate::rules::Side;
use crate::rules::sowing::{Board, Cell};
use crate::words::{PlayerNames, t};
use leptos::prelude::*;
use web_sys::HtmlInputElement;

/// Whether no further digit is likely. A pit seldom holds 30 stones, but a home often does.
fn is_complete(cell: Cell, digits: &str) -> bool {
    match (digits.parse::<u8>(), cell.pit()) {
        (Ok(0), _) | (Ok(3..), Some(_)) | (Ok(13..), None) => true,
        (_, pit) => digits.len() > if pit.is_some() { 1 } else { 2 },
    }
}

fn focus_box(index: usize) {
    let next = find(&format!("[data-count='{index}']")).or_else(|| find(".editor .say .primary"));
    let _ = next.map(|next| next.focus());
}

#[component]
pub fn CountBoxes(
    board: Memo<Board>,
    /// Returns whether the count was taken.
    #[prop(into)]
    on_count: Callback<(Cell, u8), bool>,
) -> impl IntoView {
    let size = board.read_untracked().size();
    let names = PlayerNames::of(&Default::default());
    // Someone who presses Space or Enter after every count must not skip a box.
    let has_just_moved_on = StoredValue::new(false);
    let move_on = move |cell: Cell| {
        if !has_just_moved_on.get_value() {
            focus_box(size.number(cell) + 1);
        }
        has_just_moved_on.set_value(false);
    };
    let count_box = |cell: Cell| {
        let count = Memo::new(move |_| board.read().stones(cell));
        let on_input = move |event: web_sys::Event| {
            let field = event_target::<HtmlInputElement>(&event);
            let (typed, digits) =
                (field.value(), field.value().replace(|c: char| !c.is_ascii_digit(), ""));
            if typed != digits {
                field.set_value(&count.get().to_string());
                field.select();
                return move_on(cell);
            }
            has_just_moved_on.set_value(false);
            let stones = if digits.is_empty() { 0 } else { digits.parse().unwrap_or(u8::MAX) };
            if !on_count.run((cell, stones)) {
                field.set_value(&count.get().to_string());
                field.select();
            } else if is_complete(cell, &digits) && cell != Side::North.home() {
                focus_box(size.number(cell) + 1);
                has_just_moved_on.set_value(true);
            }
        };
        view! {
            <label>
                <span aria-hidden="true">{cell.pit().map_or_else(|| t!("editor-home"), |pit| pit.to_string())}</span>
                <input
                    type="text"
                    inputmode="numeric"
                    enterkeyhint="next"
                    autocomplete="off"
                    aria-label=words::cell(&names, cell)
                    data-count=size.number(cell)
                    prop:value=move || count.get().to_string()
                    on:focus=move |event| {
                        has_just_moved_on.set_value(false);
                        event_target::<HtmlInputElement>(&event).select();
                    }
                    on:input=on_input
                    on:keydown=move |event| {
                        if event.key() == "Enter" {
                            event.prevent_default();
                            move_on(cell);
                        }
                    }
                />
            </label>
        }
    };
    let row = |side: Side| {
        let cells = size.cells_of(side);
        view! {
            <fieldset class=if side == Side::South { "counts near" } else { "counts far" }>
                <legend>{names.name(side)}</legend>
                <div>{cells.map(count_box).collect_view()}</div>
            </fieldset>
        }
    };
    Side::BOTH.map(row)
}
