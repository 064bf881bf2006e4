//! The Share dialog: the share sheet or the clipboard, a field to copy from, and a QR code.

use crate::browser::share::{Shared, has_share_sheet, share};
use crate::browser::{focus, history};
use crate::display::words::title;
use crate::link::{Link, Linked, View};
use crate::ui::reactive::{live, memo, nothing, text, when};
use crate::ui::widgets::{Button, Icon, choices, group, live_paragraph, qr_code};
use leptos::prelude::*;
use leptos::task::spawn_local;

/// Something that can be shared.
#[derive(Clone, PartialEq)]
pub struct Offer {
    pub name: &'static str,
    pub about: String,
    /// What goes with the link in a message.
    pub message: String,
    pub link: String,
}

fn outcome(shared: Shared) -> &'static str {
    match shared {
        Shared::Sent => "Sent.",
        Shared::Copied => "Copied. Paste it into a message.",
        Shared::Cancelled => "",
        Shared::Failed => "Copy it from the box.",
    }
}

impl Offer {
    pub fn position<G: Linked>(link: &Link<G>) -> Self {
        Self {
            name: "This position",
            about: "Whoever opens it can play on from here.".to_owned(),
            message: format!("What would you play in this game of {}?", title(G::KIND)),
            link: link.to_string(),
        }
    }

    pub fn replay<G: Linked>(link: &Link<G>) -> Option<Self> {
        (!link.line.moves().is_empty()).then(|| Self {
            name: "Replay",
            about: "Plays the whole game through from the start.".to_owned(),
            message: format!("Watch this game of {}.", title(G::KIND)),
            link: View::Replay.of(link),
        })
    }

    pub async fn send(&self) -> Shared {
        let url = history::url(&self.link);
        share(&self.message, &url, &url).await
    }
}

fn copy_field(label: &'static str, value: Memo<String>) -> AnyView {
    let select =
        |event: web_sys::FocusEvent| event_target::<web_sys::HtmlInputElement>(&event).select();
    view! {
        <label class="field">
            <span>{label}</span>
            <input type="text" id="to-copy" readonly prop:value=move || value.get() on:focus=select />
        </label>
    }
    .into_any()
}

fn said(words: RwSignal<&'static str>) -> AnyView {
    view! { <p class="aside said" aria-live="polite">{text(move || words.get().to_owned())}</p> }
        .into_any()
}

fn report(words: RwSignal<&'static str>, shared: Shared) {
    if words.try_set(outcome(shared)).is_none() && shared == Shared::Failed {
        queue_microtask(|| _ = focus("#to-copy"));
    }
}

pub fn share_sheet(offers: Vec<Offer>) -> Vec<AnyView> {
    let (chosen, words) = (RwSignal::new(0), RwSignal::new(""));
    let names: Vec<(usize, String)> =
        offers.iter().map(|offer| offer.name.to_owned()).enumerate().collect();
    let offer = memo(move || offers[chosen.get()].clone());
    let url = memo(move || history::url(&offer.read().link));
    let send = move || {
        let offer = offer.get_untracked();
        spawn_local(async move { report(words, offer.send().await) });
    };
    let choose = move |index| {
        chosen.set(index);
        words.set("");
    };
    let label = if has_share_sheet() { "Share link" } else { "Copy link" };
    vec![
        if names.len() > 1 {
            choices("What to share", names, move || chosen.get(), choose)
        } else {
            nothing()
        },
        live_paragraph("aside", move || offer.read().about.clone()),
        live(move || qr_code(&url.get())),
        copy_field("Link", url),
        Button::new(label).icon(Icon::Share).class("primary").click(send),
        said(words),
    ]
}

/// A button that shares a few words and a link to a page.
pub fn share_result(message: Memo<String>, link: &'static str) -> AnyView {
    let words = RwSignal::new("");
    let whole = memo(move || format!("{} {}", message.get(), history::url(link)));
    let send = move || {
        let (message, whole) = (message.get_untracked(), whole.get_untracked());
        spawn_local(
            async move { report(words, share(&message, &history::url(link), &whole).await) },
        );
    };
    let by_hand = move || words.get() == outcome(Shared::Failed);
    group(
        "stack",
        [
            Button::new("Share result").icon(Icon::Share).click(send),
            when(by_hand, move || copy_field("Result", whole)),
            said(words),
        ],
    )
}
