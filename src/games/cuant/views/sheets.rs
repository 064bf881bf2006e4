//! The dialogs of a CuAnt table.

use super::hand::Hand;
use super::new_game::NewGame;
use crate::games::cuant::link::Challenge;
use crate::games::cuant::words;
use crate::link::{Link, View};
use crate::parts::{Fetched, wasm_split};
use crate::rules::Line;
use crate::rules::cuant::CuAnt;
use crate::session::Session;
use crate::session::settings::Switch;
use crate::ui::controls::{Button, Icon};
use crate::ui::lazy::lazy_piece;
use crate::ui::preferences::{Preferences, Setting};
use crate::ui::share::{Offer, ShareOffers};
use crate::ui::table::{
    KeyList, MenuSheet, MoveChip, Moves, Sheet, SheetDialog, Sheets, Table, TurnRow,
    follow_menu_keys, offer_invitation, offer_watching,
};
use crate::words::t;
use leptos::prelude::*;

/// A row for each hand or, where people take turns, for each peg.
fn turns(link: &Link<CuAnt>) -> Vec<TurnRow> {
    let is_solo = link.line.start().players() == 1;
    let mut places = 1..;
    let hands = link.line.steps().chunk_by(|before, _| is_solo && !before.report.drew);
    let rows = hands.zip(1_usize..).map(|(steps, number)| {
        let name = if is_solo {
            t!("hand-number", number = number)
        } else {
            t!("player", player = steps[0].mover.0 + 1)
        };
        let chips = steps.iter().zip(&mut places).map(|(step, place)| MoveChip {
            place,
            label: words::step(step.choice),
            tint: step.choice.colour.into_str(),
        });
        TurnRow { name, moves: chips.collect(), ..TurnRow::default() }
    });
    rows.collect()
}

fn offers(table: Table<CuAnt>) -> Vec<Offer> {
    let session = table.with(Session::clone);
    let (whole, helped) = (session.whole(), session.is_helped());
    let score = whole.line.end().sight().score;
    let answers = whole.extras.map(|challenge| challenge.beat);
    // A daily puzzle is known by its exact link, so a challenge is an ordinary game.
    let bag = Link {
        extras: (score > 0).then_some(Challenge { beat: score, helped, answers }),
        ..Link::plain(Line::new(whole.line.start().for_players(1)))
    };
    let challenge = Offer {
        name: t!("share-challenge"),
        about: t!("share-challenge.about"),
        message: t!("share-challenge.message", score = score, helped = helped),
        link: bag.to_string(),
    };
    let position = Offer::position(&t!("cuant"), session.shown().to_string());
    let replay = (score > 0).then(|| Offer::replay(&t!("cuant"), View::Replay.of(&whole)));
    offer_invitation(table)
        .into_iter()
        .chain(offer_watching(table))
        .chain([challenge, position])
        .chain(replay)
        .collect()
}

#[component]
pub fn CubeSettings() -> impl IntoView {
    view! {
        <Setting label=t!("setting-flat") switch=Switch::Flat />
        <Setting label=t!("setting-map") switch=Switch::Map />
    }
}

#[component]
pub fn CuantSheets(hand: Hand) -> impl IntoView {
    let (table, sheets) = (hand.table, expect_context::<Sheets>());
    let read_out = Signal::derive(move || words::read_out(table.position().sight()));
    follow_menu_keys(table, read_out);
    view! {
        <Show when=move || sheets.is_any_open()>{lazy_piece(dialogs(hand, read_out))}</Show>
    }
}

#[wasm_split(cuant_more, fallible)]
fn dialogs(hand: Hand, read_out: Signal<String>) -> Fetched<AnyView> {
    let (table, sheets) = (hand.table, expect_context::<Sheets>());
    let plan = move || {
        sheets.close();
        hand.start_plan();
    };
    let keys = || {
        vec![
            ("← ↑ →".to_owned(), t!("cuant-key-arrows")),
            (t!("key-numbers", last = 6), t!("cuant-key-numbers")),
            (t!("key-plan"), t!("key-plan.does")),
            (t!("key-backspace"), t!("plan-back")),
            (t!("key-escape"), t!("plan-drop")),
            (t!("key-turn-cube"), t!("key-turn-cube.does")),
            (t!("key-ant"), t!("find-ant")),
        ]
    };
    let dialogs = view! {
        <MenuSheet table read_out rules="#/rules/cuant".to_owned()>
            {hand.can_plan().then(|| view! { <Button label=t!("plan") icon=Icon::Route disabled=move || !hand.is_open.get() on_press=plan /> })}
        </MenuSheet>
        <Moves table turns />
        <SheetDialog sheet=Sheet::NewGame title=t!("new-game")>
            <NewGame current=table.shown.get_untracked() />
        </SheetDialog>
        <SheetDialog sheet=Sheet::Share title=t!("share")>
            <ShareOffers offers=untrack(|| offers(table)) />
        </SheetDialog>
        <SheetDialog sheet=Sheet::Settings title=t!("settings")>
            <Preferences>
                <CubeSettings />
            </Preferences>
        </SheetDialog>
        <SheetDialog sheet=Sheet::Keys title=t!("keys")>
            <KeyList own=keys() />
        </SheetDialog>
    };
    Ok(dialogs.into_any())
}
