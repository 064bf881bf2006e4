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

/// Where the focus goes when its element has gone, the best first.
const REFUGES: [&str; 5] = [
    "dialog[open] button",
    "[data-result]:not([hidden])",
    ".act [data-move]",
    ".say .button",
    "main:not([hidden])",
];

pub fn focus(element: &HtmlElement) {
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    let _ = element.focus_with_options(&options);
}

fn is_gone(element: &Element) -> bool {
    !element.is_connected()
        || element.closest("[hidden], [inert]").is_ok_and(|hidden| hidden.is_some())
}

/// Whenever the focused element is removed or hidden, moves the focus to the best that is left.
pub fn rescue_lost_focus(root: &Element) -> Option<Listener> {
    let focused = Rc::new(RefCell::new(None::<Element>));
    let last = focused.clone();
    let check = Closure::<dyn Fn()>::new(move || {
        let has_gone = last.borrow_mut().take_if(|element| is_gone(element)).is_some();
        let is_nowhere = |now: Element| now.tag_name() == "BODY" || is_gone(&now);
        if has_gone && document().active_element().is_none_or(is_nowhere) {
            REFUGES.into_iter().find_map(find).inspect(focus);
        }
    });
    let options = MutationObserverInit::new();
    options.set_child_list(true);
    options.set_subtree(true);
    options.set_attribute_filter(&js_sys::Array::of2(&"hidden".into(), &"inert".into()));
    let observer = MutationObserver::new(check.into_js_value().unchecked_ref()).ok()?;
    observer.observe_with_options(root, &options).ok()?;
    Some(Listener::new(root, "focusin", move |event: FocusEvent| {
        focused.replace(event.target().and_then(|target| target.dyn_into().ok()));
    }))
}
