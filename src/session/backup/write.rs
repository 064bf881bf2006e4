//! Writes a merge to the device, in whatever form there is room for.

use super::ImportError;
use super::games::Merged;
use super::notes::Write;
use crate::session::kept;
use crate::session::ledger::Entry;
use crate::session::store::{PACKED, PLAYING, Record, SCORES, Shelf, Store, encode, pack};
use std::collections::{HashMap, HashSet};

/// How the games that are new to the device are stored.
#[derive(Clone, Copy, PartialEq)]
enum Form {
    /// A key each, like any other.
    Whole,
    /// The finished ones share a key.
    Packed,
    /// As that, but only this many of the latest. Finished games before them leave their scores.
    Latest(usize),
}

const FORMS: [Form; 4] = [Form::Whole, Form::Packed, Form::Latest(10_000), Form::Latest(1000)];

/// Writes that can all be taken back.
struct Batch<'a> {
    store: &'a Store,
    replaced: Vec<(String, Option<String>)>,
}

impl Batch<'_> {
    fn put(&mut self, key: &str, value: Option<&str>) -> Option<()> {
        let storage = &self.store.queue.storage;
        let before = storage.get(key);
        if before.as_deref() != value {
            storage.put(key, value).then(|| self.replaced.push((key.to_owned(), before)))?;
        }
        Some(())
    }

    fn take_back(self) {
        for (key, before) in self.replaced.iter().rev() {
            self.store.queue.storage.put(key, before.as_deref());
        }
    }

    /// Returns how many games were left out, or nothing if there was no room.
    fn put_games(&mut self, games: &[Merged], scores: &[Entry], form: Form) -> Option<usize> {
        let mut packed = self.store.packed();
        let places: HashMap<String, usize> =
            packed.iter().map(|record| record.id.clone()).zip(0..).collect();
        let left_out = match form {
            Form::Latest(most) => oldest_newcomers(games, most),
            _ => HashSet::new(),
        };
        // Old keys go first, since one may be the new key of another game.
        for merged in games {
            let has_ended = merged.is_changed() && merged.game.is_over();
            for id in merged.outgrown.iter().chain(has_ended.then_some(&merged.record.id)) {
                self.put(&format!("{PLAYING}{id}"), None)?;
            }
        }
        for Merged { record, game, before, .. } in games.iter().filter(|game| game.is_changed()) {
            let may_pack = form != Form::Whole && game.is_over() && before.is_none();
            match places.get(&record.id) {
                _ if left_out.contains(&*record.id) => {}
                Some(&place) => packed[place] = record.clone(),
                None if may_pack && !record.owed => packed.push(record.clone()),
                None => {
                    let key = format!("{}{}", Shelf::of(game).prefix(), record.id);
                    self.put(&key, Some(&encode(record)))?;
                }
            }
        }
        self.put(PACKED, pack(&packed).as_deref())?;
        let without_room = games.iter().filter(|merged| left_out.contains(&*merged.record.id));
        let mut scores = scores.to_vec();
        scores.extend(without_room.filter_map(Merged::result));
        self.put(SCORES, kept::text(&scores).as_deref())?;
        Some(left_out.len())
    }
}

/// The ids of the games that are new to the device, but for the `most` latest.
fn oldest_newcomers(games: &[Merged], most: usize) -> HashSet<&str> {
    let new = games.iter().filter(|game| game.before.is_none());
    let mut new: Vec<&Record> = new.map(|game| &game.record).collect();
    new.sort_by_key(|record| std::cmp::Reverse(record.moment()));
    new.into_iter().skip(most).map(|record| &*record.id).collect()
}

/// Returns how many games there was no room for.
pub fn write(
    store: &Store,
    games: &[Merged],
    scores: &[Entry],
    others: &[Write],
) -> Result<usize, ImportError> {
    store.forget_caches();
    store.queue.retry();
    let attempt = |form| {
        let mut batch = Batch { store, replaced: Vec::new() };
        let left_out = (others.iter().try_for_each(|(key, value)| batch.put(key, Some(value))))
            .and_then(|()| batch.put_games(games, scores, form));
        if left_out.is_none() {
            batch.take_back();
        }
        left_out
    };
    let left_out = store.is_saving().then(|| FORMS.into_iter().find_map(attempt)).flatten();
    // Another tab may have counted the games half-way through.
    store.forget_caches();
    left_out.ok_or(ImportError::Full)
}
