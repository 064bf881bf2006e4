//! The conversation with the page's scripts. `screens.js` has the screens that need no wasm,
//! `shell.js` fetches the words, and `offline.js` looks after updates, caching and installing.

use super::find;
use leptos::prelude::{document, window};
use strum::IntoStaticStr;
use wasm_bindgen::prelude::*;
use web_sys::{Element, Worker};

#[wasm_bindgen(raw_module = "./screens.js")]
extern "C" {
    /// The home page's own markup, which is on show from now on.
    #[wasm_bindgen(js_name = showHome)]
    pub fn show_home() -> Element;

    /// Says that this page's code could not be had, and offers the way out.
    #[wasm_bindgen(js_name = showNotFetched)]
    pub fn show_not_fetched();

    #[wasm_bindgen(js_name = startWaiting)]
    fn start_waiting();

    #[wasm_bindgen(js_name = stopWaiting)]
    fn stop_waiting();
}

#[wasm_bindgen(raw_module = "./shell.js")]
extern "C" {
    /// For when a file is missing: raises [`Flag::Update`] if the host has replaced this release.
    #[wasm_bindgen(js_name = lookForNewRelease)]
    pub fn look_for_new_release();

    #[wasm_bindgen(catch, js_name = startWorker)]
    pub fn start_worker() -> Result<Worker, JsValue>;

    /// The catalogue of the [`language`] in use.
    pub fn words() -> String;

    /// Fetches a language. A tag that the site lacks leaves the choice to the browser.
    #[wasm_bindgen(js_name = chooseLanguage)]
    pub fn choose_language(tag: &str);
}

/// The waiting screen is on show for as long as any of these lasts.
#[must_use]
pub struct Waiting(());

impl Waiting {
    pub fn start() -> Self {
        start_waiting();
        Self(())
    }
}

impl Drop for Waiting {
    fn drop(&mut self) {
        stop_waiting();
    }
}

/// The event by which they say that a flag has changed.
pub const CHANGED: &str = "pegs:shell";

/// What they mark on the root element.
#[derive(Clone, Copy, IntoStaticStr)]
#[strum(serialize_all = "kebab-case", prefix = "data-")]
pub enum Flag {
    Update,
    Cached,
    JustCached,
    Installable,
    IosTab,
    Installed,
    /// The language that was last asked for could not be had.
    LanguageFailed,
}

#[derive(Clone, Copy, IntoStaticStr)]
#[strum(serialize_all = "lowercase", prefix = "pegs:")]
pub enum Action {
    Update,
    Install,
    /// Make sure that the whole app is cached.
    Check,
}

pub fn has(flag: Flag) -> bool {
    document().document_element().is_some_and(|root| root.has_attribute(flag.into()))
}

pub fn ask(action: Action) {
    if let Ok(event) = web_sys::Event::new(action.into()) {
        let _ = window().dispatch_event(&event);
    }
}

/// The tag of the language that has been fetched.
pub fn language() -> String {
    document().document_element().and_then(|root| root.get_attribute("lang")).unwrap_or_default()
}

/// The tag of each language that the page lists, and its own name for itself.
pub fn languages() -> Vec<(String, String)> {
    let first = find("#languages").and_then(|list| list.first_element_child());
    let options = std::iter::successors(first, Element::next_element_sibling);
    options.filter_map(|option| option.get_attribute("value").zip(option.text_content())).collect()
}
