//! Form fields.

use super::{Button, Icon, group, span, words};
use crate::ui::reactive::{Kept, all, text};
use leptos::prelude::*;
use std::ops::RangeInclusive;
use std::rc::Rc;
use std::sync::Arc;

type Reading<T> = Arc<dyn Fn() -> T + Send + Sync>;

/// A labelled radio button or checkbox.
fn tick(
    kind: &'static str,
    name: &str,
    label: AnyView,
    is_on: Reading<bool>,
    set: Box<dyn Fn(bool)>,
) -> AnyView {
    view! {
        <label class=kind>
            <input
                type=kind
                name=name.to_owned()
                prop:checked=move || is_on()
                on:change=move |event| set(event_target_checked(&event))
            />
            {label}
        </label>
    }
    .into_any()
}

pub fn checkbox(
    label: &str,
    is_on: impl Fn() -> bool + Kept,
    set: impl Fn(bool) + 'static,
) -> AnyView {
    tick("checkbox", label, span("label", words(label)), Arc::new(is_on), Box::new(set))
}

/// One of a few values, as a row of radio buttons.
pub fn choices<T: Copy + PartialEq + Kept>(
    legend: &'static str,
    options: impl IntoIterator<Item = (T, String)>,
    chosen: impl Fn() -> T + Kept,
    choose: impl Fn(T) + 'static,
) -> AnyView {
    fn plain(
        legend: &'static str,
        labels: Vec<String>,
        chosen: &Reading<Option<usize>>,
        choose: &Rc<dyn Fn(usize)>,
    ) -> AnyView {
        let radio = |(index, label): (usize, String)| {
            let (chosen, choose) = (chosen.clone(), choose.clone());
            let is_on = Arc::new(move || chosen() == Some(index));
            tick(
                "radio",
                legend,
                span("label", words(label)),
                is_on,
                Box::new(move |_| choose(index)),
            )
        };
        let radios = group("choices", [all(labels.into_iter().enumerate().map(radio))]);
        view! { <fieldset><legend>{legend}</legend> {radios}</fieldset> }.into_any()
    }
    let (values, labels): (Vec<T>, Vec<String>) = options.into_iter().unzip();
    let known = values.clone();
    let place: Reading<_> = Arc::new(move || known.iter().position(|&value| value == chosen()));
    plain(legend, labels, &place, &(Rc::new(move |index: usize| choose(values[index])) as Rc<_>))
}

/// One of many texts.
pub fn select(
    label: &'static str,
    options: Vec<String>,
    chosen: &str,
    choose: Callback<String>,
) -> AnyView {
    let option = |name: String| {
        let selected = name == chosen;
        view! { <option selected=selected>{name}</option> }.into_any()
    };
    view! {
        <label class="field">
            <span>{label}</span>
            <select on:change=move |event| choose.run(event_target_value(&event))>
                {all(options.into_iter().map(option))}
            </select>
        </label>
    }
    .into_any()
}

/// `enter` runs when the Enter key is pressed in it.
pub fn text_field(label: &'static str, value: RwSignal<String>, enter: Callback<()>) -> AnyView {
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
                        enter.run(());
                    }
                }
            />
        </label>
    }
    .into_any()
}

/// A number between a minus and a plus. `what` completes "Fewer …" and "More …".
pub fn stepper(what: &str, value: RwSignal<u8>, range: RangeInclusive<u8>) -> AnyView {
    let step = |label: &str, icon: Icon, by: i8, limit: u8| {
        Button::new(&format!("{label} {what}"))
            .icon(icon)
            .class("bare round")
            .enabled(move || value.get() != limit)
            .click(move || value.update(|value| *value = value.saturating_add_signed(by)))
    };
    let number =
        view! { <b aria-live="polite">{text(move || value.get().to_string())}</b> }.into_any();
    let (fewer, more) =
        (step("Fewer", Icon::Minus, -1, *range.start()), step("More", Icon::Plus, 1, *range.end()));
    group("stepper", [fewer, number, more])
}
