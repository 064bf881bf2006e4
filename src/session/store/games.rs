//! The saved games: finding them, saving one without erasing another, and counting them.

use super::{FINISHED, Fault, PLAYING, Record, Store, TALLY, decode, encode, is_plain};
use crate::session::Outline;
use crate::session::tally::Tally;
use std::collections::HashSet;

/// `id`, then the ids that games split off from it take.
pub fn variants(id: &str) -> impl Iterator<Item = String> {
    std::iter::once(id.to_owned()).chain((1..).map(move |number: u32| format!("{id}-{number}")))
}

/// The id of the game that this one was split off from, or its own.
pub fn root(id: &str) -> &str {
    id.split_once('-').map_or(id, |(root, _)| root)
}

/// What saving does when the id already holds a game.
enum Overlap {
    /// The store has all that there is to keep.
    NothingNew,
    SameGame,
    /// Saving would erase moves that this tab has not taken back: another tab's, or a finished
    /// game's. So this becomes another game.
    AnotherGame,
}

/// `known` is the link that the tab believes the store to hold.
fn overlap(new: (&Record, &Outline), saved: (&Record, &Outline), known: Option<&str>) -> Overlap {
    let ((record, game), (saved, there)) = (new, saved);
    let has_fallen_behind = known == Some(&record.link) && saved.link != record.link;
    match (there.is_over(), game.continues(there)) {
        _ if has_fallen_behind => Overlap::NothingNew,
        (true, true) => Overlap::NothingNew,
        (false, true) => Overlap::SameGame,
        (false, false) if known == Some(&saved.link) => Overlap::SameGame,
        (_, false) => Overlap::AnotherGame,
    }
}

impl Store {
    fn read_game(&self, prefix: &str, id: &str) -> Option<(Record, Outline)> {
        self.read(&format!("{prefix}{id}"), |text| {
            let record: Record = decode(text)?;
            let game =
                (self.outline)(&record.link).ok().filter(|_| record.id == id && is_plain(id));
            Ok((record, game.ok_or(Fault::Damaged)?))
        })
    }

    pub(in crate::session) fn load(&self, id: &str) -> Option<(Record, Outline)> {
        self.read_game(FINISHED, id).or_else(|| self.read_game(PLAYING, id))
    }

    pub fn game(&self, id: &str) -> Option<Record> {
        self.load(id).map(|(record, _)| record)
    }

    /// The games under a prefix whose ids are `wanted`, the latest first.
    fn list(&self, prefix: &str, wanted: &dyn Fn(&str) -> bool) -> Vec<(Record, Outline)> {
        let ids = self.queue.names(prefix).into_iter().filter(|id| wanted(id));
        let mut games: Vec<_> = ids.filter_map(|id| self.read_game(prefix, &id)).collect();
        games.sort_unstable_by(|(a, _), (b, _)| (b.time, &a.id).cmp(&(a.time, &b.id)));
        games
    }

    fn records(&self, prefix: &str, wanted: &dyn Fn(&str) -> bool) -> Vec<Record> {
        self.list(prefix, wanted).into_iter().map(|(record, _)| record).collect()
    }

    /// The games in progress, the latest first.
    pub fn playing(&self) -> Vec<Record> {
        self.records(PLAYING, &|_| true)
    }

    /// Every finished game, the latest first. This reads them all.
    pub fn finished(&self) -> Vec<Record> {
        self.records(FINISHED, &|_| true)
    }

    /// The game with this id, and those split off from it.
    pub fn family(&self, name: &str) -> Vec<Record> {
        let related = |id: &str| root(id) == name;
        [self.records(PLAYING, &related), self.records(FINISHED, &related)].concat()
    }

    pub fn free_id(&self, wanted: &str) -> String {
        variants(wanted).find(|id| self.load(id).is_none()).unwrap_or_default()
    }

    /// Saves a game over the link `known`, and leaves in `record` the id that it got.
    pub(in crate::session) fn save(
        &self,
        record: &mut Record,
        game: &Outline,
        known: Option<&str>,
    ) {
        if let Some((saved, there)) = self.load(&record.id) {
            match overlap((record, game), (&saved, &there), known) {
                Overlap::NothingNew => return,
                Overlap::SameGame => record.helped |= saved.helped,
                Overlap::AnotherGame => {
                    record.id = self.free_id(root(&record.id));
                    record.apart = game.seating.game.is_some();
                }
            }
        }
        if game.is_over() {
            self.finish(record, game);
        } else {
            self.queue.put(&format!("{PLAYING}{}", record.id), Some(encode(record)));
        }
    }

    fn finish(&self, record: &mut Record, game: &Outline) {
        let playing = format!("{PLAYING}{}", record.id);
        let earlier_tries = self.records(FINISHED, &|id| root(id) == root(&record.id));
        match earlier_tries.iter().find(|other| other.link == record.link) {
            Some(same_ending) => record.id.clone_from(&same_ending.id),
            None => {
                let mut tally = self.tally();
                self.queue.put(&format!("{FINISHED}{}", record.id), Some(encode(record)));
                tally.add(record, game, !earlier_tries.is_empty());
                self.keep_tally(tally);
            }
        }
        self.queue.put(&playing, None);
    }

    /// Throws away a game in progress. It goes at once, since that may free a full device.
    pub fn abandon(&self, id: &str) {
        let key = format!("{PLAYING}{id}");
        self.queue.storage.put(&key, None);
        self.queue.put(&key, None);
    }

    /// The scores. The stored tally is only a cache: when it has not counted as many games as
    /// there are, as after an import or a race between tabs, they are all counted again.
    pub fn tally(&self) -> Tally {
        let count = self.queue.names(FINISHED).len();
        let current = |tally: &Tally| tally.games == count;
        let stored = || decode(&self.queue.get(TALLY)?).ok().filter(current);
        if let Some(tally) = self.tally.borrow().clone().filter(current).or_else(stored) {
            return tally;
        }
        let (mut tally, games) = (Tally::default(), self.list(FINISHED, &|_| true));
        let mut counted = HashSet::new();
        for (record, game) in games.iter().rev() {
            tally.add(record, game, !counted.insert(root(&record.id)));
        }
        self.keep_tally(tally.clone());
        tally
    }

    fn keep_tally(&self, tally: Tally) {
        if self.is_saving() && tally.games > 0 {
            self.queue.storage.put(TALLY, Some(&encode(&tally)));
        }
        self.tally.replace(Some(tally));
    }
}
