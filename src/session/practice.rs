//! Puzzles that were tried, the rating that follows from them, and what reviews have found.
//!
//! Each fact is a note of its own whose value starts with its time, so two devices merge by
//! keeping the earlier of two notes, and end with the same rating.

use super::ledger::Entry;
use super::store::{Record, Store, root};
use std::collections::HashMap;

pub const FIRST_RATING: i32 = 800;
/// The kinds of note whose value starts with a time.
pub(super) const TIMED: [&str; 5] = ["tried", "accuracy", "mistake", "study", "house"];

pub struct TimedNote {
    pub name: String,
    pub time: u64,
    /// What follows the time.
    pub value: String,
}

pub(super) fn time_of(value: &str) -> Option<u64> {
    value.split(' ').next()?.parse().ok()
}

/// A figure at one moment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Point {
    pub time: u64,
    pub value: i32,
}

/// The score or the margin of each result of a game that is on the charts.
pub fn figures(game: &str, ledger: &[Entry]) -> Vec<Point> {
    let point =
        |entry: &Entry| Some(Point { time: entry.moment, value: entry.details.figure?.into() });
    ledger.iter().filter(|entry| entry.game() == game).filter_map(point).collect()
}

pub(super) fn accuracy_note(game: &str, family: &str) -> String {
    format!("accuracy:{game}:{family}")
}

/// Elo's rule, with larger steps while there is little to go on.
fn rating_after(rating: i32, tries: usize, puzzle: i32, is_solved: bool) -> i32 {
    let expected = 1.0 / (1.0 + (f64::from(puzzle - rating) / 174.0).exp());
    let step = if tries < 10 { 80.0 } else { 32.0 };
    (rating + (step * (f64::from(u8::from(is_solved)) - expected)).round() as i32).max(100)
}

impl Store {
    /// The earliest first.
    pub fn timed_notes(&self, prefix: &str) -> Vec<TimedNote> {
        let read = |(name, value): (String, String)| {
            let rest = value.split_once(' ').map_or("", |(_, rest)| rest).to_owned();
            Some(TimedNote { name, time: time_of(&value)?, value: rest })
        };
        let mut notes: Vec<_> = self.notes(prefix).into_iter().filter_map(read).collect();
        notes.sort_unstable_by(|a, b| (a.time, &a.name).cmp(&(b.time, &b.name)));
        notes
    }

    fn note_once(&self, name: &str, time: u64, value: &str) {
        if self.note(name).is_none() {
            self.set_note(name, &format!("{time} {value}"));
        }
    }

    /// Only the first try at a puzzle counts for the rating.
    pub fn try_puzzle(&self, game: &str, key: &str, rating: i32, is_solved: bool, time: u64) {
        let how = if is_solved { "solved" } else { "missed" };
        self.note_once(&format!("tried:{game}:{key}"), time, &format!("{rating} {how}"));
    }

    pub fn has_tried(&self, game: &str, key: &str) -> bool {
        self.note(&format!("tried:{game}:{key}")).is_some()
    }

    pub fn solve_puzzle(&self, game: &str, key: &str) {
        self.set_note(&format!("solved:{game}:{key}"), "");
    }

    pub fn has_solved(&self, game: &str, key: &str) -> bool {
        self.note(&format!("solved:{game}:{key}")).is_some()
    }

    /// The rating after each first try.
    pub fn ratings(&self, game: &str) -> Vec<Point> {
        let (mut points, mut rating) = (Vec::new(), FIRST_RATING);
        for TimedNote { time, value, .. } in self.timed_notes(&format!("tried:{game}:")) {
            let Some((Ok(puzzle), how)) =
                value.split_once(' ').map(|it| (it.0.parse::<u16>(), it.1))
            else {
                continue;
            };
            rating = rating_after(rating, points.len(), puzzle.into(), how == "solved");
            points.push(Point { time, value: rating });
        }
        points
    }

    pub fn rating(&self, game: &str) -> i32 {
        self.ratings(game).last().map_or(FIRST_RATING, |point| point.value)
    }

    /// Notes how well a game was played, if its result is on the charts.
    pub fn note_accuracy(&self, record: &Record, percent: u8) {
        let Ok(game) = (self.outline)(&record.link) else { return };
        if game.figure.is_some() && !self.is_played_on(&record.id, &game) {
            let name = accuracy_note(game.game, root(&record.id));
            self.note_once(&name, record.time, &percent.to_string());
        }
    }

    /// The accuracy of each reviewed game, but for those that `ledger` keeps off the charts.
    pub fn accuracies(&self, game: &str, ledger: &[Entry]) -> Vec<Point> {
        let mut is_charted = HashMap::new();
        for Entry { family, details, .. } in ledger.iter().filter(|it| it.details.ending != 0) {
            is_charted.entry(&**family).or_insert(details.figure.is_some());
        }
        let read = |note: TimedNote| {
            Some(Point { time: note.time, value: note.value.parse::<u8>().ok()?.into() })
        };
        let notes = self.timed_notes(&accuracy_note(game, "")).into_iter();
        notes.filter(|note| is_charted.get(&*note.name) != Some(&false)).filter_map(read).collect()
    }

    /// The names of the notes on the mistakes of some games, which are known by their times.
    pub(super) fn notes_on_mistakes(&self, is_wanted: &dyn Fn(u64) -> bool) -> Vec<String> {
        let notes = self.timed_notes("mistake:").into_iter();
        notes.filter(|note| is_wanted(note.time)).map(|it| format!("mistake:{}", it.name)).collect()
    }

    /// `link` is the position in which the mistake was made, and `key` names it as a puzzle.
    pub fn note_mistake(&self, game: &str, key: &str, link: &str, time: u64) {
        self.note_once(&format!("mistake:{game}:{key}"), time, link);
    }

    /// The key and the link of each mistake that has not been put right, the latest first.
    pub fn mistakes(&self, game: &str) -> Vec<(String, String)> {
        let notes = self.timed_notes(&format!("mistake:{game}:")).into_iter().rev();
        notes
            .filter(|note| !self.has_solved(game, &note.name))
            .map(|note| (note.name, note.value))
            .collect()
    }
}
