//! The conversation with `boot.js`, which looks after languages, updates, caching and installing.

use super::find;
use leptos::prelude::{document, window};
use strum::IntoStaticStr;
use web_sys::Element;

/// The event by which it says that a flag has changed.
pub const CHANGED: &str = "pegs:shell";

/// What it marks on the root element.
#[derive(Clone, Copy, IntoStaticStr)]
#[strum(serialize_all = "kebab-case", prefix = "data-")]
pub enum Flag {
    Update,
    Cached,
    JustCached,
    Installable,
    IosTab,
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
    /// Fetch the language that [`choose_language`] names.
    Language,
}

pub fn has(flag: Flag) -> bool {
    document().document_element().is_some_and(|root| root.has_attribute(flag.into()))
}

pub fn ask(action: Action) {
    if let Ok(event) = web_sys::Event::new(action.into()) {
        let _ = window().dispatch_event(&event);
    }
}

/// The tag of the language that it has fetched.
pub fn language() -> String {
    document().document_element().and_then(|root| root.get_attribute("lang")).unwrap_or_default()
}

/// The catalogue of that language.
pub fn words() -> String {
    find("#words").and_then(|holder| holder.text_content()).unwrap_or_default()
}

/// The tag of each language that `index.html` lists, and its own name for itself.
pub fn languages() -> Vec<(String, String)> {
    let first = find("#languages").and_then(|list| list.first_element_child());
    let options = std::iter::successors(first, Element::next_element_sibling);
    options.filter_map(|option| option.get_attribute("value").zip(option.text_content())).collect()
}

/// A tag that it does not list leaves the choice to the browser.
pub fn choose_language(tag: &str) {
    let _ = document().document_element().map(|root| root.set_attribute("data-language", tag));
    ask(Action::Language);
}
