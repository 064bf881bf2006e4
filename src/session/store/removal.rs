//! Removing games, and bringing them back.

use super::{
    FINISHED, NOTE, PACKED, PLAYING, Record, SCORES, Shelf, Store, encode, pack, room_note, root,
};
use crate::session::Outline;
use crate::session::kept::{self, KeptScore};
use std::collections::HashSet;

/// What one removal took.
#[derive(Default)]
pub struct Removal {
    games: Vec<(Record, Outline)>,
    packed: Vec<Record>,
    /// The scores that it began to keep, and those that it stopped keeping.
    kept: Vec<KeptScore>,
    forgotten: Vec<KeptScore>,
    /// The notes on rooms that it left with no game: each name and value.
    rooms: Vec<(String, String)>,
}

/// A removal as the player is told of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Removed {
    Games { count: usize, keeps_scores: bool },
    Scores { count: usize },
}

impl Store {
    pub fn remove(&self, id: &str, keeps_score: bool) {
        if let Some((_, game)) = self.load(id) {
            self.remove_where(Shelf::of(&game), keeps_score, &|_, record| record.id == id);
        }
    }

    /// Drops a game in progress that turned out not to be the player's.
    pub fn disown(&self, id: &str) {
        self.queue.discard(&format!("{PLAYING}{id}"));
    }

    /// Empties a shelf, but for its `spared` latest games.
    pub fn remove_all(&self, shelf: Shelf, spared: usize, keeps_scores: bool) {
        self.remove_where(shelf, keeps_scores, &|place, _| place >= spared);
    }

    /// `is_doomed` gets each game with its place on the shelf.
    fn remove_where(
        &self,
        shelf: Shelf,
        keeps_scores: bool,
        is_doomed: &dyn Fn(usize, &Record) -> bool,
    ) {
        let (mut removal, scores) = (Removal::default(), self.kept_scores());
        let mut counted: HashSet<String> = scores.iter().map(|kept| kept.id.clone()).collect();
        for (place, record) in self.unchecked(shelf).into_iter().enumerate().rev() {
            let is_first_try = counted.insert(root(&record.id).to_owned());
            if is_doomed(place, &record)
                && let Some((record, game)) = self.with_outline(record)
            {
                let score = KeptScore::of(&record, &game).filter(|_| keeps_scores && is_first_try);
                removal.kept.extend(score);
                removal.games.push((record, game));
            }
        }
        let ids: HashSet<&str> = removal.games.iter().map(|(record, _)| &*record.id).collect();
        for id in &ids {
            self.queue.discard(&format!("{PLAYING}{id}"));
            self.queue.discard(&format!("{FINISHED}{id}"));
        }
        let (gone, left): (Vec<_>, Vec<_>) =
            self.packed().into_iter().partition(|record| ids.contains(&*record.id));
        self.forget_caches();
        if !gone.is_empty() {
            self.put_first(PACKED, pack(&left));
        }
        if !removal.kept.is_empty() {
            self.put_first(SCORES, kept::text(&[scores, removal.kept.clone()].concat()));
        }
        let rooms = self.forget_rooms(&removal.games);
        self.queue.retry();
        if !ids.is_empty() {
            self.removals.borrow_mut().push(Removal { packed: gone, rooms, ..removal });
        }
    }

    /// Takes out the notes on these games' rooms, unless another game was played there.
    fn forget_rooms(&self, removed: &[(Record, Outline)]) -> Vec<(String, String)> {
        let room = |record: &Record| Some(room_note(&record.live.as_ref()?.room));
        let mut names: HashSet<String> = removed.iter().filter_map(|(it, _)| room(it)).collect();
        if !names.is_empty() {
            for name in self.on_shelves().iter().filter_map(room) {
                names.remove(&name);
            }
        }
        let take = |name: String| {
            let value = self.note(&name)?;
            self.queue.discard(&format!("{NOTE}{name}"));
            Some((name, value))
        };
        names.into_iter().filter_map(take).collect()
    }

    fn on_shelves(&self) -> Vec<Record> {
        [self.unchecked(Shelf::Playing), self.unchecked(Shelf::Finished)].concat()
    }

    /// Takes the scores of removed games out of the record.
    pub fn forget_kept_scores(&self) {
        let forgotten = self.kept_scores();
        self.forget_caches();
        self.put_first(SCORES, None);
        self.queue.retry();
        self.removals.borrow_mut().push(Removal { forgotten, ..Removal::default() });
    }

    /// Writes ahead of whatever waits, which could otherwise take the room that was just made.
    fn put_first(&self, key: &str, value: Option<String>) {
        if self.queue.is_waiting(key) || !self.queue.storage.put(key, value.as_deref()) {
            self.queue.put(key, value);
        }
    }

    /// What [`Self::undo_removal`] would bring back.
    pub fn last_removed(&self) -> Option<Removed> {
        self.removals.borrow().last().map(|removal| match removal.games.len() {
            0 => Removed::Scores { count: removal.forgotten.len() },
            count => Removed::Games { count, keeps_scores: !removal.kept.is_empty() },
        })
    }

    /// Whether this tab has removed a game, and not brought it back.
    pub fn has_removed(&self, id: &str) -> bool {
        let removals = self.removals.borrow();
        removals.iter().flat_map(|removal| &removal.games).any(|(record, _)| record.id == id)
    }

    pub fn undo_removal(&self) {
        let Some(removal) = self.removals.borrow_mut().pop() else { return };
        let Removal { games, packed: was_packed, kept, forgotten, rooms } = removal;
        let mut scores = self.kept_scores();
        let replaced: HashSet<&str> = kept.iter().chain(&forgotten).map(|it| &*it.id).collect();
        scores.retain(|score| !replaced.contains(&*score.id));
        self.forget_caches();

        let on_shelves = self.on_shelves();
        let taken: HashSet<&str> = on_shelves.iter().map(|record| &*record.id).collect();
        let was_packed: HashSet<&str> = was_packed.iter().map(|record| &*record.id).collect();
        let mut packed = self.packed();
        for (mut record, game) in games {
            if !taken.contains(&*record.id) && was_packed.contains(&*record.id) {
                packed.push(record);
            } else if !taken.contains(&*record.id) {
                let key = format!("{}{}", Shelf::of(&game).prefix(), record.id);
                self.queue.put(&key, Some(encode(&record)));
            } else if self.load(&record.id).is_none_or(|(_, since)| !since.continues(&game)) {
                // Its id has gone to another game since.
                self.save(&mut record, &game, None);
            }
        }
        self.queue.put(PACKED, pack(&packed));
        // The scores go only once their games are back.
        self.queue.put(SCORES, kept::text(&[scores, forgotten].concat()));
        for (name, value) in rooms {
            self.set_note(&name, &value);
        }
        self.forget_caches();
    }
}
