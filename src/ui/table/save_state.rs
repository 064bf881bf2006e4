//! What the store makes of the game on a table.

use super::{Playable, Table};
use crate::session::store::root;
use crate::session::{Keeper, Outline, Session};
use crate::ui::context::Device;
use crate::words::t;
use leptos::prelude::*;

/// Context at a table: how the store holds its game.
#[derive(Clone, Copy)]
pub struct SaveState {
    /// Whether the game is the player's own, and not only someone's link.
    pub is_own: Memo<bool>,
    pub is_apart: Memo<bool>,
    /// The game, once it has ended. It stays when moves are taken back, until another is made.
    pub ended: Memo<Option<Outline>>,
    /// Whether the game has its result from another ending, so that this is a new game with help.
    pub is_played_on: Memo<bool>,
    pub id: Signal<String>,
    /// Whether it is someone's game that was new here when this page opened.
    pub is_joined: bool,
}

impl SaveState {
    pub(super) fn follow<G: Playable>(
        table: Table<G>,
        keeper: RwSignal<Keeper>,
        id: Memo<String>,
        is_joined: bool,
    ) -> Self {
        let device: Device = expect_context();
        let is_own = Memo::new(move |_| keeper.read().is_own());
        let ended = Memo::new(move |_| {
            let whole = table.with(Session::whole);
            whole.is_over().then(|| Outline::of(&whole))
        });
        let has_other_ending = Memo::new(move |_| {
            let (id, ended) = (id.get(), ended.get());
            let is_split_off = root(&id) != id;
            let game = ended.or_else(|| {
                is_split_off.then(|| Outline::of(&table.session.read_untracked().whole()))
            });
            game.is_some_and(|game| device.watch(|store| store.is_played_on(&id, &game)))
        });
        let is_played_on = Memo::new(move |_| {
            has_other_ending.get() || is_own.get() && table.with(Session::has_undone_ending)
        });
        Effect::new(move || {
            if is_played_on.get() && table.mover.get_untracked().is_some() {
                table.voice.say(t!("played-on"));
            }
        });
        let is_apart = Memo::new(move |_| keeper.read().is_apart());
        Self { is_own, is_apart, ended, is_played_on, id: id.into(), is_joined }
    }

    /// What the card that ends a game has to say about help.
    pub fn remark_on_help<G: Playable>(self, table: Table<G>) -> Option<String> {
        let is_helped = self.is_own.get() && table.with(Session::is_ranked_apart);
        let played_on = self.is_played_on.get().then(|| t!("played-on.result"));
        played_on.or_else(|| is_helped.then(|| t!("result-helped")))
    }

    /// The small mark that help leaves on a table.
    pub fn mark<G: Playable>(self, table: Table<G>) -> Option<String> {
        let is_players = self.is_own.get() || table.with(Session::length) == 0;
        let is_helped = is_players && table.with(Session::is_ranked_apart);
        let played_on = self.is_played_on.get().then(|| t!("played-on.mark"));
        played_on.or_else(|| is_helped.then(|| t!("with-help")))
    }
}
