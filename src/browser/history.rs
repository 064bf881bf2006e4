//! The address bar. Each entry of the history also remembers its game, so that reload and Back
//! find it again even when nothing can be saved.

use super::events::Timer;
use leptos::prelude::window;
use std::cell::RefCell;
use wasm_bindgen::JsValue;

thread_local! {
    static RETRY: RefCell<Option<Timer>> = const { RefCell::new(None) };
}

pub fn fragment() -> String {
    window().location().hash().unwrap_or_default()
}

/// What the current entry remembers.
pub fn memory() -> Option<String> {
    window().history().ok()?.state().ok()?.as_string()
}

/// The whole URL of a fragment, without whatever query the page was opened with.
pub fn url(fragment: &str) -> String {
    let location = window().location();
    location.origin().unwrap_or_default() + &location.pathname().unwrap_or_default() + fragment
}

/// Drops a rewrite that is still waiting, because its entry has been left.
pub fn moved_on() {
    RETRY.take();
}

pub fn push(to: &str, memory: Option<&str>) {
    if let Ok(history) = window().history() {
        let _ = history.push_state_with_url(&JsValue::from(memory), "", Some(to));
    }
    if fragment() != to {
        let _ = window().location().set_hash(to);
    }
}

/// Rewrites the current entry. Browsers ration this, so a refused rewrite is tried again.
pub fn replace(to: String, memory: Option<String>) {
    if let Ok(history) = window().history() {
        let _ = history.replace_state_with_url(&JsValue::from(memory.as_deref()), "", Some(&to));
    }
    let refused = fragment() != to;
    RETRY.set(refused.then(|| Timer::new(500, move || replace(to.clone(), memory.clone()))));
}
