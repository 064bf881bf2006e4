//! Sharing: the share sheet or the clipboard, a field to copy from, and a QR code.

use super::controls::{Button, Choices, Icon, options};
use crate::browser::focus::focus;
use crate::browser::history;
use crate::browser::share::{self, Parcel, Shared, has_share_sheet, share};
use crate::words::t;
use leptos::html::Input;
use leptos::prelude::*;
use leptos::task::spawn_local;
use qrcodegen::{QrCode, QrCodeEcc};

/// Something that can be shared.
#[derive(Clone, PartialEq)]
pub struct Offer {
    pub name: String,
    pub about: String,
    /// What goes with the link in a message.
    pub message: String,
    pub link: String,
}

impl Offer {
    /// `game` is the game's title.
    pub fn position(game: &str, link: String) -> Self {
        let message = t!("share-position.message", game = game);
        Self { name: t!("share-position"), about: t!("share-position.about"), message, link }
    }

    pub fn replay(game: &str, link: String) -> Self {
        let message = t!("share-replay.message", game = game);
        Self { name: t!("share-replay"), about: t!("share-replay.about"), message, link }
    }

    pub async fn send(&self) -> Shared {
        share(Parcel::Link { title: &self.message, url: &history::url(&self.link) }).await
    }
}

/// The body of a Share dialog.
#[component]
pub fn ShareOffers(offers: Vec<Offer>) -> impl IntoView {
    let (chosen, shared) = (RwSignal::new(0), RwSignal::new(None));
    let names = options(
        offers.iter().map(|offer| offer.name.clone()).enumerate(),
        move || chosen.get(),
        move |index| {
            chosen.set(index);
            shared.set(None);
        },
    );
    let offer = Memo::new(move |_| offers[chosen.get()].clone());
    let url = Signal::derive(move || history::url(&offer.read().link));
    let send = move || {
        let offer = offer.get_untracked();
        spawn_local(async move { _ = shared.try_set(Some(offer.send().await)) });
    };
    view! {
        {(names.len() > 1).then(|| view! { <Choices legend=t!("share-what") options=names /> })}
        <p class="aside share-about">{move || offer.read().about.clone()}</p>
        {move || view! { <Qr url=url.get() /> }}
        <CopyField label=t!("link") text=url shared />
        <SendOrCopy share=t!("share-link") copy=t!("copy-link") text=url shared on_share=send />
        <Outcome shared />
    }
}

/// Buttons that pass a link on. It is shown only if they fail.
#[component]
pub fn SendLink(#[prop(into)] offer: Signal<Offer>) -> impl IntoView {
    let shared = RwSignal::new(None);
    let url = Signal::derive(move || history::url(&offer.read().link));
    let send = move || {
        let offer = offer.get_untracked();
        spawn_local(async move { _ = shared.try_set(Some(offer.send().await)) });
    };
    view! {
        <SendOrCopy share=t!("share-link") copy=t!("copy-link") text=url shared on_share=send />
        <Show when=move || shared.get() == Some(Shared::Failed)>
            <CopyField label=t!("link") text=url shared />
        </Show>
        <Outcome shared />
    }
}

/// Passes on a few lines and a link: by the share sheet, or else the clipboard.
#[component]
pub fn ShareResult(
    #[prop(into)] message: Signal<String>,
    #[prop(into)] link: Signal<String>,
) -> impl IntoView {
    let shared = RwSignal::new(None);
    let whole = move || format!("{}\n{}", message.get(), history::url(&link.get()));
    let send = move || {
        let whole = whole();
        spawn_local(async move { _ = shared.try_set(Some(share(Parcel::Text(&whole)).await)) });
    };
    view! {
        <Button label=t!("share") icon=Icon::Share on_press=send />
        <Show when=move || shared.get() == Some(Shared::Failed)>
            <textarea class="share-box" aria-label=t!("result") readonly rows=5 prop:value=whole></textarea>
        </Show>
        <Outcome shared />
    }
}

/// A button that copies `text`, after one for the share sheet where there is one.
#[component]
fn SendOrCopy(
    share: String,
    copy: String,
    text: Signal<String>,
    shared: RwSignal<Option<Shared>>,
    #[prop(into)] on_share: Callback<()>,
) -> impl IntoView {
    let on_copy = move || {
        let text = text.get_untracked();
        spawn_local(async move { _ = shared.try_set(Some(share::copy(&text).await)) });
    };
    let has_sheet = has_share_sheet();
    view! {
        <div class="row fill">
            {has_sheet.then(|| view! { <Button label=share icon=Icon::Share class="primary" on_press=on_share /> })}
            <Button label=copy icon=Icon::Copy class=if has_sheet { "" } else { "primary" } on_press=on_copy />
        </div>
    }
}

/// Text to copy by hand. It takes the focus when nothing else could copy it.
#[component]
fn CopyField(
    label: String,
    text: Signal<String>,
    shared: RwSignal<Option<Shared>>,
) -> impl IntoView {
    let node = NodeRef::<Input>::new();
    Effect::new(move || {
        if let (Some(Shared::Failed), Some(input)) = (shared.get(), node.get()) {
            focus(&input);
        }
    });
    view! {
        <label class="field">
            <span>{label}</span>
            <input
                type="text"
                readonly
                node_ref=node
                prop:value=move || text.get()
                on:focus=move |_| _ = node.get_untracked().map(|input| input.select())
            />
        </label>
    }
}

#[component]
fn Outcome(shared: RwSignal<Option<Shared>>) -> impl IntoView {
    let words = move || match shared.get()? {
        Shared::Sent => Some(t!("shared-sent")),
        Shared::Copied => Some(t!("shared-copied")),
        Shared::Failed => Some(t!("shared-failed")),
        Shared::Cancelled => None,
    };
    view! { <p class="aside share-outcome" aria-live="polite">{words}</p> }
}

#[component]
pub fn Qr(url: String) -> impl IntoView {
    /// The blank border that scanners need, in modules.
    const QUIET: i32 = 4;
    let Ok(code) = QrCode::encode_binary(url.as_bytes(), QrCodeEcc::Low) else {
        return view! { <p class="aside">{t!("qr-too-long")}</p> }.into_any();
    };
    let modules = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
    let dark = modules.filter(|&(x, y)| code.get_module(x, y));
    let path: String = dark.map(|(x, y)| format!("M{} {}h1v1h-1z", x + QUIET, y + QUIET)).collect();
    let size = code.size() + 2 * QUIET;
    view! {
        <svg class="qr" role="img" aria-label=t!("qr") viewBox=format!("0 0 {size} {size}")>
            <path d=path />
        </svg>
    }
    .into_any()
}
