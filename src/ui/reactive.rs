//! A few reactive building blocks. Each boxes its closure at once, so that the bundle holds one
//! copy of Leptos's machinery instead of one for every use.

use crate::browser;
use leptos::either::Either;
use leptos::prelude::*;
use std::any::Any;

/// A closure that views may keep.
pub trait Kept: Send + Sync + 'static {}
impl<T: Send + Sync + 'static> Kept for T {}

type Source<T> = Box<dyn Fn() -> T + Send + Sync>;

/// A value that is computed again when what it reads changes, and tells only of real changes.
pub fn memo<T: PartialEq + Kept>(compute: impl Fn() -> T + Kept) -> Memo<T> {
    fn boxed<T: PartialEq + Kept>(compute: Source<T>) -> Memo<T> {
        Memo::new(move |_| compute())
    }
    boxed(Box::new(compute))
}

/// Text that follows its source.
pub fn text(source: impl Fn() -> String + Kept) -> AnyView {
    fn boxed(source: Source<String>) -> AnyView {
        source.into_any()
    }
    boxed(Box::new(source))
}

/// An attribute that follows its source, and is left out when there is no value.
pub fn attribute(source: impl Fn() -> Option<String> + Kept) -> Source<Option<String>> {
    Box::new(source)
}

/// An attribute that is "true" or left out.
pub fn flag(source: impl Fn() -> bool + Kept) -> Source<Option<String>> {
    attribute(move || source().then(|| "true".to_owned()))
}

/// A view that is built afresh whenever what it reads changes. If that takes the focused element
/// away, the focus goes to the most useful thing left.
pub fn live(build: impl Fn() -> AnyView + Kept) -> AnyView {
    fn boxed(build: Source<AnyView>) -> AnyView {
        let mut flip = false;
        let render = move || {
            if has_focus() {
                queue_microtask(rescue_focus);
            }
            // Alternating sides keeps Leptos from patching the old elements into the new view.
            flip = !flip;
            if flip { Either::Left(build()) } else { Either::Right(build()) }
        };
        render.into_any()
    }
    boxed(Box::new(build))
}

/// A [`live`] view of one value: nothing else that `build` reads rebuilds it.
pub fn watch<T: PartialEq + Clone + Kept>(
    source: impl Fn() -> T + Kept,
    build: impl Fn(T) -> AnyView + Kept,
) -> AnyView {
    let value = memo(source);
    live(move || {
        let value = value.get();
        quietly(&|| build(value.clone()))
    })
}

fn quietly(build: &dyn Fn() -> AnyView) -> AnyView {
    untrack(build)
}

pub fn when(shown: impl Fn() -> bool + Kept, build: impl Fn() -> AnyView + Kept) -> AnyView {
    watch(shown, move |shown| if shown { build() } else { nothing() })
}

pub fn nothing() -> AnyView {
    ().into_any()
}

pub fn all(views: impl IntoIterator<Item = AnyView>) -> AnyView {
    views.into_iter().collect::<Vec<_>>().into_any()
}

/// Runs `make` whenever what it reads changes, and keeps what it returns (a timer, a listener, a
/// job for the worker) until the next run or the end of the view.
pub fn hold<T: 'static>(make: impl Fn() -> T + 'static) {
    fn boxed(make: Box<dyn Fn() -> Box<dyn Any>>) {
        let held = StoredValue::new_local(None);
        Effect::new(move || {
            held.set_value(None);
            let made = make();
            held.set_value(Some(made));
        });
    }
    boxed(Box::new(move || Box::new(make())));
}

fn has_focus() -> bool {
    document().active_element().is_some_and(|element| element.tag_name() != "BODY")
}

fn rescue_focus() {
    let places = ["dialog[open] button", ".act [data-move]", ".act .button", "main"];
    let _ = has_focus() || places.iter().any(|place| browser::focus(place));
}
