//! Removing games, and bringing them back.

use super::{
    FINISHED, NOTE, PACKED, PLAYING, Record, SCORES, Shelf, Store, encode, pack, room_note, root,
};
use crate::session::Outline;
use crate::session::kept;
use crate::session::ledger::Entry;
use crate::session::practice::accuracy_note;
use std::collections::HashSet;

/// What one removal took.
#[derive(Default)]
pub struct Removal {
    games: Vec<(Record, Outline)>,
    packed: Vec<Record>,
    /// The scores that it began to keep, and those that it stopped keeping.
    kept: Vec<Entry>,
    forgotten: Vec<Entry>,
    /// The notes that went with them: each name and value.
    notes: Vec<(String, String)>,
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
        for (place, record) in self.unchecked(shelf).into_iter().enumerate().rev() {
            if is_doomed(place, &record)
                && let Some((record, game)) = self.with_outline(record)
            {
                removal.kept.extend(Entry::of(&record, &game).filter(|_| keeps_scores));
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
        // The notes go before the scores come, which may need their room.
        let notes = self.take_notes(self.notes_of(&removal.games, keeps_scores));
        if !removal.kept.is_empty() {
            self.put_first(SCORES, kept::text(&[scores, removal.kept.clone()].concat()));
        }
        self.queue.retry();
        if !ids.is_empty() {
            self.removals.borrow_mut().push(Removal { packed: gone, notes, ..removal });
        }
    }

    /// The names of the notes that were about these games alone.
    fn notes_of(&self, removed: &[(Record, Outline)], keeps_scores: bool) -> Vec<String> {
        let room = |record: &Record| Some(room_note(&record.room.as_ref()?.secret));
        let mut rooms: HashSet<String> = removed.iter().filter_map(|(it, _)| room(it)).collect();
        let mut times: HashSet<u64> = removed.iter().map(|(record, _)| record.time).collect();
        let left = self.on_shelves();
        for record in &left {
            room(record).map(|name| rooms.remove(&name));
            times.remove(&record.time);
        }
        let mut names = Vec::from_iter(rooms);
        names.extend(self.notes_on_mistakes(&|time| left.is_empty() || times.contains(&time)));
        let forgotten =
            removed.iter().filter(|(record, _)| !keeps_scores && record.id == root(&record.id));
        names.extend(forgotten.map(|(record, game)| accuracy_note(game.game, &record.id)));
        names
    }

    /// Removes the notes that have these names, and returns them.
    fn take_notes(&self, names: Vec<String>) -> Vec<(String, String)> {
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
        let names = forgotten.iter().map(|score| accuracy_note(score.game(), &score.family));
        let notes = self.take_notes(names.collect());
        self.queue.retry();
        self.removals.borrow_mut().push(Removal { forgotten, notes, ..Removal::default() });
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
        let Removal { games, packed: was_packed, kept, forgotten, notes } = removal;
        let mut scores = self.kept_scores();
        let name = |score: &Entry| (score.family.clone(), score.moment);
        let replaced: HashSet<_> = kept.iter().chain(&forgotten).map(name).collect();
        scores.retain(|score| !replaced.contains(&name(score)));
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
            } else if self
                .load(&record.id)
                .is_none_or(|(_, since)| !since.relation(&game).continues())
            {
                // Its id has gone to another game since.
                self.save(&mut record, &game, None);
            }
        }
        self.queue.put(PACKED, pack(&packed));
        // The scores go only once their games are back.
        self.queue.put(SCORES, kept::text(&[scores, forgotten].concat()));
        for (name, value) in notes {
            self.set_note(&name, &value);
        }
        self.forget_caches();
    }
}
