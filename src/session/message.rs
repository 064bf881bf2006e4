//! Mancala by message: what an arriving link means for the games saved here.

use super::Session;
use super::store::{Record, Store};
use crate::link::{Link, Opponent};

use crate::rules::mancala::{Mancala, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrival {
    /// A game that is new here, or a reply. The friend's turn starts at this move.
    Turn(usize),
    /// Nothing that the saved game does not already end with.
    Known,
    /// An earlier state of the saved game.
    Older,
    /// It has a saved game's name but not its history, and is kept apart.
    Differs,
}

/// The side of someone who opens this link without having the game.
fn seat(link: &Link<Mancala>) -> Side {
    let last_mover = link.line.positions()[link.line.last_turn()].turn();
    let named = link.options.from.map(Side::other);
    named.or(link.line.end().turn()).or(last_mover.map(Side::other)).unwrap_or(Side::South)
}

/// The saved games that this link may belong to.
fn namesakes(link: &Link<Mancala>, store: &Store) -> Vec<Session<Mancala>> {
    let records: Vec<Record> = match &link.options.game {
        Some(name) => store.family(name),
        None if link.line.moves().is_empty() => Vec::new(),
        None => store.playing(),
    };
    let sessions = records.iter().filter_map(Session::<Mancala>::from_record);
    sessions.filter(|session| session.options().with == Opponent::Message).collect()
}

impl Session<Mancala> {
    /// Whether the link is this game plus moves that are all the friend's.
    fn is_answered_by(&self, link: &Link<Mancala>) -> bool {
        link.line.continues(self.line())
            && link.line.positions()[self.length()..link.line.moves().len()]
                .iter()
                .all(|game| game.turn() != self.options().from)
    }

    fn take_answer(mut self, link: Link<Mancala>) -> (Self, Arrival) {
        let known = self.length();
        let friend = self.options().from.map_or(Side::North, Side::other) as usize;
        let name = &link.options.names[friend];
        if !name.is_empty() && link.options.from != self.options().from {
            self.link.options.names[friend].clone_from(name);
        }
        self.link.line = link.line;
        self.cursor = self.length();
        let arrival = if self.cursor > known { Arrival::Turn(known) } else { Arrival::Known };
        (self, arrival)
    }

    /// The game that a `with=link` link opens. `fresh_id` names it if nothing else does.
    pub fn receive(mut link: Link<Mancala>, store: &Store, fresh_id: String) -> (Self, Arrival) {
        let saved = namesakes(&link, store);
        let answered = saved.iter().filter(|session| session.is_answered_by(&link));
        if let Some(session) = answered.max_by_key(|session| session.length()) {
            return session.clone().take_answer(link);
        }
        if let Some(later) = saved.iter().find(|session| session.line().continues(&link.line)) {
            return (Self { cursor: link.line.moves().len(), ..later.clone() }, Arrival::Older);
        }
        let namesake = saved.first().filter(|_| link.options.game.is_some());
        link.options.from = namesake.and_then(|game| game.options().from).or(Some(seat(&link)));
        let name = link.options.game.get_or_insert(fresh_id).clone();
        let apart = namesake.is_some();
        let arrival = if apart { Arrival::Differs } else { Arrival::Turn(link.line.last_turn()) };
        let mut session = Self { apart, helped: false, ..Self::new(store.free_id(&name), link) };
        session.mark_sent();
        (session, arrival)
    }
}
