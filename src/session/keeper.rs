//! The store's ear on a session: it decides when the game is saved, and under which id.

use super::store::{Record, Store, root};
use super::{Change, Outline, Player, Scored, Session};
use crate::link::Link;
use serde::{Deserialize, Serialize};

/// Whether the device held a game when a tab last showed it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Kept {
    /// There was no call to save it yet.
    #[default]
    NotYet,
    Saved,
    /// The storage was full or blocked, so this is the only copy.
    Unsaved,
}

/// What an entry of the browser's history remembers of its game.
#[derive(Clone, Debug, PartialEq)]
pub struct Bookmark {
    pub record: Record,
    pub kept: Kept,
}

impl From<Record> for Bookmark {
    /// For a game that was read from the store.
    fn from(record: Record) -> Self {
        Self { record, kept: Kept::Saved }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Keeper {
    id: String,
    /// Whether the game is the player's own. Someone else's link is not, until they move in it.
    is_own: bool,
    /// What the store held when this tab last saved or loaded the game.
    known: Option<Record>,
    /// By message: whether this game's history differs from that of its namesake.
    apart: bool,
    /// Whether it came back from the history with moves that never reached the device.
    is_overdue: bool,
    /// Whether the player has removed it from the store. Only playing on saves it again.
    is_removed: bool,
}

impl Keeper {
    /// For a game that is not saved yet. `id` must be free.
    pub fn new(id: String) -> Self {
        Self { id, is_own: false, known: None, apart: false, is_overdue: false, is_removed: false }
    }

    pub(super) fn kept_apart(self, apart: bool) -> Self {
        Self { apart, ..self }
    }

    fn holding(record: Record) -> Self {
        let keeper = Self::new(record.id.clone()).kept_apart(record.apart);
        Self { is_own: true, known: Some(record), ..keeper }
    }

    /// A saved game.
    pub fn load<G: Scored>(game: &str, record: &Record) -> Option<(Session<G>, Self)> {
        Some((Session::from_record(game, record)?, Self::holding(record.clone())))
    }

    /// A game as a tab remembered it, unless the store has moved on since.
    pub fn recall<G: Scored>(
        game: &str,
        bookmark: &Bookmark,
        store: &Store,
    ) -> Option<(Session<G>, Self)> {
        let Bookmark { record, kept } = bookmark;
        let here = Session::<G>::from_record(game, record)?;
        let keeper = Self::new(record.id.clone()).kept_apart(record.apart);
        let Some(saved) = store.game(&record.id) else {
            let is_overdue = *kept == Kept::Unsaved && !store.has_removed(&record.id);
            let is_removed = *kept != Kept::NotYet && !is_overdue;
            return Some((here, Self { is_overdue, is_removed, ..keeper }));
        };
        let (there, saved_keeper) = Self::load::<G>(game, &saved)?;
        let has_it_all =
            Outline::of(&there.whole()).relation(&Outline::of(&here.whole())).continues();
        Some(match kept {
            Kept::Unsaved if record.moment() > saved.moment() => {
                (here, Self { is_overdue: true, ..saved_keeper })
            }
            // Another tab has played it differently since, so this becomes another game.
            Kept::Unsaved if !has_it_all => (here, Self { is_overdue: true, ..keeper }),
            _ if saved.link == record.link => {
                let helped = here.helped || there.helped;
                (Session { played: here.played, helped, ..there }, saved_keeper)
            }
            _ => (there, saved_keeper),
        })
    }

    /// The attempt that this link stands for, if it stands for one. A day's puzzle can be tried
    /// again once an attempt is over.
    pub fn resume<G: Scored>(link: &Link<G>, store: &Store) -> Option<(Session<G>, Self)> {
        if link.line.length() > 0 || !G::is_one_attempt(link) {
            return None;
        }
        let mut saved = store.playing();
        if link.daily.is_none() && store.has_seen(link) {
            saved.extend(store.finished());
        }
        let start = link.history().start;
        let alike = saved.iter().filter(|record| record.link.starts_with(&start));
        alike
            .filter_map(|record| Self::load(link.name(), record))
            .find(|(session, _)| session.opening() == link)
    }

    pub fn id(&self) -> &str {
        &self.id
    }

    pub fn is_own(&self) -> bool {
        self.is_own
    }

    pub fn is_apart(&self) -> bool {
        self.apart
    }

    pub fn is_removed(&self) -> bool {
        self.is_removed
    }

    pub fn record<G: Scored>(&self, session: &Session<G>, time: u64) -> Record {
        Record {
            id: self.id.clone(),
            link: session.whole().to_string(),
            at: session.played,
            time,
            helped: session.helped,
            sent: session.outbox.sent,
            apart: self.apart,
            order: None,
            owed: session.outbox.owed,
            room: session.ticket.clone(),
        }
    }

    pub fn bookmark<G: Scored>(&self, session: &Session<G>, store: &Store) -> Bookmark {
        let kept = match self.known {
            Some(_) if store.is_unsaved(&self.id) => Kept::Unsaved,
            None if !self.is_removed => Kept::NotYet,
            _ => Kept::Saved,
        };
        let record = self.record(session, self.known.as_ref().map_or(0, Record::moment));
        Bookmark { record, kept }
    }

    /// Looks at what other tabs have done to the game. Returns its later state if it is
    /// [shared](Session::is_shared). Any other goes its own way in each tab.
    pub fn catch_up<G: Scored>(&mut self, session: &Session<G>, store: &Store) -> Option<Record> {
        if self.known.is_none() && !self.is_removed {
            return None;
        }
        let Some(saved) = store.game(&self.id) else {
            (self.known, self.is_removed) = (None, true);
            return None;
        };
        let (own, follows) = (self.record(session, 0), session.is_shared());
        if follows && self.is_removed {
            // The other side's link has been opened since, which is not this game coming back.
            let back = Session::<G>::from_record(session.game(), &saved)
                .filter(|back| back.seating().from == session.seating().from)?;
            // It comes back as it was removed, without the moves that have arrived meanwhile.
            if back.length() < session.length() && back.is_continued_by(&session.whole()) {
                let time = saved.time;
                *self = Self::holding(saved);
                self.save(session, store, time);
                return None;
            }
        }
        let is_news = (&saved.link, saved.sent, saved.owed, &saved.room)
            != (&own.link, own.sent, own.owed, &own.room);
        if follows || !is_news {
            *self = Self::holding(saved.clone());
        }
        self.is_removed = false;
        (follows && is_news).then_some(saved)
    }

    /// Keeps what putting a game on the table calls for. A shared one is saved at once, so that
    /// the friend's answer finds it, and moves on show give their game's secret away.
    pub fn open<G: Scored>(&mut self, session: &Session<G>, store: &Store, time: u64) {
        if session.length() > 0 {
            store.see(session.opening());
        }
        let is_new = !self.is_own && !self.is_removed;
        if self.is_overdue || is_new && session.is_shared() && !session.whole().is_over() {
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
            let id = store.free_id(root(&self.id));
            *self = Self { is_own: self.is_own, ..Self::new(id).kept_apart(self.apart) };
            return;
        }
        if changes.contains(&Change::Followed) {
            return;
        }
        let is_own_act = |change: &Change<G>| match change {
            Change::Played(step) => session.player_of(step) == Player::Here,
            Change::Ended(_) => session.resigned.is_some() && !self.is_removed,
            _ => false,
        };
        let is_only_a_look = |change: &Change<G>| match change {
            Change::Replayed(_) | Change::Jumped(_) => true,
            // A finished game never changes, and saving it again could bring a removed one back.
            Change::Revised | Change::Helped => session.whole().is_over(),
            _ => false,
        };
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
    pub fn save<G: Scored>(&mut self, session: &Session<G>, store: &Store, time: u64) {
        let (mut record, known) = (self.record(session, time), self.known.as_ref());
        store.save(&mut record, &Outline::of(&session.whole()), known.map(|known| &*known.link));
        *self = Self::holding(record);
    }
}
