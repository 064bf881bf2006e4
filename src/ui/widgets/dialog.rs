//! A modal dialog. The browser traps the focus in it, and gives it back on closing.

use super::{Button, Icon};
use crate::ui::reactive::hold;
use leptos::html::Dialog;
use leptos::prelude::*;
use wasm_bindgen::JsCast;

pub fn dialog(title: &str, closed: Callback<()>, body: Vec<AnyView>) -> AnyView {
    let node = NodeRef::<Dialog>::new();
    // Opened after the page has taken the focus, so that there is somewhere to give it back to.
    hold(move || node.get().map(|dialog| queue_microtask(move || _ = dialog.show_modal())));
    let close = move || _ = node.get_untracked().map(|dialog| dialog.close());
    let on_backdrop = move |event: web_sys::MouseEvent| {
        if event.target().is_some_and(|target| target.has_type::<web_sys::HtmlDialogElement>()) {
            close();
        }
    };
    view! {
        <dialog
            node_ref=node
            aria-labelledby="dialog-title"
            on:close=move |_| _ = closed.try_run(())
            on:click=on_backdrop
        >
            <div class="sheet">
                <div class="sheet-top">
                    <h2 id="dialog-title">{title.to_owned()}</h2>
                    {Button::new("Close").icon(Icon::Close).class("bare").click(close)}
                </div>
                {body}
            </div>
        </dialog>
    }
    .into_any()
}
