//! One rule for every control: the second half of a double tap does nothing.
//!
//! A control that is meant to be pressed again and again, such as a stepper, has `data-repeats`.
//! A script's click is never the second of a pair, however soon it follows another.

use super::events::Listener;
use leptos::prelude::window;
use std::cell::RefCell;
use std::rc::Rc;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlInputElement, MouseEvent, PointerEvent};

/// A press this many milliseconds and pixels from the last one is its echo.
pub(super) const WITHIN_MILLIS: f64 = 350.0;
const WITHIN_PIXELS: f64 = 30.0;

struct Press {
    time: f64,
    place: (f64, f64),
    repeater: Option<Element>,
}

impl Press {
    fn of(event: &MouseEvent) -> Self {
        let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
        let repeats = "[data-repeats], input:is([type=text], [type=range])";
        Self {
            time: event.time_stamp(),
            place: (event.client_x().into(), event.client_y().into()),
            repeater: target.and_then(|target| target.closest(repeats).ok()?),
        }
    }

    fn echoes(&self, first: &Self) -> bool {
        let distance = (self.place.0 - first.place.0).hypot(self.place.1 - first.place.1);
        let is_meant = self.repeater.is_some() && self.repeater == first.repeater;
        self.time - first.time < WITHIN_MILLIS && distance < WITHIN_PIXELS && !is_meant
    }
}

#[derive(Default)]
struct Guard {
    last: Option<Press>,
    by_touch: bool,
    /// Whether the press that is down now is an echo.
    is_echo: bool,
}

impl Guard {
    fn press(&mut self, event: &MouseEvent, may_be_second: bool) {
        let press = Press::of(event);
        self.is_echo = may_be_second && self.last.as_ref().is_some_and(|last| press.echoes(last));
        if !self.is_echo {
            self.last = Some(press);
        }
    }
}

pub(super) fn swallow(event: &Event) {
    event.prevent_default();
    event.stop_propagation();
}

/// Guards the whole page for as long as the listeners are kept.
pub fn ignore_second_taps() -> [Listener; 4] {
    let guard = Rc::new(RefCell::new(Guard::default()));
    let (on_pointer, on_touch, on_mouse) = (guard.clone(), guard.clone(), guard.clone());
    [
        Listener::capturing(&window(), "pointerdown", move |event: PointerEvent| {
            let mut guard = on_pointer.borrow_mut();
            (guard.by_touch, guard.is_echo) = (event.pointer_type() != "mouse", false);
            if guard.by_touch {
                guard.press(&event, true);
            }
            if guard.is_echo {
                swallow(&event);
            }
        }),
        // A slider follows the touch itself, whatever becomes of the pointer's events.
        Listener::capturing(&window(), "touchstart", move |event: Event| {
            let is_on_field = event.target().is_some_and(|it| it.has_type::<HtmlInputElement>());
            if is_on_field && on_touch.borrow().is_echo {
                swallow(&event);
            }
        }),
        // Only `mousedown` counts a mouse's clicks.
        Listener::capturing(&window(), "mousedown", move |event: MouseEvent| {
            let mut guard = on_mouse.borrow_mut();
            if !guard.by_touch {
                guard.press(&event, event.detail() > 1);
            }
            if guard.is_echo {
                swallow(&event);
            }
        }),
        // A click by key or by script has no count, and no press behind it.
        Listener::capturing(&window(), "click", move |event: MouseEvent| {
            if event.detail() > 0 && guard.borrow().is_echo {
                swallow(&event);
            }
        }),
    ]
}
