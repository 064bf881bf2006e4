//! The two players at the board: their plates, and the coin that picks who starts.

use super::board::BoardState;
use super::standing::MatchStanding;
use crate::rules::Side;
use crate::words::t;
use leptos::prelude::*;

/// A name and a score, by its owner's home.
#[component]
pub fn Plate(
    is_near: bool,
    #[prop(into)] name: Signal<String>,
    #[prop(into)] home: Signal<usize>,
    #[prop(into)] is_lit: Signal<bool>,
    /// The games of the match that this player has won, once any have been played.
    #[prop(into, optional)]
    wins: Signal<Option<u8>>,
) -> impl IntoView {
    view! {
        <div
            class=if is_near { "plate near" } else { "plate far" }
            class:long=move || { name.read().chars().count() > 12 }
            aria-current=move || is_lit.get().then_some("true")
        >
            <span class="name" dir="auto">{move || name.get()}</span>
            {move || wins.get().map(|wins| view! { <span class="wins" role="img" aria-label=t!("games-won", count = wins)>"★" {wins}</span> })}
            <b class="points">{move || home.get()}</b>
        </div>
    }
}

#[component]
pub fn Plates(state: BoardState) -> impl IntoView {
    let BoardState { table, sower, names, lit, near, .. } = state;
    let standing = use_context::<MatchStanding>();
    let winner = move || table.shown.read().status().outcome()?.winner();
    let plate = |side: Side| {
        view! {
            <Plate
                is_near=side == near
                name=move || names.read().name(side)
                home=Memo::new(move |_| sower.heaps.read().count(side.home()))
                is_lit=move || lit.get().or_else(winner) == Some(side)
                wins=move || Some(standing?.0.get()?.wins[side as usize])
            />
        }
    };
    view! { {plate(near)} {plate(near.other())} }
}

/// It lands with `first` uppermost.
#[component]
pub fn Coin(state: BoardState, first: Side) -> impl IntoView {
    let face = |side: Side| {
        let class = if side == state.near { "face near" } else { "face far" };
        view! { <span class=class>{state.names.read_untracked().name(side)}</span> }
    };
    view! {
        <div class="coin-toss">
            <div class="coin">{face(first)} {face(first.other())}</div>
        </div>
    }
}
