//! Thin wrappers round what the browser offers.

pub mod awake;
pub mod events;
pub mod files;
pub mod focus;
pub mod history;
pub mod jobs;
pub mod keystrokes;
pub mod relay;
pub mod share;
pub mod shell;
pub mod sound;
pub mod storage;
pub mod taps;
pub mod worker;

use crate::date::Date;
use crate::random::Random;
use leptos::prelude::{document, window};
use wasm_bindgen::prelude::*;
use web_sys::HtmlElement;

#[wasm_bindgen]
extern "C" {
    /// Milliseconds on a steady clock, in the page or in the worker.
    #[wasm_bindgen(js_namespace = performance)]
    pub fn now() -> f64;

    /// The time at which that clock read 0.
    #[wasm_bindgen(thread_local_v2, js_namespace = performance, js_name = timeOrigin)]
    static TIME_ORIGIN: f64;

    #[wasm_bindgen(js_namespace = console, js_name = error)]
    fn log_error(message: &str);
}

/// Milliseconds since 1970, on a clock that never jumps while the page is open.
pub fn steady_time() -> f64 {
    TIME_ORIGIN.with(|origin| origin + now())
}

/// A panic is logged, and then traps. `boot.js` sees the trap and offers a reload.
pub fn log_panics() {
    std::panic::set_hook(Box::new(|panic| log_error(&panic.to_string())));
}

/// Milliseconds since 1970.
pub fn time() -> u64 {
    js_sys::Date::now() as u64
}

/// The date of a moment where the player is now.
pub fn date_at(time: u64) -> Date {
    let moment = js_sys::Date::new(&JsValue::from_f64(time as f64));
    Date::new(moment.get_full_year(), moment.get_month() + 1, moment.get_date())
        .unwrap_or(Date::FIRST)
}

pub fn today() -> Date {
    date_at(time())
}

/// The system's own randomness.
pub struct Entropy;

impl Random for Entropy {
    fn bits(&mut self) -> u64 {
        getrandom::u64().expect("every browser that runs wasm has crypto.getRandomValues")
    }
}

/// A name for a game that no other will have.
pub fn fresh_id() -> String {
    (0..10).filter_map(|_| char::from_digit(Entropy.below(36) as u32, 36)).collect()
}

pub fn fresh_bytes<const N: usize>() -> [u8; N] {
    std::array::from_fn(|_| Entropy.bits() as u8)
}

pub fn prefers_still() -> bool {
    let query = window().match_media("(prefers-reduced-motion: reduce)");
    query.ok().flatten().is_some_and(|query| query.matches())
}

/// Whether an object has a property, for features that not every browser has.
fn has(object: &JsValue, name: &str) -> bool {
    js_sys::Reflect::get(object, &name.into()).is_ok_and(|value| value.is_truthy())
}

pub fn find(selector: &str) -> Option<HtmlElement> {
    document().query_selector(selector).ok()??.dyn_into().ok()
}
