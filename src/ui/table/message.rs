//! Playing by message: sending a turn.

use super::{Live, Playable, RoomKey, Sheet, Sheets, Table};
use crate::browser::share::Shared;
use crate::link::Opponent;
use crate::session::{Command, Player, Session};
use crate::ui::controls::{Button, Icon};
use crate::ui::share::Offer;
use crate::words::t;
use leptos::prelude::*;
use leptos::task::spawn_local;

/// The link for the friend, once there is a whole turn to send.
pub fn offer_turn<G: Playable>(table: Table<G>) -> Option<Offer> {
    let link = table.session.read_untracked().whole();
    let mover = link.status().to_move().map(|seat| Player::at(seat, &link.seating));
    if link.seating.with != Opponent::Message || mover == Some(Player::Here) {
        return None;
    }
    // With the room in it, the game is live again once the relay can be reached.
    let room = table.session.read_untracked().ticket().filter(|_| !link.is_over()).cloned();
    Some(Offer {
        name: t!("share-turn"),
        about: t!("share-turn.about"),
        message: t!("share-turn.message", game = table.title(), over = link.is_over()),
        link: room.map_or_else(|| link.to_string(), |it| RoomKey::Join(it).of(&link)),
    })
}

/// At a table that is in a room.
pub fn offer_invitation<G: Playable>(table: Table<G>) -> Option<Offer> {
    Some(Offer {
        name: t!("share-invitation"),
        about: t!("share-invitation.about", race = !G::HAS_OPPONENT),
        message: t!("share-invitation.message", game = table.title()),
        link: use_context::<Live>()?.invitation.get_untracked(),
    })
}

/// At a table that is in a room.
pub fn offer_watching<G: Playable>(table: Table<G>) -> Option<Offer> {
    Some(Offer {
        name: t!("share-watching"),
        about: t!("share-watching.about"),
        message: t!("share-watching.message", game = table.title()),
        link: use_context::<Live>()?.watching.get_untracked(),
    })
}

#[component]
pub fn InviteButton() -> impl IntoView {
    let sheets: Sheets = expect_context();
    view! { <Button label=t!("invite") icon=Icon::Share class="primary" on_press=move || sheets.open(Sheet::Invite) /> }
}

/// The Share dialog shows the friend's link, so opening it counts as sending the turn.
pub(super) fn send_turn_on_sharing<G: Playable>(table: Table<G>, sheets: Sheets) {
    Effect::new(move || {
        if sheets.current() == Some(Sheet::Share) && offer_turn(table).is_some() {
            table.send(Command::Send);
        }
    });
}

#[component]
pub fn SendButton<G: Playable>(
    table: Table<G>,
    #[prop(into)] label: Signal<String>,
) -> impl IntoView {
    let sheets: Sheets = expect_context();
    let send = move || {
        // It counts as sent first, in case the page is closed behind the share sheet.
        let sent_before = table.with(Session::outbox);
        let Some(offer) = offer_turn(table).filter(|_| table.send(Command::Send)) else { return };
        spawn_local(async move {
            match offer.send().await {
                Shared::Sent => table.voice.say(t!("turn-sent")),
                Shared::Copied => table.voice.say(t!("turn-copied")),
                Shared::Cancelled => _ = table.send(Command::Unsend(sent_before)),
                Shared::Failed => sheets.open(Sheet::Share),
            }
        });
    };
    view! { <Button label icon=Icon::Share class="primary" on_press=send /> }
}
