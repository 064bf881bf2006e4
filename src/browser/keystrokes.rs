//! A keystroke does one thing, to whatever had the focus when it began. A held key, and the second
//! of a quick pair, press nothing: the rule for [taps](super::taps) holds for keys too.

use super::events::Listener;
use super::taps::{WITHIN_MILLIS, swallow};
use leptos::prelude::window;
use std::cell::RefCell;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, EventTarget, KeyboardEvent};

#[derive(Default)]
struct Stroke {
    key: String,
    /// When the key last went down in earnest.
    time: f64,
    target: Option<EventTarget>,
    is_echo: bool,
}

thread_local! {
    static LATEST: RefCell<Stroke> = RefCell::default();
}

/// Whether the key that is down now is held, or the second of a pair.
pub fn is_echo() -> bool {
    LATEST.with_borrow(|stroke| stroke.is_echo)
}

fn is_within(event: &Event, selector: &str) -> bool {
    let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
    target.is_some_and(|target| target.closest(selector).is_ok_and(|found| found.is_some()))
}

/// Whether the browser would press a control for this key.
fn presses(event: &KeyboardEvent) -> bool {
    let key = event.key();
    key == "Enter" || key == " " && is_within(event, "button, summary, [type=checkbox]")
}

fn begin_stroke(event: KeyboardEvent) {
    LATEST.with_borrow_mut(|stroke| {
        let is_second = event.is_trusted()
            && event.key() == stroke.key
            && event.time_stamp() - stroke.time < WITHIN_MILLIS;
        stroke.is_echo = event.repeat() || is_second && !is_within(&event, "[data-repeats]");
        stroke.key = event.key();
        stroke.target = event.target();
        if !stroke.is_echo {
            stroke.time = event.time_stamp();
        }
    });
    if is_echo() && presses(&event) {
        swallow(&event);
    }
}

/// Browsers press a button at `keypress` or `keyup`, by when the focus may have moved on.
fn end_stroke(event: KeyboardEvent) {
    let has_moved = LATEST.with_borrow(|stroke| stroke.target != event.target());
    if presses(&event) && has_moved {
        swallow(&event);
    }
}

/// Guards the whole page for as long as the listeners are kept.
pub fn guard_keystrokes() -> [Listener; 4] {
    [
        Listener::capturing(&window(), "keydown", begin_stroke),
        Listener::capturing(&window(), "keypress", end_stroke),
        Listener::capturing(&window(), "keyup", end_stroke),
        // A field that has been filled in since is worth another Enter.
        Listener::capturing(&window(), "input", |event: Event| {
            if is_within(&event, "[type=text]") {
                LATEST.with_borrow_mut(|stroke| stroke.key.clear());
            }
        }),
    ]
}
