//! What every table in a room shows: the invitation, the reactions and the state of the line.

use super::connection::{Connection, Line};
use crate::browser::events::Timer;
use crate::browser::history;
use crate::live::Reaction;
use crate::sound::Sound;
use crate::ui::context::Device;
use crate::ui::controls::{Button, Icon};
use crate::ui::share::{Offer, ShareOffers};
use crate::ui::table::{Company, Live, Sheet, SheetDialog, Sheets};
use crate::words::t;
use leptos::prelude::*;
use strum::VariantArray;

/// Milliseconds that a reaction stays, and that our own keeps us from sending another.
const REACTION_MILLIS: u32 = 3000;

/// What is wrong with the line, if anything.
pub fn trouble(connection: Connection) -> Option<String> {
    match connection.line.get() {
        Line::Connecting => Some(t!("live-connecting")),
        Line::Down => Some(t!("live-down")),
        Line::Up => None,
    }
}

/// In the bar: the invitation until someone has come, and then the way to the reactions.
#[component]
pub fn RoomBar(connection: Connection) -> impl IntoView {
    let (live, sheets) = (expect_context::<Live>(), expect_context::<Sheets>());
    let url = Memo::new(move |_| history::url(&live.invitation.get()));
    let is_awaited = move || live.company.get() == Company::Awaited;
    let select =
        |event: web_sys::FocusEvent| event_target::<web_sys::HtmlInputElement>(&event).select();
    let has_just_reacted = move || matches!(connection.reaction.get(), Some((None, _)));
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

/// The latest reaction, over the bar. `name_of` names a seat's player.
#[component]
pub fn Bubble(connection: Connection, name_of: Callback<usize, String>) -> impl IntoView {
    let (reaction, device) = (connection.reaction, expect_context::<Device>());
    Effect::new(move |_| {
        if let (Some(_), _) = reaction.get()? {
            device.sound(Sound::Peg);
        }
        Some(Timer::new(REACTION_MILLIS, move || reaction.set(None)))
    });
    let bubble = move || {
        let (seat, reaction) = reaction.get()?;
        let name = seat.map_or_else(|| t!("you"), |seat| name_of.run(seat));
        Some(
            view! { <p><span>{t!("reaction.from", name = name)}</span> " " <b>{words(reaction)}</b></p> },
        )
    };
    view! { <div class="bubble" aria-live="polite">{bubble}</div> }
}

fn words(reaction: Reaction) -> String {
    t!("reaction", reaction = reaction.into_str())
}

/// The dialogs of a room. `children` go into the invitation's.
#[component]
pub fn RoomSheets(
    connection: Connection,
    invitation: Callback<(), Option<Offer>>,
    #[prop(optional)] children: Option<ChildrenFn>,
) -> impl IntoView {
    let (sheets, children) = (expect_context::<Sheets>(), StoredValue::new(children));
    // Once someone comes, the table is what there is to see.
    let company = Memo::new(move |_| connection.place.read().others().count());
    Effect::new(move |before: Option<usize>| {
        let now = company.get();
        if before.is_some_and(|before| before < now)
            && untrack(|| sheets.current()) == Some(Sheet::Invite)
        {
            sheets.close();
        }
        now
    });
    let button = move |&reaction: &Reaction| {
        let react = move || {
            sheets.close();
            connection.react(reaction);
        };
        view! { <Button label=words(reaction) on_press=react /> }
    };
    view! {
        <SheetDialog sheet=Sheet::Invite title=t!("invite-friend")>
            {children.get_value().map(|children| children())}
            <ShareOffers offers={invitation.run(()).into_iter().collect::<Vec<_>>()} />
        </SheetDialog>
        <SheetDialog sheet=Sheet::React title=t!("react")>
            <div class="reactions">{Reaction::VARIANTS.iter().map(button).collect_view()}</div>
        </SheetDialog>
    }
}
