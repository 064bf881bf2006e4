//! Keeping games safe from a browser that may clear them, and carrying them into the installed app.

use super::backup::{ImportButton, Porter, PorterSays};
use super::notices::Shell;
use crate::browser::share::{Shared, copy, paste};
use crate::browser::shell::Flag;
use crate::browser::storage::{is_persistent, persist, persisting_prompts};
use crate::parts::{Fetched, wasm_split};
use crate::session::backup::APP;
use crate::session::store::Store;
use crate::ui::context::Device;
use crate::ui::controls::{Button, Dialog, Icon};
use crate::ui::lazy::lazy_piece;
use crate::words::t;
use leptos::prelude::*;
use leptos::task::spawn_local;

/// None until the browser has answered.
pub fn use_is_persistent() -> RwSignal<Option<bool>> {
    let answer = RwSignal::new(None);
    spawn_local(async move { _ = answer.try_set(Some(is_persistent().await)) });
    answer
}

/// The home page's offer, if it has one. Once made, it stays until it is closed.
#[component]
pub fn Safety() -> impl IntoView {
    let (device, shell) = (expect_context::<Device>(), expect_context::<Shell>());
    let (is_kept, is_closed) = (use_is_persistent(), RwSignal::new(false));
    let is_empty_app =
        Memo::new(move |_| shell.has(Flag::Installed) && device.with(Store::is_blank));
    let is_at_risk = move || is_kept.get() == Some(false) && device.with(Store::has_much_to_lose);
    let close = move || {
        device.with(Store::answer_offer);
        is_closed.set(true);
    };
    view! {
        <Show when=move || !is_closed.get() && (is_empty_app.get() || is_at_risk())>
            <section class="card safety">
                {lazy_piece(offer(is_empty_app.get_untracked()))}
                <Button label=t!("close") icon=Icon::Close class="bare" on_press=close />
            </section>
        </Show>
    }
}

#[wasm_split(pages, fallible)]
fn offer(is_empty_app: bool) -> Fetched<AnyView> {
    Ok(if is_empty_app { view! { <Fetch /> }.into_any() } else { view! { <Keep /> }.into_any() })
}

#[component]
fn Keep() -> impl IntoView {
    let (porter, shell) = (Porter::new(), expect_context::<Shell>());
    let keep = move || {
        if !persisting_prompts() {
            return porter.export();
        }
        spawn_local(async move {
            if persist().await {
                porter.said.try_set(Ok(t!("protect.answer", granted = true)));
            } else if !porter.said.is_disposed() {
                porter.export();
            }
        });
    };
    let is_ios = untrack(|| shell.has(Flag::IosTab));
    view! {
        <p>{t!("keep-safe.why", ios = is_ios)}</p>
        <div class="row fill">
            <Button label=t!("keep-safe") icon=Icon::Download class="primary" on_press=keep />
            {is_ios.then(|| view! { <InstallOnIos /> })}
        </div>
        <PorterSays porter />
    }
}

#[component]
fn Fetch() -> impl IntoView {
    let porter = Porter::new();
    let fetch = move || {
        spawn_local(async move {
            match paste().await.filter(|text| text.contains(&format!("\"{APP}\""))) {
                Some(text) => porter.import(Ok(text.into_bytes())),
                None => _ = porter.said.try_set(Err(t!("fetch-games.none"))),
            }
        });
    };
    view! {
        <p>{t!("fetch-games.why")}</p>
        <div class="row fill">
            <Button label=t!("fetch-games") class="primary" on_press=fetch />
            <ImportButton porter />
        </div>
        <PorterSays porter />
    }
}

/// iOS has no way for a page to install itself, and gives the installed app a storage of its own.
#[component]
pub fn InstallOnIos() -> impl IntoView {
    let is_open = RwSignal::new(false);
    view! {
        <Button label=t!("install") icon=Icon::Plus on_press=move || is_open.set(true) />
        <Show when=move || is_open.get()>{lazy_piece(install_guide(is_open))}</Show>
    }
}

#[wasm_split(pages, fallible)]
fn install_guide(is_open: RwSignal<bool>) -> Fetched<AnyView> {
    let (device, copied) = (expect_context::<Device>(), RwSignal::new(None));
    let copy_games = move || {
        let text = device.with(Store::export);
        spawn_local(async move { _ = copied.try_set(Some(copy(&text).await == Shared::Copied)) });
    };
    let has_games = !device.with(Store::is_blank);
    let first = view! {
        <li>
            <Button label=t!("install-on-ios.copy") class="primary" on_press=copy_games />
            <p role="status">{move || copied.get().map(|done| t!("install-on-ios.copied", done = done))}</p>
        </li>
    };
    let guide = view! {
        <Dialog title=t!("install") on_close=move || is_open.set(false)>
            <ol class="guide">
                {has_games.then_some(first)}
                <li>{t!("install-on-ios")}</li>
                <li>{t!("install-on-ios.open", games = has_games)}</li>
            </ol>
        </Dialog>
    };
    Ok(guide.into_any())
}
