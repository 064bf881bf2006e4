//! Buttons, and links that look like them.

use super::{Icon, span, words};
use crate::ui::reactive::{Kept, attribute, flag, nothing};
use leptos::prelude::*;
use std::sync::Arc;

type Condition = Arc<dyn Fn() -> bool + Send + Sync>;

pub struct Button {
    label: AnyView,
    icon: AnyView,
    class: &'static str,
    enabled: Option<Condition>,
    pressed: Option<Condition>,
}

impl Button {
    pub fn new(label: &str) -> Self {
        Self::showing(span("label", words(label)))
    }

    pub fn showing(label: AnyView) -> Self {
        Self { label, icon: nothing(), class: "", enabled: None, pressed: None }
    }

    pub fn icon(self, icon: Icon) -> Self {
        Self { icon: icon.view(), ..self }
    }

    pub fn class(self, class: &'static str) -> Self {
        Self { class, ..self }
    }

    /// A button that is not enabled stays focusable, so that using it up never drops the focus.
    pub fn enabled(self, enabled: impl Fn() -> bool + Kept) -> Self {
        Self { enabled: Some(Arc::new(enabled)), ..self }
    }

    pub fn pressed(self, pressed: impl Fn() -> bool + Kept) -> Self {
        Self { pressed: Some(Arc::new(pressed)), ..self }
    }

    pub fn click(self, act: impl Fn() + 'static) -> AnyView {
        self.boxed(Box::new(act))
    }

    fn boxed(self, act: Box<dyn Fn()>) -> AnyView {
        let Self { label, icon, class, enabled, pressed } = self;
        let is_enabled = move || enabled.as_ref().is_none_or(|enabled| enabled());
        let may_act = is_enabled.clone();
        view! {
            <button
                type="button"
                class=format!("button {class}")
                aria-disabled=flag(move || !is_enabled())
                aria-pressed=attribute(move || pressed.as_ref().map(|pressed| pressed().to_string()))
                on:click=move |_| {
                    if may_act() {
                        act();
                    }
                }
            >
                {icon}
                {label}
            </button>
        }
        .into_any()
    }

    pub fn link(self, address: &str) -> AnyView {
        let Self { label, icon, class, .. } = self;
        view! { <a class=format!("button {class}") href=address.to_owned()>{icon} {label}</a> }
            .into_any()
    }
}
