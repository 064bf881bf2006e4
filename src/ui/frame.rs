//! What stands round every page.

use super::context::Navigator;
use super::controls::{Icon, LinkButton};
use crate::browser::{find, focus::focus};
use crate::words::t;
use leptos::prelude::*;

/// Starts a page that is being built at its top, with the focus. The browser sees to the first.
pub fn focus_page(navigator: Navigator) {
    if navigator.visit.read_untracked().number > 0 {
        queue_microtask(|| {
            window().scroll_to_with_x_and_y(0.0, 0.0);
            find("main").inspect(focus);
        });
    }
}

/// The top of every page but the home page.
#[component]
pub fn Bar(
    title: String,
    #[prop(into, optional)] subtitle: Option<Signal<String>>,
    /// What stands at its far end.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    view! {
        <header class="bar">
            <LinkButton label=t!("home") href="#/" icon=Icon::Home class="bare" />
            <div class="titles">
                <h1>{title}</h1>
                {subtitle.map(|subtitle| view! { <p>{move || subtitle.get()}</p> })}
            </div>
            {children.map(|children| children())}
        </header>
    }
}

/// A page that scrolls, under a bar with its title.
#[component]
pub fn Page(
    title: String,
    #[prop(optional)] class: &'static str,
    children: Children,
) -> impl IntoView {
    view! {
        <main class=format!("page {class}") tabindex="-1">
            <Bar title />
            {children()}
        </main>
    }
}
