//! Keeps a table in step with what other tabs do to its game.

use super::{Playable, Table};
use crate::browser::time;
use crate::session::{Command, Keeper};
use crate::ui::context::{Device, Navigator};
use leptos::prelude::*;

pub fn follow_store<G: Playable>(table: Table<G>, keeper: RwSignal<Keeper>) {
    let (device, navigator) = (expect_context::<Device>(), expect_context::<Navigator>());
    let seating = table.shown.read_untracked().seating.clone();
    let catch_up = move || {
        let before = table.session.get_untracked();
        let Some(later) = device.with(|store| keeper.write().catch_up(&before, store)) else {
            return false;
        };
        table.apply(Command::Follow(later));
        table.session.read_untracked().whole().line != before.whole().line
    };
    Effect::new(move || {
        device.watch(|_| ());
        catch_up();
    });
    if table.session.read_untracked().is_shared() {
        table.catch_up.set_value(Some(Callback::new(move |()| catch_up())));
    }

    // The board is laid out for one side.
    table.listen(move |session, _| {
        if session.seating().own_side() != seating.own_side() {
            navigator.rebuild();
        }
    });

    let is_removed = Memo::new(move |_| keeper.read().is_removed());
    let save_again = Callback::new(move |()| {
        let session = table.session.get_untracked();
        device.change(|store| keeper.write().save(&session, store, time()));
    });
    Effect::new(move || device.save_again.set(is_removed.get().then_some(save_again)));
    on_cleanup(move || device.save_again.set(None));
}
