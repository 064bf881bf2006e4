//! Keeps a saved game up to date with its room while a list shows it. No one there is told.

use super::connection::{Connection, Page, recall_room};
use crate::browser::time;
use crate::link::Link;
use crate::live::{Duel, Effect};
use crate::session::store::Record;
use crate::session::{Command, Keeper, Session};
use crate::ui::context::Device;
use crate::ui::table::Playable;
use leptos::prelude::expect_context;
use std::rc::Rc;

struct Listed {
    game: &'static str,
    id: String,
    device: Device,
}

impl Listed {
    fn load<G: Playable>(&self) -> Option<(Session<G>, Keeper)> {
        Keeper::load(self.game, &self.device.with(|store| store.game(&self.id))?)
    }
}

impl<G: Playable> Page<G> for Listed {
    fn game(&self) -> Option<(Link<G>, bool)> {
        self.load().map(|(session, _)| (session.whole(), false))
    }

    fn act(&self, effect: Effect<G>) {
        let Some((mut session, mut keeper)) = self.load::<G>() else { return };
        let command = match effect {
            Effect::Take(link) => Command::Receive(Box::new(link)),
            Effect::Delivered if session.is_owing() => Command::Send,
            _ => return,
        };
        if let Ok(changes) = session.apply(command) {
            self.device.change(|store| keeper.hear(&session, &changes, store, time()));
        }
    }
}

pub fn follow_duel<G: Playable>(
    game: &'static str,
    record: Record,
    rematch: fn(&Link<G>) -> Link<G>,
) {
    let (Some(ticket), Some(link)) = (record.room, Link::read_as(game, &record.link)) else {
        return;
    };
    let room = recall_room(&ticket, game).quiet();
    if let Some(duel) = Duel::new(room, link, ticket.round, rematch) {
        let page = Listed { game, id: record.id, device: expect_context() };
        Connection::new(duel, &ticket).start(Rc::new(page));
    }
}
