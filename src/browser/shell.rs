//! The conversation with `boot.js`, which looks after updates, caching and installing.

use leptos::prelude::{document, window};
use strum::IntoStaticStr;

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
