//! Fingers, mice and keys on the board: which cell is pressed, and which is only looked at.

use crate::browser::events::Timer;
use crate::rules::sowing::Cell;
use leptos::prelude::*;
use web_sys::{FocusEvent, MouseEvent, PointerEvent};

/// A finger that rests on a pit this many milliseconds is looking, not playing.
const HOLD: u32 = 380;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Handling {
    /// A tap presses a pit, and a resting finger looks at it.
    #[default]
    Tap,
    /// A pit is pressed the moment that it is touched.
    Touch,
    /// Every cell can be pressed, again and again.
    Edit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    Press {
        cell: Cell,
        by_finger: bool,
    },
    /// The cell under the mouse, the focus or a resting finger.
    Look(Option<Cell>),
    /// A finger that was looking at this cell has lifted.
    Release(Cell),
}

#[derive(Clone, Copy)]
pub struct Pointers {
    handling: Handling,
    on_gesture: Callback<Gesture>,
    /// The pit under a finger.
    touched: RwSignal<Option<Cell>>,
    by_finger: StoredValue<bool>,
    /// Whether the latest touch was a look. Only the next press clears it, since iOS sends a
    /// click, and a mouse's events, after a long press.
    was_held: StoredValue<bool>,
}

impl Pointers {
    pub fn new(handling: Handling, on_gesture: Callback<Gesture>) -> Self {
        let (touched, was_held) = (RwSignal::new(None), StoredValue::new(false));
        Effect::new(move |_| {
            let cell = touched.get().filter(|_| handling == Handling::Tap)?;
            Some(Timer::new(HOLD, move || {
                was_held.set_value(true);
                on_gesture.run(Gesture::Look(Some(cell)));
            }))
        });
        Self { handling, on_gesture, touched, by_finger: StoredValue::new(false), was_held }
    }

    fn press(self, cell: Cell, by_finger: bool) {
        self.on_gesture.run(Gesture::Press { cell, by_finger });
    }

    pub fn enter(self, cell: Cell, event: &PointerEvent) {
        if event.pointer_type() != "touch" {
            self.on_gesture.run(Gesture::Look(Some(cell)));
        }
    }

    pub fn focus(self, cell: Cell, event: &FocusEvent) {
        if event_target::<web_sys::Element>(event).matches(":focus-visible") == Ok(true) {
            self.on_gesture.run(Gesture::Look(Some(cell)));
        }
    }

    pub fn leave(self) {
        self.touched.try_set(None);
        self.blur();
    }

    /// The page may be going, and its signals with it.
    pub fn blur(self) {
        self.on_gesture.try_run(Gesture::Look(None));
    }

    pub fn pointer_down(self, cell: Cell, event: &PointerEvent) {
        let by_finger = event.pointer_type() != "mouse";
        self.by_finger.set_value(by_finger);
        self.was_held.set_value(false);
        self.touched.set(by_finger.then_some(cell));
        if by_finger && self.handling == Handling::Touch {
            self.press(cell, true);
        }
    }

    /// A mouse's press is taken from here, where the second of a double click has been removed.
    pub fn mouse_down(self, cell: Cell, event: &MouseEvent) {
        if self.handling == Handling::Touch && !self.by_finger.get_value() && event.button() == 0 {
            self.press(cell, false);
        }
    }

    pub fn pointer_up(self, cell: Cell) {
        self.touched.set(None);
        if self.was_held.get_value() {
            self.on_gesture.run(Gesture::Release(cell));
        }
    }

    pub fn click(self, cell: Cell, event: &MouseEvent) {
        let by_pointer = event.detail() > 0;
        if !(by_pointer && (self.handling == Handling::Touch || self.was_held.get_value())) {
            self.leave();
            self.press(cell, by_pointer && self.by_finger.get_value());
        }
    }
}
