//! The store's ear on a session: it decides when the game is saved, and under which id.

use super::store::{Record, Store, root};
use super::{Change, Outline, Player, Scored, Session};
use crate::link::{Link, Opponent};

#[derive(Clone, Debug, PartialEq)]
pub struct Keeper {
    id: String,
    /// Whether the game is the player's own. Someone else's link is not, until they move in it.
    is_own: bool,
    /// The link that the store held when this tab last saved or loaded the game.
    known: Option<String>,
    /// By message: whether this game's history differs from that of its namesake.
    apart: bool,
}

impl Keeper {
    /// For a game that is not saved yet. `id` must be free.
    pub fn new(id: String) -> Self {
        Self { id, is_own: false, known: None, apart: false }
    }

    pub(super) fn kept_apart(self, apart: bool) -> Self {
        Self { apart, ..self }
    }

    /// A saved game.
    pub fn load<G: Scored>(record: &Record) -> Option<(Session<G>, Self)> {
        let Record { id, link, apart, .. } = record.clone();
        Some((Session::from_record(record)?, Self { id, is_own: true, known: Some(link), apart }))
    }

    /// A game as a tab remembered it, unless the store has moved on since.
    pub fn recall<G: Scored>(remembered: &Record, store: &Store) -> Option<(Session<G>, Self)> {
        let (here, keeper) = Self::load::<G>(remembered)?;
        let Some(saved) = store.game(&remembered.id) else {
            return Some((here, Self::new(keeper.id).kept_apart(keeper.apart)));
        };
        let (there, saved_keeper) = Self::load::<G>(&saved)?;
        Some(if saved.link == remembered.link {
            let helped = here.helped || there.helped;
            (Session { played: here.played, helped, ..there }, saved_keeper)
        } else if remembered.time > saved.time
            && !Outline::of(&there.whole()).continues(&Outline::of(&here.whole()))
        {
            // The store was full when this was played.
            (here, Self { known: Some(saved.link), ..keeper })
        } else {
            (there, saved_keeper)
        })
    }

    /// The attempt in progress that this link stands for, if it stands for one.
    pub fn resume<G: Scored>(link: &Link<G>, store: &Store) -> Option<(Session<G>, Self)> {
        if link.line.length() > 0 || !G::is_one_attempt(link) {
            return None;
        }
        let saved = store.playing();
        saved.iter().filter_map(Self::load).find(|(session, _)| session.opening() == link)
    }

    pub fn is_own(&self) -> bool {
        self.is_own
    }

    pub fn is_apart(&self) -> bool {
        self.apart
    }

    pub fn record<G: Scored>(&self, session: &Session<G>, time: u64) -> Record {
        Record {
            id: self.id.clone(),
            link: session.whole().to_string(),
            at: session.played,
            time,
            helped: session.helped,
            sent: session.sent,
            apart: self.apart,
        }
    }

    /// Keeps what putting a game on the table calls for. One by message is saved at once, so that
    /// the friend's answer finds it, and moves on show give their game's secret away.
    pub fn open<G: Scored>(&mut self, session: &Session<G>, store: &Store, time: u64) {
        if session.length() > 0 {
            store.see(session.opening());
        }
        if !self.is_own && session.seating().with == Opponent::Message {
            self.save(session, store, time);
        }
    }

    /// Keeps whatever a command changed that is worth keeping.
    pub fn hear<G: Scored>(
        &mut self,
        session: &Session<G>,
        changes: &[Change<G>],
        store: &Store,
        time: u64,
    ) {
        if changes.contains(&Change::Branched) {
            (self.id, self.known) = (store.free_id(root(&self.id)), None);
            return;
        }
        let is_own_act = |change: &Change<G>| match change {
            Change::Played(step) => session.player_of(step) == Player::Here,
            Change::Ended(_) => session.resigned.is_some(),
            _ => false,
        };
        let is_only_a_look =
            |change: &Change<G>| matches!(change, Change::Replayed(_) | Change::Jumped(_));
        let has_acted = changes.iter().any(is_own_act);
        if changes.iter().all(is_only_a_look) {
            return;
        }
        store.see(session.opening());
        // Someone else's link, or a branch, is saved from the player's first move in it.
        if has_acted || self.known.is_some() {
            self.save(session, store, time);
        }
    }

    /// Saves the game as the player's own, under a new id if its own has come to hold another.
    pub(super) fn save<G: Scored>(&mut self, session: &Session<G>, store: &Store, time: u64) {
        let mut record = self.record(session, time);
        store.save(&mut record, &Outline::of(&session.whole()), self.known.as_deref());
        *self = Self { id: record.id, is_own: true, known: Some(record.link), apart: record.apart };
    }
}
