//! Form fields.

use super::{Button, Icon};
use crate::words::t;
use leptos::prelude::*;
use std::ops::RangeInclusive;

#[component]
pub fn Toggle(
    label: String,
    #[prop(into)] is_on: Signal<bool>,
    #[prop(into)] on_change: Callback<bool>,
) -> impl IntoView {
    view! {
        <label class="checkbox">
            <input
                type="checkbox"
                prop:checked=move || is_on.get()
                on:change=move |event| on_change.run(event_target_checked(&event))
            />
            <span class="label">{label}</span>
        </label>
    }
}

/// One of a set of values that a field offers.
pub struct Choice {
    label: String,
    is_chosen: Signal<bool>,
    choose: Callback<()>,
}

/// The options of a [`Choices`]: these values, each under its label.
pub fn options<T: Copy + PartialEq + Send + Sync + 'static>(
    values: impl IntoIterator<Item = (T, String)>,
    chosen: impl Fn() -> T + Copy + Send + Sync + 'static,
    choose: impl Fn(T) + Copy + Send + Sync + 'static,
) -> Vec<Choice> {
    let option = |(value, label)| Choice {
        label,
        is_chosen: Signal::derive(move || chosen() == value),
        choose: Callback::new(move |()| choose(value)),
    };
    values.into_iter().map(option).collect()
}

/// One of a few values, as a row of radio buttons.
#[component]
pub fn Choices(legend: String, options: Vec<Choice>) -> impl IntoView {
    let radio = |Choice { label, is_chosen, choose }| {
        view! {
            <label class="radio">
                <input type="radio" name=legend.clone() prop:checked=move || is_chosen.get() on:change=move |_| choose.run(()) />
                <span class="label">{label}</span>
            </label>
        }
    };
    let radios = options.into_iter().map(radio).collect_view();
    view! {
        <fieldset class="choices">
            <legend>{legend}</legend>
            <div>{radios}</div>
        </fieldset>
    }
}

#[component]
pub fn TextField(
    label: String,
    value: RwSignal<String>,
    #[prop(into)] on_enter: Callback<()>,
) -> impl IntoView {
    view! {
        <label class="field">
            <span>{label}</span>
            <input
                type="text"
                dir="auto"
                autocomplete="off"
                spellcheck="false"
                prop:value=move || value.get()
                on:input=move |event| value.set(event_target_value(&event))
                on:keydown=move |event| {
                    if event.key() == "Enter" && !event.is_composing() {
                        event.prevent_default();
                        on_enter.run(());
                    }
                }
            />
        </label>
    }
}

/// A number between a minus and a plus.
#[component]
pub fn Stepper(
    #[prop(optional)] label: Option<String>,
    /// Completes "Fewer …" and "More …".
    what: String,
    value: RwSignal<u8>,
    range: RangeInclusive<u8>,
) -> impl IntoView {
    let (least, most) = range.into_inner();
    view! {
        <div class="stepper">
            {label.map(|label| view! { <p>{label}</p> })}
            <Button
                label=t!("fewer", what = what)
                icon=Icon::Minus
                class="bare round"
                repeats=true
                disabled=move || value.get() <= least
                on_press=move || *value.write() -= 1
            />
            <b aria-live="polite">{move || value.get()}</b>
            <Button
                label=t!("more", what = what)
                icon=Icon::Plus
                class="bare round"
                repeats=true
                disabled=move || most <= value.get()
                on_press=move || *value.write() += 1
            />
        </div>
    }
}
