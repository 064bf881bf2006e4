//! Links that did not open by themselves.

use super::router::read_route;
use crate::link::{LinkError, Route};
use crate::session::Unreadable;
use crate::ui::context::Navigator;
use crate::ui::controls::{Button, TextField};
use crate::ui::frame::Page;
use crate::words::{Worded, t};
use leptos::prelude::*;

/// The address that a pasted text holds.
fn address_in(text: &str) -> Result<String, Unreadable> {
    let (route, query) = read_route(text)?;
    match route {
        Route::Home => Err(Unreadable(LinkError::NoGame.words())),
        Route::Table(game) => (game.views.tidy)(&query),
        _ => Ok(query.address()),
    }
}

/// A field for a link, as an installed iOS app needs. `is_alert` is whether its refusal is the
/// page's one alert.
#[component]
pub fn LinkOpener(is_alert: bool) -> impl IntoView {
    let navigator: Navigator = expect_context();
    let (typed, refused) = (RwSignal::new(String::new()), RwSignal::new(None));
    let open = Callback::new(move |()| match address_in(&typed.get()) {
        Ok(address) => navigator.go(&address),
        Err(why) => refused.set(Some((typed.get(), why))),
    });
    let trouble =
        move || refused.get().filter(|(text, _)| *text == *typed.read()).map(|(_, why)| why.0);
    view! {
        <div class="opener">
            <TextField label=t!("open-a-link") value=typed on_enter=open />
            <Button label=t!("open") on_press=open />
            <p class="alert" role=is_alert.then_some("alert")>{trouble}</p>
        </div>
    }
}

#[component]
pub fn BrokenLink(why: Unreadable) -> impl IntoView {
    view! {
        <Page title=t!("broken-link")>
            <div class="card">
                <p class="alert" role="alert">{why.0}</p>
                <p>{t!("broken-link.advice")}</p>
                <LinkOpener is_alert=false />
            </div>
        </Page>
    }
}
