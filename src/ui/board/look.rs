//! Which pit the player is looking at, by hovering, focusing or holding it.

use crate::browser::events::Timer;
use crate::rules::mancala::Cell;
use crate::ui::reactive::hold;
use leptos::prelude::*;

/// A finger that rests on a pit this many milliseconds is looking, not playing.
const HOLD: u32 = 380;

#[derive(Clone, Copy)]
pub struct Look {
    pub at: RwSignal<Option<Cell>>,
    /// The pit under a finger.
    pub touched: RwSignal<Option<Cell>>,
    /// Whether the latest touch lasted long enough to show a preview.
    pub was_held: StoredValue<bool>,
}

impl Look {
    pub fn new() -> Self {
        let look = Self {
            at: RwSignal::new(None),
            touched: RwSignal::new(None),
            was_held: StoredValue::new(false),
        };
        hold(move || {
            let cell = look.touched.get()?;
            Some(Timer::new(HOLD, move || {
                look.at.set(Some(cell));
                look.was_held.set_value(true);
            }))
        });
        look
    }

    pub fn end(self) {
        self.at.try_set(None);
        self.touched.try_set(None);
    }
}
