//! Mancala on the pages that span games.

use super::learn::Illustration;
use super::new_game::usual_game;
use crate::date::Date;
use crate::games::listing::{Awaited, Summary};
use crate::games::mancala::animation::heaps_after;
use crate::games::mancala::setup::Setup;
use crate::games::mancala::{jobs, words};
use crate::link::{Linked, Opponent};
use crate::pieces::board::BoardArt;
use crate::rules::mancala::{Mancala, Side};
use crate::session::progress::Solved;
use crate::session::store::Record;
use crate::session::{Player, Session};
use crate::ui::cards::{HomeCard, PuzzleCard};
use crate::ui::context::{Device, Intent, Navigator, use_job};
use crate::ui::controls::{Button, Icon};
use crate::ui::table::Playable;
use crate::words::{PlayerNames, opponent, t, tags};
use leptos::prelude::*;

#[component]
pub fn MancalaCard() -> impl IntoView {
    let (device, navigator) = (expect_context::<Device>(), expect_context::<Navigator>());
    let begin = move |with| {
        let (link, intent) = usual_game(device, with);
        navigator.begin(link, intent);
    };
    view! {
        <HomeCard
            game=Mancala::NAME
            title=Mancala::title()
            cloth="cloth"
            picture=|| view! { <Illustration keys="moves=3625" stands=false /> }
            about=t!("mancala.about")
            on_options=move || navigator.begin(usual_game(device, Opponent::Friend).0, Intent::Choose)
        >
            <Button
                label=t!("play-game", game = Mancala::title())
                icon=Icon::Play
                class="primary"
                on_press=move || begin(Opponent::Computer(device.with(Setup::remembered).level))
            />
            <Button label=t!("two-players") on_press=move || begin(Opponent::Friend) />
        </HomeCard>
    }
}

#[component]
pub fn MancalaPuzzle(date: Signal<Date>, solved: Signal<Option<Solved>>) -> impl IntoView {
    let made = use_job(move || Some(jobs::Daily(date.get())));
    let puzzle = Signal::derive(move || made.get().output());
    let board = move || Some(view! { <BoardArt heaps=heaps_after(&puzzle.get()?.line) /> });
    view! {
        <PuzzleCard<Mancala>
            title=Mancala::title()
            cloth="cloth"
            picture=move || board
            task=t!("mancala.puzzle")
            puzzle
            has_failed=move || made.read().has_failed()
            solved
        />
    }
}

pub fn summary(record: &Record) -> Option<Summary> {
    let session = Session::<Mancala>::from_record(record)?;
    let link = if session.whole().is_over() { session.whole() } else { session.standing() };
    let (names, seating) = (PlayerNames::of(&link.seating), &link.seating);
    let friend = seating.own_side().map(Side::other).filter(|&side| !seating.name(side).is_empty());
    let kind = match (seating.with, friend) {
        _ if link.daily.is_some() => t!("daily-puzzle"),
        (_, Some(friend)) if record.live.is_some() => t!("live-with", name = names.name(friend)),
        _ if record.live.is_some() => t!("live"),
        (Opponent::Message, Some(friend)) => t!("by-message-with", name = names.name(friend)),
        (Opponent::Friend, _) if seating.names.iter().any(|name| !name.is_empty()) => {
            t!("and", first = names.name(Side::South), last = names.name(Side::North))
        }
        (with, _) => opponent(with),
    };
    let sending = match link.line.length() {
        _ if link.is_over() => Awaited::SendResult,
        0 => Awaited::Invite,
        _ => Awaited::SendTurn,
    };
    let awaited = match session.mover() {
        _ if session.has_turn_to_send() => Some(sending),
        _ if link.is_over() => None,
        Some(Player::Away) => Some(Awaited::Friend),
        _ if seating.with == Opponent::Message => Some(Awaited::Move),
        _ => Some(Awaited::Anyone),
    };
    let details = tags([Some(kind), Some(t!("move-count", count = link.line.length()))]);
    Some(Summary {
        state: words::state(&names, &link),
        details,
        awaited,
        is_helped: session.is_ranked_apart(),
        daily: link.daily,
    })
}
