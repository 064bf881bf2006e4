//! The address bar, and the text that each entry of the history keeps.

use leptos::prelude::window;
use wasm_bindgen::JsValue;

pub fn fragment() -> String {
    window().location().hash().unwrap_or_default()
}

/// What the current entry keeps.
pub fn state() -> Option<String> {
    window().history().ok()?.state().ok()?.as_string()
}

/// The whole URL of a fragment, without whatever query the page was opened with.
pub fn url(fragment: &str) -> String {
    let location = window().location();
    location.origin().unwrap_or_default() + &location.pathname().unwrap_or_default() + fragment
}

pub fn push(to: &str, state: &str) {
    if let Ok(history) = window().history() {
        let _ = history.push_state_with_url(&JsValue::from(state), "", Some(to));
    }
    if fragment() != to {
        let _ = window().location().set_hash(to);
    }
}

/// Rewrites the current entry, and returns whether that worked: browsers ration it.
pub fn replace(to: &str, state: &str) -> bool {
    if let Ok(history) = window().history() {
        // An empty address would mean "as it is", which is also what is wanted.
        let _ = history.replace_state_with_url(&JsValue::from(state), "", Some(to));
    }
    fragment() == to
}

/// Goes back for −1 and forward for 1.
pub fn step(by: i32) {
    if let Ok(history) = window().history() {
        let _ = history.go_with_delta(by);
    }
}
