//! What changes round the page by itself: the screen's shape, and the day.

use crate::browser::events::{Listener, Timer};
use crate::browser::today;
use crate::date::Date;
use leptos::prelude::*;
use web_sys::Event;

pub fn use_media_query(query: &str) -> ReadSignal<bool> {
    let list = window().match_media(query).ok().flatten();
    let (matches, set_matches) = signal(list.as_ref().is_some_and(|list| list.matches()));
    let listener = list.map(|list| {
        Listener::new(&list.clone(), "change", move |_: Event| set_matches.set(list.matches()))
    });
    StoredValue::new_local(listener);
    matches
}

/// The local date. It is looked up again every few seconds and on coming back to the page, which
/// is right across midnight, a change of clocks and a change of time zone alike.
pub fn use_today() -> Memo<Date> {
    let tick = Trigger::new();
    Effect::new(move |_| {
        tick.track();
        Timer::new(5000, move || tick.notify())
    });
    StoredValue::new_local(Listener::new(&document(), "visibilitychange", move |_: Event| {
        tick.notify()
    }));
    Memo::new(move |_| {
        tick.track();
        today()
    })
}
