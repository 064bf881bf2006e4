//! The tally, and the scores that stay in it after their games were removed.

use super::{FINISHED, Record, SCORES, Shelf, Store, TALLY, decode, root};
use crate::session::kept::{self, KeptScore};
use crate::session::store::encode;
use crate::session::tally::{Credit, Tally};
use std::collections::HashSet;

impl Store {
    /// The earliest first.
    pub fn kept_scores(&self) -> Vec<KeptScore> {
        self.read(SCORES, decode).map(kept::ungroup).unwrap_or_default()
    }

    /// The scores. The stored tally is only a cache: when it has not counted as many keys as there
    /// are, as after a race between tabs, the games are all counted again.
    pub fn tally(&self) -> Tally {
        let keys = self.queue.names(FINISHED).len();
        let current = |tally: &Tally| tally.keys_counted == keys;
        let stored = || decode(&self.queue.get(TALLY)?).ok().filter(current);
        let cached = self.tally.borrow().clone().filter(current);
        cached.or_else(stored).unwrap_or_else(|| self.count())
    }

    fn count(&self) -> Tally {
        let (games, kept) = (self.outlined(Shelf::Finished), self.kept_scores());
        let mut counted: HashSet<&str> = kept.iter().map(|kept| &*kept.id).collect();
        let (mut tally, mut kept) = (Tally::default(), kept.iter().peekable());
        for (record, game) in games.iter().rev() {
            while let Some(earlier) = kept.next_if(|kept| kept.moment < record.moment()) {
                tally.add_kept(&earlier.credit);
            }
            let is_first_try = counted.insert(root(&record.id));
            tally.add(record, Credit::of(game, record.helped).filter(|_| is_first_try).as_ref());
        }
        kept.for_each(|kept| tally.add_kept(&kept.credit));
        tally.keys_counted = self.queue.names(FINISHED).len();
        self.keep_tally(tally.clone());
        tally
    }

    pub(super) fn keep_tally(&self, tally: Tally) {
        let is_stored = self.is_saving()
            && tally.games > 0
            && self.queue.storage.put(TALLY, Some(&encode(&tally)));
        if !is_stored {
            self.queue.discard(TALLY);
        }
        self.tally.replace((!is_stored).then_some(tally));
    }

    pub(super) fn amend_recent(&self, record: &Record) {
        let mut tally = self.tally();
        if let Some(listed) = tally.recent.iter_mut().find(|listed| listed.id == record.id) {
            listed.clone_from(record);
            self.keep_tally(tally);
        }
    }
}
