//! Keeps the keyboard's focus on something useful.

use super::events::Listener;
use super::find;
use leptos::prelude::document;
use std::cell::RefCell;
use std::rc::Rc;
use wasm_bindgen::prelude::*;
use web_sys::{
    Element, FocusEvent, FocusOptions, HtmlElement, MutationObserver, MutationObserverInit,
};

/// Where the focus goes when its element is removed, the best first.
const REFUGES: [&str; 5] =
    ["dialog[open] button", "[data-result]", ".act [data-move]", ".say .button", "main"];

pub fn focus(element: &HtmlElement) {
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    let _ = element.focus_with_options(&options);
}

/// Whenever the focused element is removed from `root`, moves the focus to the best that is left.
pub fn rescue_lost_focus(root: &Element) -> Option<Listener> {
    let focused = Rc::new(RefCell::new(None::<Element>));
    let last = focused.clone();
    let check = Closure::<dyn Fn()>::new(move || {
        let was_removed = last.borrow_mut().take_if(|element| !element.is_connected()).is_some();
        let is_lost = || document().active_element().is_none_or(|now| now.tag_name() == "BODY");
        if was_removed && is_lost() {
            REFUGES.into_iter().find_map(find).inspect(focus);
        }
    });
    let options = MutationObserverInit::new();
    options.set_child_list(true);
    options.set_subtree(true);
    let observer = MutationObserver::new(check.into_js_value().unchecked_ref()).ok()?;
    observer.observe_with_options(root, &options).ok()?;
    Some(Listener::new(root, "focusin", move |event: FocusEvent| {
        focused.replace(event.target().and_then(|target| target.dyn_into().ok()));
    }))
}
