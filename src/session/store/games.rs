//! The saved games: finding one, and saving one without erasing another.

use super::{FINISHED, Fault, LATEST, PLAYING, Record, Shelf, Store, decode, encode, is_plain};
use crate::link::{Opponent, Relation};
use crate::session::Outline;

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
    /// A friend's resignation has crossed the ending that was saved, and takes its place.
    EarlierEnding,
    /// Saving would erase moves that this tab has not taken back: another tab's, or a finished
    /// game's. So this becomes another game.
    AnotherGame,
}

/// `known` is the link that the tab believes the store to hold.
fn overlap(new: (&Record, &Outline), saved: (&Record, &Outline), known: Option<&str>) -> Overlap {
    let ((record, game), (saved, there)) = (new, saved);
    let has_fallen_behind = known == Some(&record.link)
        && saved.link != record.link
        && there.relation(game).continues();
    let has_crossed = game.seating.with == Opponent::Message
        && known == Some(&saved.link)
        && game.relation(there) == Relation::Crossed { prevails: true };
    match (there.is_over(), game.relation(there).continues()) {
        _ if has_fallen_behind => Overlap::NothingNew,
        (true, _) if has_crossed => Overlap::EarlierEnding,
        (true, true) => Overlap::NothingNew,
        (false, true) => Overlap::SameGame,
        (false, false) if known == Some(&saved.link) => Overlap::SameGame,
        (_, false) => Overlap::AnotherGame,
    }
}

impl Store {
    pub(super) fn read_game(&self, prefix: &str, id: &str) -> Option<(Record, Outline)> {
        let key = format!("{prefix}{id}");
        let (record, game) = self.read(&key, |text| {
            let record: Record = decode(text)?;
            let game =
                (self.outline)(&record.link).ok().filter(|_| record.id == id && is_plain(id));
            Ok((record, game.ok_or(Fault::Damaged)?))
        })?;
        // Release 0.1 ended Oware too early on a board of many seeds. Such a game goes on.
        if prefix == FINISHED && !game.is_over() {
            self.queue.put(&format!("{PLAYING}{id}"), Some(encode(&record)));
            self.queue.put(&key, None);
            return None;
        }
        Some((record, game))
    }

    pub(in crate::session) fn load(&self, id: &str) -> Option<(Record, Outline)> {
        let own_key = self.read_game(FINISHED, id).or_else(|| self.read_game(PLAYING, id));
        own_key.or_else(|| self.packed_game(id))
    }

    pub fn game(&self, id: &str) -> Option<Record> {
        self.load(id).map(|(record, _)| record)
    }

    /// Whether this game's latest state has yet to reach the device.
    pub fn is_unsaved(&self, id: &str) -> bool {
        [PLAYING, FINISHED].iter().any(|prefix| self.queue.is_waiting(&format!("{prefix}{id}")))
    }

    pub fn free_id(&self, wanted: &str) -> String {
        variants(wanted).find(|id| self.load(id).is_none()).unwrap_or_default()
    }

    /// Saves a game over the link `known`, and leaves in `record` the id and the order that it got.
    pub(in crate::session) fn save(
        &self,
        record: &mut Record,
        game: &Outline,
        known: Option<&str>,
    ) {
        self.give_way();
        let mut after = self.latest_moment();
        if let Some((saved, there)) = self.load(&record.id) {
            after = after.max(saved.moment());
            match overlap((record, game), (&saved, &there), known) {
                Overlap::NothingNew if there.is_over() && saved.link == record.link => {
                    let Record { sent, owed, room, .. } = record.clone();
                    return self.amend(Record { sent, owed, room, ..saved });
                }
                Overlap::NothingNew => return,
                Overlap::SameGame => record.helped |= saved.helped,
                Overlap::EarlierEnding => {
                    self.queue.discard(&format!("{FINISHED}{}", record.id));
                    self.forget_digest();
                }
                Overlap::AnotherGame => {
                    record.id = self.free_id(root(&record.id));
                    record.apart = game.seating.game.is_some();
                }
            }
        }
        record.order = (record.time <= after).then_some(after.saturating_add(1));
        self.latest.set(Some(record.moment()));
        if game.is_over() {
            self.finish(record, game);
        } else {
            self.queue.put(&format!("{PLAYING}{}", record.id), Some(encode(record)));
        }
        self.queue.storage.put(LATEST, Some(&encode(&record.moment())));
    }

    /// Keeps a game that waits for room from replacing what another tab has saved of it since.
    pub(super) fn give_way(&self) {
        for mut own in self.queue.waiting(PLAYING).iter().flat_map(|text| decode::<Record>(text)) {
            let stored = |prefix| self.queue.storage.get(&format!("{prefix}{}", own.id));
            let saved = stored(FINISHED).or_else(|| stored(PLAYING));
            if let Some(saved) = saved.and_then(|text| decode::<Record>(&text).ok())
                && saved.moment() > own.moment()
                && let (Ok(game), Ok(there)) =
                    ((self.outline)(&own.link), (self.outline)(&saved.link))
            {
                self.queue.cancel(&format!("{PLAYING}{}", own.id));
                if !there.relation(&game).continues() {
                    self.save(&mut own, &game, None);
                }
            }
        }
    }

    /// The highest [moment](Record::moment) of any game or result.
    fn latest_moment(&self) -> u64 {
        let stored = self.queue.get(LATEST).and_then(|text| decode(&text).ok());
        stored.max(self.latest.get()).unwrap_or_else(|| {
            let latest = |shelf| self.unchecked(shelf).first().map_or(0, Record::moment);
            let kept = self.kept_scores().last().map_or(0, |score| score.moment);
            latest(Shelf::Playing).max(latest(Shelf::Finished)).max(kept)
        })
    }

    /// A finished game never changes, but for what has been sent of it, and where.
    fn amend(&self, record: Record) {
        let (key, text) = (format!("{FINISHED}{}", record.id), encode(&record));
        if self.queue.get(&key).is_some_and(|saved| saved != text) {
            self.queue.put(&key, Some(text));
            self.amend_recent(&record);
        }
    }

    fn finish(&self, record: &mut Record, game: &Outline) {
        let playing = format!("{PLAYING}{}", record.id);
        let endings = self.relatives(Shelf::Finished, root(&record.id));
        match endings.into_iter().find(|(other, _)| other.link == record.link) {
            Some((same_ending, _)) => record.id = same_ending.id,
            None => self.add_finished(record, game),
        }
        self.queue.put(&playing, None);
    }
}
