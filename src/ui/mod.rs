//! The page: Leptos components over the session, with no rules of their own.

mod app;
mod board;
mod cuant;
mod cube;
mod mancala;
mod notices;
mod pages;
mod reactive;
mod router;
mod table;
mod widgets;

use crate::browser;

pub fn start() {
    let Some(root) = browser::find("#app") else { return };
    root.set_inner_html("");
    let mounted = leptos::mount::mount_to(root, || {
        app::App::start();
        (notices::notices(), router::pages())
    });
    mounted.forget();
}
