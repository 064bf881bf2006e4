//! The two players at the board: their plates, and the coin that picks who starts.

use super::board::BoardState;
use super::standing::MatchStanding;
use crate::link::Level;
use crate::pieces::board::TagKind;
use crate::rules::Side;
use crate::words::t;
use leptos::prelude::*;
use strum::IntoStaticStr;

/// Names the class that picks an animal's face. None of them gloats or sulks.
#[derive(Clone, Copy, Default, PartialEq, IntoStaticStr)]
#[strum(serialize_all = "lowercase", const_into_str)]
pub enum Mood {
    #[default]
    Calm,
    Thinking,
    Glad,
    Amazed,
}

/// A level's animal, or with none a person.
#[component]
pub fn Face(level: Option<Level>, #[prop(into, optional)] mood: Signal<Mood>) -> impl IntoView {
    let who = level.map_or("person", |level| level.into_str());
    view! { <span class=move || format!("avatar {who} {}", mood.get().into_str())></span> }
}

/// A face, a name and a score, by its owner's home.
#[component]
pub fn Plate(
    is_near: bool,
    #[prop(into)] name: Signal<String>,
    #[prop(into)] home: Signal<usize>,
    #[prop(into)] is_lit: Signal<bool>,
    #[prop(into, optional)] is_ahead: Signal<bool>,
    /// The games of the match that this player has won, once any have been played.
    #[prop(into, optional)]
    wins: Signal<Option<u8>>,
    /// Their face.
    children: Children,
) -> impl IntoView {
    view! {
        <div
            class=if is_near { "plate near" } else { "plate far" }
            class:long=move || { name.read().chars().count() > 12 }
            class:ahead=is_ahead
            aria-current=move || is_lit.get().then_some("true")
        >
            {children()}
            <span class="name" dir="auto">{move || name.get()}</span>
            {move || wins.get().map(|wins| view! { <span class="wins" role="img" aria-label=t!("games-won", count = wins)>"★" {wins}</span> })}
            <b class="points">{move || home.get()}</b>
        </div>
    }
}

/// An animal is glad of its own luck, amazed at the player's, and glad of any ending.
fn mood(state: BoardState, side: Side) -> Mood {
    let gainer = state.sower.cues.get().into_iter().find(|cue| cue.kind == TagKind::Gain);
    match (gainer.map(|cue| cue.cell.owner()), state.lit.get()) {
        (_, None) => Mood::Glad,
        (_, Some(mover)) if mover == side && !state.sower.is_busy() => Mood::Thinking,
        (Some(gainer), _) if gainer == side => Mood::Glad,
        (Some(_), _) => Mood::Amazed,
        (None, _) => Mood::Calm,
    }
}

#[component]
pub fn Plates(state: BoardState) -> impl IntoView {
    let BoardState { table, sower, names, lit, near, rival, .. } = state;
    let standing = use_context::<MatchStanding>();
    let winner = move || table.shown.read().status().outcome()?.winner();
    let homes = Side::BOTH.map(|side| Memo::new(move |_| sower.heaps.read().count(side.home())));
    let plate = |side: Side| {
        let (own, other) = (homes[side as usize], homes[side.other() as usize]);
        view! {
            <Plate
                is_near=side == near
                name=move || names.read().name(side)
                home=own
                is_lit=move || lit.get().or_else(winner) == Some(side)
                is_ahead=move || other.get() < own.get()
                wins=move || Some(standing?.0.get()?.wins[side as usize])
            >
                <Face level=rival.filter(|_| side != near) mood=Memo::new(move |_| mood(state, side)) />
            </Plate>
        }
    };
    view! { {plate(near)} {plate(near.other())} }
}

/// It lands with `first` uppermost.
#[component]
pub fn Coin(state: BoardState, first: Side) -> impl IntoView {
    let face = |side: Side| {
        let is_near = side == state.near;
        view! {
            <span class=if is_near { "face near" } else { "face far" }>
                <Face level=state.rival.filter(|_| !is_near) />
                {state.names.read_untracked().name(side)}
            </span>
        }
    };
    view! {
        <div class="coin-toss">
            <div class="coin">{face(first)} {face(first.other())}</div>
        </div>
    }
}
