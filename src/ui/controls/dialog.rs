//! Modal dialogs. The browser traps the focus in one, and gives it back on closing.

use super::{Button, Icon};
use crate::ui::context::Navigator;
use crate::words::t;
use leptos::html;
use leptos::prelude::*;
use wasm_bindgen::JsCast;

/// Open for as long as it is mounted. Escape, Back, its cross and its backdrop call `on_close`.
#[component]
pub fn Dialog(
    title: String,
    #[prop(into)] on_close: Callback<()>,
    children: Children,
) -> impl IntoView {
    let (node, navigator) = (NodeRef::<html::Dialog>::new(), expect_context::<Navigator>());
    Effect::new(move || {
        if let Some(dialog) = node.get() {
            navigator.guard_back();
            // Opened after the page has taken the focus, so that there is somewhere to give it back to.
            queue_microtask(move || _ = dialog.show_modal());
        }
    });
    let close = move || _ = node.try_get_untracked().flatten().map(|dialog| dialog.close());
    on_cleanup(close);
    let on_backdrop = move |event: web_sys::MouseEvent| {
        if event.target().is_some_and(|target| target.has_type::<web_sys::HtmlDialogElement>()) {
            close();
        }
    };
    view! {
        <dialog
            class="dialog paper"
            node_ref=node
            aria-labelledby="dialog-title"
            on:close=move |_| _ = on_close.try_run(())
            on:click=on_backdrop
        >
            <div class="dialog-body">
                <div class="dialog-top">
                    <h2 id="dialog-title">{title}</h2>
                    <Button label=t!("close") icon=Icon::Close class="bare" on_press=close />
                </div>
                {children()}
            </div>
        </dialog>
    }
}

/// The foot of a form: its main button, which stays in view, under whatever is wrong.
#[component]
pub fn DialogEnd(
    #[prop(into)] trouble: Signal<Option<String>>,
    children: Children,
) -> impl IntoView {
    view! {
        <div class="dialog-end">
            <p class="alert" role="alert">{move || trouble.get()}</p>
            {children()}
        </div>
    }
}

/// A question before a step that matters.
#[component]
pub fn Confirm(
    title: String,
    about: String,
    /// The label of the button that declines.
    keep: String,
    #[prop(into)] on_close: Callback<()>,
    /// Any fields that settle how it is done.
    #[prop(optional)]
    choices: Option<ViewFnOnce>,
    /// The buttons that go ahead.
    children: Children,
) -> impl IntoView {
    view! {
        <Dialog title on_close>
            <p>{about}</p>
            {choices.map(ViewFnOnce::run)}
            <div class="row fill">
                <Button label=keep on_press=on_close />
                {children()}
            </div>
        </Dialog>
    }
}
