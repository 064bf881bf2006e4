//! Typing a count into the pit or the home that has the focus. The focus moves only when told to.

use crate::browser::find;
use crate::rules::sowing::{Board, Cell};
use leptos::prelude::*;
use web_sys::{Element, KeyboardEvent};

#[derive(Clone, Copy)]
pub struct Keypad {
    board: RwSignal<Board>,
    on_count: Callback<(Cell, u8)>,
    /// Whether the next digit replaces the count, and does not follow it.
    is_afresh: StoredValue<bool>,
}

impl Keypad {
    pub fn new(board: RwSignal<Board>, on_count: Callback<(Cell, u8)>) -> Self {
        Self { board, on_count, is_afresh: StoredValue::new(true) }
    }

    pub fn start_afresh(self) {
        self.is_afresh.set_value(true);
    }

    /// Puts the focus on the cell of this number. After the last comes the button that ends the work.
    pub fn choose(self, number: usize) {
        let next = find(&format!("[data-cell='{number}']")).or_else(|| find(".say .primary"));
        let _ = next.map(|next| next.focus());
        self.start_afresh();
    }

    fn press(self, number: usize, key: &str) -> Option<()> {
        let board = self.board.get_untracked();
        let cell = board.size().cells().nth(number)?;
        let count = board.stones(cell);
        let typed = match key {
            " " | "," | "Enter" => {
                self.choose(number + 1);
                return Some(());
            }
            "+" => count + 1,
            "-" => count.saturating_sub(1),
            "Backspace" => count / 10,
            "Delete" => 0,
            digit if self.is_afresh.get_value() => digit.parse().ok()?,
            digit => count.saturating_mul(10).saturating_add(digit.parse().ok()?),
        };
        self.is_afresh.set_value(matches!(key, "+" | "-"));
        self.on_count.run((cell, typed));
        Some(())
    }

    pub fn hear(self, event: &KeyboardEvent) {
        let number = event_target::<Element>(event).get_attribute("data-cell");
        let is_plain = !event.ctrl_key() && !event.meta_key() && !event.alt_key();
        let number = number.and_then(|number| number.parse().ok()).filter(|_| is_plain);
        if number.and_then(|number| self.press(number, &event.key())).is_some() {
            event.prevent_default();
        }
    }
}
