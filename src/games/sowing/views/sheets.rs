//! The dialogs of the table.

use super::board::BoardState;
use super::moves::turns;
use super::new_game::NewGame;
use crate::browser::relay;
use crate::games::sowing::{rule_keys, words};
use crate::link::{Link, Opponent, Seating, View};
use crate::parts::{Fetched, wasm_split};
use crate::rules::Game;
use crate::rules::Side;
use crate::rules::sowing::SowingGame;
use crate::session::study::Study;
use crate::session::{Command, Help, Session};
use crate::ui::context::{Navigator, Origin};
use crate::ui::controls::{Button, Icon, Toggle};
use crate::ui::lazy::lazy_piece;
use crate::ui::preferences::{Preferences, SowingSpeed};
use crate::ui::share::{Offer, ShareOffers};
use crate::ui::table::{
    HelpGate, KeyList, Live, MenuSheet, Moves, PlayerSheet, ResignSheet, RoomKey, Sheet,
    SheetDialog, Sheets, Table, follow_menu_keys, offer_invitation, offer_turn, offer_watching,
};
use crate::words::t;
use leptos::prelude::*;

fn offers(table: Table<SowingGame>) -> Vec<Offer> {
    let public = |link: Link<SowingGame>| Link { seating: link.seating.for_onlookers(), ..link };
    let (shown, mut whole) =
        (public(table.with(Session::shown)), public(table.with(Session::whole)));
    // Whoever watches did not play, so the computer becomes just a name.
    if let Some(level) = whole.seating.level() {
        whole.seating.with = Opponent::Friend;
        whole.seating.names[Side::North as usize] = level.player_name();
    }
    let title = table.title();
    let position = Offer::position(&title, shown.to_string());
    let replay = (whole.line.length() > 0).then(|| Offer::replay(&title, View::Replay.of(&whole)));
    let invitation = offer_invitation(table).filter(|_| !whole.is_over());
    let in_room = invitation.into_iter().chain(offer_watching(table));
    in_room.chain(offer_turn(table)).chain([position]).chain(replay).collect()
}

#[component]
pub fn SowingSheets(state: BoardState, is_newcomer: RwSignal<bool>) -> impl IntoView {
    let (table, sheets) = (state.table, expect_context::<Sheets>());
    let read_out =
        Signal::derive(move || words::read_out(&state.names.read(), &table.shown.read()));
    follow_menu_keys(table, read_out);
    view! {
        <Show when=move || sheets.is_any_open()>{lazy_piece(dialogs(state, read_out, is_newcomer))}</Show>
    }
}

#[wasm_split(sowing_more, fallible)]
fn dialogs(
    state: BoardState,
    read_out: Signal<String>,
    is_newcomer: RwSignal<bool>,
) -> Fetched<AnyView> {
    let (table, ruleset) = (state.table, state.rules());
    let rules = rule_keys::rules_page(ruleset).finish();
    let keys = move || {
        let keys = [
            Some((
                t!("key-numbers", last = ruleset.size().pits_a_side()),
                t!("sowing-key-numbers"),
            )),
            ruleset.sows_into_homes().then(|| (t!("key-swap"), t!("swap-sides"))),
            Some((t!("key-escape"), t!("sowing-key-escape"))),
        ];
        keys.into_iter().flatten().collect()
    };
    let dialogs = view! {
        <MenuSheet table read_out rules>
            <MenuEntries table />
        </MenuSheet>
        <SheetDialog sheet=Sheet::NewGame title=t!("new-game")>
            <NewGame current=table.shown.get_untracked() />
        </SheetDialog>
        <SheetDialog sheet=Sheet::PlayOn title=t!("play-on")>
            <NewGame current=table.shown.get_untracked() plays_on=true />
        </SheetDialog>
        <SheetDialog sheet=Sheet::Share title=t!("share")>
            <ShareOffers offers=untrack(|| offers(table)) />
        </SheetDialog>
        <SheetDialog sheet=Sheet::Settings title=t!("settings")>
            <Agreements table />
            <Preferences>
                <SowingSpeed />
            </Preferences>
        </SheetDialog>
        <SheetDialog sheet=Sheet::Keys title=t!("keys")>
            <KeyList own=keys() />
        </SheetDialog>
        <Moves table turns />
        <ResignSheet table />
        <PlayerSheet table is_newcomer />
    };
    Ok(dialogs.into_any())
}

#[component]
fn MenuEntries(table: Table<SowingGame>) -> impl IntoView {
    let (sheets, gate, navigator) =
        (expect_context::<Sheets>(), expect_context::<HelpGate>(), expect_context::<Navigator>());
    let may_rename = table.with(Session::can_change_sides);
    let may_go_live = may_rename && relay::url().is_some() && use_context::<Live>().is_none();
    let go_live = move || navigator.go(&RoomKey::New.of(&table.with(Session::whole)));
    let is_unfair = move || !table.with(|session| session.allows(Help::Analysis));
    let analyse = move || {
        sheets.close();
        gate.ask(Help::Analysis, move || {
            table.send(Command::Help(Help::Analysis));
            navigator
                .go_aside(&Study::of(&table.shown.get_untracked()).address(), Some(Origin::Game));
        });
    };
    let play_on = move || {
        sheets.close();
        gate.ask(Help::PlayOn, move || {
            table.send(Command::Help(Help::PlayOn));
            sheets.open(Sheet::PlayOn);
        });
    };
    let may_resign = table.with(|session| Side::BOTH.iter().any(|&side| session.can_resign(side)));
    view! {
        <Button label=t!("analyse-position") icon=Icon::Search disabled=is_unfair on_press=analyse />
        <Button
            label=t!("play-on-with")
            icon=Icon::People
            disabled=move || is_unfair() || table.position().is_over() || table.shown.read().daily.is_some()
            on_press=play_on
        />
        {may_resign.then(|| view! { <Button label=t!("resign") icon=Icon::Flag on_press=move || sheets.open(Sheet::Resign) /> })}
        {may_go_live.then(|| view! { <Button label=t!("go-live") icon=Icon::People on_press=go_live /> })}
        {may_rename.then(|| view! { <Button label=t!("name-and-side") icon=Icon::Swap on_press=move || sheets.open(Sheet::Player) /> })}
    }
}

/// What two people can change in the middle of a game.
#[component]
fn Agreements(table: Table<SowingGame>) -> impl IntoView {
    let seating = move || table.shown.read().seating.clone();
    let reseat = move |seating| _ = table.send(Command::Reseat(seating));
    let Seating { with, strict, .. } = seating();
    let hints = view! {
        <Toggle label=t!("allow-hints") is_on=move || seating().hints on_change=move |hints: bool| reseat(Seating { hints, ..seating() }) />
    };
    let face_to_face = view! {
        <Toggle
            label=t!("face-to-face")
            is_on=move || seating().face_to_face
            on_change=move |face_to_face: bool| reseat(Seating { face_to_face, ..seating() })
        />
    };
    matches!(with, Opponent::Friend | Opponent::Message).then(|| {
        view! {
            <div class="stack tight">
                {(with == Opponent::Friend).then_some(face_to_face)}
                {(!strict && use_context::<Live>().is_none()).then_some(hints)}
            </div>
        }
    })
}
