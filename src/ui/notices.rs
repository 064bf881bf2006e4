//! What the app as a whole has to say: storage trouble, an update, being ready to work offline.

use super::app::app;
use super::reactive::{nothing, watch, when};
use super::widgets::Button;
use crate::browser;
use crate::session::store::Fault;
use leptos::prelude::*;

fn notice(words: &'static str, action: AnyView) -> AnyView {
    view! { <div class="notice"><p>{words}</p> {action}</div> }.into_any()
}

pub fn notices() -> AnyView {
    let app = app();
    let put_off = RwSignal::new(false);
    let set_aside = move |fault: Option<Fault>| {
        let words = match fault {
            None => return nothing(),
            Some(Fault::Damaged) => {
                "Some saved data was damaged. It has been set aside, not deleted."
            }
            Some(Fault::Newer) => {
                "Some saved data is from a newer version. It has been set aside, not deleted."
            }
        };
        notice(words, Button::new("OK").click(move || app.fault.set(None)))
    };
    let update = move || {
        let now = Button::new("Update").class("primary").click(|| browser::ask_shell("update"));
        let later = Button::new("Later").click(move || put_off.set(true));
        notice("A new version is ready.", vec![now, later].into_any())
    };
    view! {
        <aside class="notices" aria-label="Notices" aria-live="polite">
            {when(
                move || !app.is_saving.get(),
                || notice("Not saving: storage is full or blocked. You can play on.", nothing()),
            )}
            {watch(move || app.fault.get(), set_aside)}
            {when(move || app.shell_has("update") && !put_off.get(), update)}
            {when(
                move || app.shell_has("just-cached"),
                || view! { <p class="toast">"Ready to play offline"</p> }.into_any(),
            )}
        </aside>
    }
    .into_any()
}
