//! The ledger as the device holds it: its finished games, and the results kept of removed ones.

use super::{FINISHED, Record, SCORES, Shelf, Store, TALLY, decode, encode, root};
use crate::session::Outline;
use crate::session::kept;
use crate::session::ledger::{Entry, settle};
use crate::session::tally::Tally;
use serde::{Deserialize, Serialize};

const RECENT: usize = 4;

/// A cache of what a page needs at once, so that none has to read every game.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Digest {
    /// How many keys of finished games there were. With any other number it is out of date, as
    /// after a race between tabs.
    keys: usize,
    tally: Tally,
    recent: Vec<Record>,
}

fn entries_of(games: &[(Record, Outline)]) -> Vec<Entry> {
    games.iter().filter_map(|(record, game)| Entry::of(record, game)).collect()
}

impl Store {
    /// The earliest first.
    pub fn kept_scores(&self) -> Vec<Entry> {
        self.read(SCORES, decode).map(kept::ungroup).unwrap_or_default()
    }

    /// Every result as it counts, the earliest first.
    pub fn ledger(&self) -> Vec<Entry> {
        settle([entries_of(&self.outlined(Shelf::Finished)), self.kept_scores()].concat())
    }

    /// The result of the game with this id, or of the one that it was split off from.
    fn first_result(&self, id: &str) -> Option<Entry> {
        let family = root(id);
        let mut entries = entries_of(&self.relatives(Shelf::Finished, family));
        // Searching the text is far quicker than reading it.
        if self.queue.get(SCORES).is_some_and(|text| text.contains(&format!("[\"{family}\""))) {
            entries.extend(self.kept_scores().into_iter().filter(|kept| kept.family == family));
        }
        settle(entries).into_iter().next()
    }

    /// Whether this game has its result already, from another ending.
    pub fn is_played_on(&self, id: &str, game: &Outline) -> bool {
        self.first_result(id).is_some_and(|first| first.details.ending != game.ending())
    }

    pub fn tally(&self) -> Tally {
        self.digest().tally
    }

    /// The last few games to finish, the latest first.
    pub fn recent(&self) -> Vec<Record> {
        self.digest().recent
    }

    fn digest(&self) -> Digest {
        let keys = self.queue.names(FINISHED).len();
        let is_current = |digest: &Digest| digest.keys == keys;
        let stored = || decode(&self.queue.get(TALLY)?).ok().filter(is_current);
        let held = self.digest.borrow().clone().filter(is_current);
        held.or_else(stored).unwrap_or_else(|| self.count())
    }

    fn count(&self) -> Digest {
        let games = self.outlined(Shelf::Finished);
        let digest = Digest {
            keys: self.queue.names(FINISHED).len(),
            tally: Tally::of(&settle([entries_of(&games), self.kept_scores()].concat())),
            recent: games.into_iter().take(RECENT).map(|(record, _)| record).collect(),
        };
        self.keep_digest(digest.clone());
        digest
    }

    fn keep_digest(&self, digest: Digest) {
        let is_stored = self.is_saving()
            && digest.tally.games > 0
            && self.queue.storage.put(TALLY, Some(&encode(&digest)));
        if !is_stored {
            self.queue.discard(TALLY);
        }
        self.digest.replace((!is_stored).then_some(digest));
    }

    /// Saves a game that has just ended. A first ending only adds to the tally.
    pub(super) fn add_finished(&self, record: &Record, game: &Outline) {
        let first = Entry::of(record, game).filter(|_| self.first_result(&record.id).is_none());
        let mut digest = self.digest();
        self.queue.put(&format!("{FINISHED}{}", record.id), Some(encode(record)));
        let Some(entry) = first else { return self.forget_digest() };
        digest.keys += 1;
        digest.tally.add(&entry);
        digest.recent.insert(0, record.clone());
        digest.recent.truncate(RECENT);
        self.keep_digest(digest);
    }

    pub(super) fn amend_recent(&self, record: &Record) {
        let mut digest = self.digest();
        if let Some(listed) = digest.recent.iter_mut().find(|listed| listed.id == record.id) {
            listed.clone_from(record);
            self.keep_digest(digest);
        }
    }

    pub(super) fn forget_digest(&self) {
        self.queue.discard(TALLY);
        self.digest.take();
    }
}
