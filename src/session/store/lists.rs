//! The saved games in order, the latest first.

use super::{FINISHED, PLAYING, Record, Store, decode, root};
use crate::session::Outline;
use std::cmp::Reverse;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shelf {
    Playing,
    Finished,
}

impl Shelf {
    pub fn of(game: &Outline) -> Self {
        if game.is_over() { Self::Finished } else { Self::Playing }
    }

    pub fn prefix(self) -> &'static str {
        match self {
            Self::Playing => PLAYING,
            Self::Finished => FINISHED,
        }
    }
}

/// The latest games of a shelf.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Page {
    pub records: Vec<Record>,
    /// How many the whole shelf holds.
    pub total: usize,
}

impl Store {
    /// The games whose ids are `wanted`, each with whether it is packed. No link is read.
    fn sorted(&self, shelf: Shelf, wanted: &dyn Fn(&str) -> bool) -> Vec<(Record, bool)> {
        let own_key = |id: String| {
            let record: Record = self.read(&format!("{}{id}", shelf.prefix()), decode)?;
            Some((Record { id, ..record }, false))
        };
        let ids = self.queue.names(shelf.prefix()).into_iter().filter(|id| wanted(id));
        let mut games: Vec<_> = ids.filter_map(own_key).collect();
        if shelf == Shelf::Finished {
            let packed = self.packed().into_iter().filter(|record| wanted(&record.id));
            games.extend(packed.map(|record| (record, true)));
        }
        // Ids may differ from device to device, so the link breaks a tie.
        games.sort_unstable_by(|(a, _), (b, _)| {
            (b.moment(), &a.link, &a.id).cmp(&(a.moment(), &b.link, &b.id))
        });
        games
    }

    /// Reading a link replays its game, which is most of a list's cost.
    fn check(
        &self,
        shelf: Shelf,
        (record, is_packed): (Record, bool),
    ) -> Option<(Record, Outline)> {
        if is_packed {
            self.with_outline(record)
        } else {
            self.read_game(shelf.prefix(), &record.id)
        }
    }

    /// A whole shelf, with any game whose link is damaged.
    pub(super) fn unchecked(&self, shelf: Shelf) -> Vec<Record> {
        self.sorted(shelf, &|_| true).into_iter().map(|(record, _)| record).collect()
    }

    pub(in crate::session) fn outlined(&self, shelf: Shelf) -> Vec<(Record, Outline)> {
        self.sorted(shelf, &|_| true)
            .into_iter()
            .filter_map(|game| self.check(shelf, game))
            .collect()
    }

    /// The latest `most` games. Only their links are read.
    pub fn page(&self, shelf: Shelf, most: usize) -> Page {
        let mut games = self.sorted(shelf, &|_| true).into_iter();
        let checked = games.by_ref().filter_map(|game| self.check(shelf, game));
        let records: Vec<Record> = checked.map(|(record, _)| record).take(most).collect();
        Page { total: records.len() + games.len(), records }
    }

    /// The games in progress. Whoever uses one finds out whether its link can be read.
    pub fn playing(&self) -> Vec<Record> {
        self.unchecked(Shelf::Playing)
    }

    /// The same for those that are over.
    pub fn finished(&self) -> Vec<Record> {
        self.unchecked(Shelf::Finished)
    }

    pub(super) fn relatives(&self, shelf: Shelf, name: &str) -> Vec<(Record, Outline)> {
        let games = self.sorted(shelf, &|id| root(id) == name).into_iter();
        games.filter_map(|game| self.check(shelf, game)).collect()
    }

    /// The game of a room's latest round.
    pub fn in_room(&self, secret: &str) -> Option<Record> {
        let round =
            |record: &Record| Some(record.room.as_ref().filter(|it| it.secret == secret)?.round);
        let games = self.playing().into_iter().chain(self.finished());
        games.filter(|record| round(record).is_some()).min_by_key(|record| Reverse(round(record)))
    }

    /// The game with this id, and those split off from it.
    pub fn family(&self, name: &str) -> Vec<Record> {
        let games = [Shelf::Playing, Shelf::Finished].map(|shelf| self.relatives(shelf, name));
        games.into_iter().flatten().map(|(record, _)| record).collect()
    }
}
