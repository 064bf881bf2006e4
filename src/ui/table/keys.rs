//! Keyboard shortcuts.

use crate::browser::events::Listener;
use crate::browser::find;
use crate::session::settings::Switch;
use crate::ui::app::app;
use crate::ui::reactive::hold;
use leptos::prelude::*;
use std::rc::Rc;
use web_sys::KeyboardEvent;

/// The key's name in lower case, with `shift+` before an arrow and `ctrl+` before anything.
fn name(event: &KeyboardEvent) -> Option<String> {
    let key = event.key().to_ascii_lowercase();
    let typing =
        find("dialog[open], input:is([type=text], [type=range], [type=radio]):focus, select:focus");
    if typing.is_some() || event.alt_key() || event.default_prevented() {
        None
    } else if event.ctrl_key() || event.meta_key() {
        Some(format!("ctrl+{}{key}", if event.shift_key() { "shift+" } else { "" }))
    } else if key.len() > 1 {
        Some(if event.shift_key() { format!("shift+{key}") } else { key })
    } else {
        app().settings.get_untracked().is_on(Switch::Keys).then_some(key)
    }
}

/// Listens for as long as the view lasts. `handle` returns whether the key was its own.
pub fn on_keys(handle: impl Fn(&str) -> bool + 'static) {
    fn boxed(handle: Rc<dyn Fn(&str) -> bool>) {
        hold(move || {
            let handle = handle.clone();
            Listener::new(&window(), "keydown", move |event: KeyboardEvent| {
                if name(&event).is_some_and(|key| handle(&key)) {
                    event.prevent_default();
                }
            })
        });
    }
    boxed(Rc::new(handle));
}
