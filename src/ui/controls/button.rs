//! Buttons, and links that look like them.

use super::{Glyph, Icon};
use leptos::prelude::*;

#[component]
pub fn Button(
    #[prop(into)] label: Signal<String>,
    #[prop(optional)] icon: Option<Icon>,
    /// Its look, from `button.css`: `primary`, `quiet`, `bare` and so on.
    #[prop(optional)]
    class: &'static str,
    /// It stays focusable meanwhile, so that using it up never drops the focus.
    #[prop(into, optional)]
    disabled: Option<Signal<bool>>,
    #[prop(into, optional)] pressed: Option<Signal<bool>>,
    /// Whether quick taps all count, as they do on a stepper.
    #[prop(optional)]
    repeats: bool,
    #[prop(into)] on_press: Callback<()>,
    /// Anything that follows the label.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let is_disabled = move || disabled.is_some_and(|disabled| disabled.get());
    view! {
        <button
            type="button"
            class=format!("button {class}")
            aria-disabled=move || is_disabled().then_some("true")
            aria-pressed=move || pressed.map(|pressed| if pressed.get() { "true" } else { "false" })
            data-repeats=repeats
            on:click=move |_| {
                if !is_disabled() {
                    on_press.run(());
                }
            }
        >
            {icon.map(|icon| view! { <Glyph icon /> })}
            <span class="label">{move || label.get()}</span>
            {children.map(|children| children())}
        </button>
    }
}

#[component]
pub fn LinkButton(
    label: String,
    #[prop(into)] href: String,
    #[prop(optional)] icon: Option<Icon>,
    #[prop(optional)] class: &'static str,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    view! {
        <a class=format!("button {class}") href=href>
            {icon.map(|icon| view! { <Glyph icon /> })}
            <span class="label">{label}</span>
            {children.map(|children| children())}
        </a>
    }
}

/// Asks for a file of the device.
#[component]
pub fn FileButton(
    label: String,
    #[prop(optional)] accept: Option<&'static str>,
    on_file: Callback<web_sys::File>,
) -> impl IntoView {
    let on_change = move |event: web_sys::Event| {
        let input = event_target::<web_sys::HtmlInputElement>(&event);
        if let Some(file) = input.files().and_then(|files| files.get(0)) {
            on_file.run(file);
        }
        // So that the same file can be chosen again.
        input.set_value("");
    };
    view! {
        <label class="button">
            <Glyph icon=Icon::Share />
            {label}
            <input type="file" accept=accept on:change=on_change />
        </label>
    }
}
