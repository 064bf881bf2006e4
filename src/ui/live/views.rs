//! What every table in a room has: the invitation's field, the reactions and a screen that stays on.

use super::connection::Outlet;
use crate::browser::awake::Awake;
use crate::browser::events::Timer;
use crate::browser::history;
use crate::live::Reaction;
use crate::sound::Sound;
use crate::ui::context::Device;
use crate::ui::controls::{Button, Icon};
use crate::ui::table::{Company, Live, Sheet, SheetDialog, Sheets};
use crate::words::t;
use leptos::prelude::*;
use strum::VariantArray;

/// Milliseconds that a reaction stays, and that our own keeps us from sending another.
const REACTION_MILLIS: u32 = 3000;

pub fn keep_awake(is_on: impl Fn() -> bool + Send + Sync + 'static) {
    let is_on = Memo::new(move |_| is_on());
    Effect::new(move |_| is_on.get().then(Awake::keep));
}

/// In the bar: the invitation until someone has come, and then the way to the reactions.
#[component]
pub fn RoomBar(outlet: Outlet) -> impl IntoView {
    let (live, sheets) = (expect_context::<Live>(), expect_context::<Sheets>());
    let url = Memo::new(move |_| history::url(&live.invitation.get()));
    let is_awaited = move || live.company.get() == Company::Awaited;
    let select =
        |event: web_sys::FocusEvent| event_target::<web_sys::HtmlInputElement>(&event).select();
    let has_just_reacted = move || matches!(outlet.reaction.get(), Some((None, _)));
    view! {
        <label class="invitation" hidden=move || !is_awaited()>
            <span>{t!("share-invitation.label")}</span>
            <input type="text" readonly data-invite=move || url.get() value=move || url.get() on:focus=select />
        </label>
        <Show when=move || !is_awaited()>
            <Button
                label=t!("react")
                icon=Icon::Speak
                class="bare"
                disabled=move || live.company.get() != Company::Here || has_just_reacted()
                on_press=move || sheets.open(Sheet::React)
            />
        </Show>
    }
}

/// The latest reaction, over the bar. `name_of` finds something to call a player who has no name.
#[component]
pub fn Bubble(outlet: Outlet, #[prop(into)] name_of: Callback<String, String>) -> impl IntoView {
    let (reaction, device) = (outlet.reaction, expect_context::<Device>());
    Effect::new(move |_| {
        if let (Some(_), _) = reaction.get()? {
            device.sound(Sound::Peg);
        }
        Some(Timer::new(REACTION_MILLIS, move || reaction.set(None)))
    });
    let bubble = move || {
        let (name, reaction) = reaction.get()?;
        let name = name.map_or_else(|| t!("you"), |name| name_of.run(name));
        Some(
            view! { <p><span>{t!("reaction.from", name = name)}</span> " " <b>{words(reaction)}</b></p> },
        )
    };
    view! { <div class="bubble" aria-live="polite">{bubble}</div> }
}

fn words(reaction: Reaction) -> String {
    t!("reaction", reaction = reaction.into_str())
}

#[component]
pub fn Reactions(#[prop(into)] on_react: Callback<Reaction>) -> impl IntoView {
    let sheets: Sheets = expect_context();
    let button = move |&reaction: &Reaction| {
        let react = move || {
            sheets.close();
            on_react.run(reaction);
        };
        view! { <Button label=words(reaction) on_press=react /> }
    };
    view! {
        <SheetDialog sheet=Sheet::React title=t!("react")>
            <div class="reactions">{Reaction::VARIANTS.iter().map(button).collect_view()}</div>
        </SheetDialog>
    }
}
