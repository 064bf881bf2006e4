//! Which games and kept scores a device holds after a merge. Nothing here touches the storage.

use super::Count;
use crate::session::Outline;
use crate::session::ledger::{Entry, once_each};
use crate::session::store::{Record, root};
use std::cmp::Ordering;
use std::collections::HashSet;

/// Where a game was found.
#[derive(Clone, Copy, PartialEq)]
enum Source {
    Device,
    File,
    Both,
}

/// A game that the device will hold.
pub struct Merged {
    pub record: Record,
    pub game: Outline,
    /// What the device held under its id.
    pub before: Option<Record>,
    /// The ids of any more of the device's games that this one has played on.
    pub outgrown: Vec<String>,
    source: Source,
}

impl Merged {
    pub fn is_changed(&self) -> bool {
        self.before.as_ref() != Some(&self.record)
    }

    pub fn result(&self) -> Option<Entry> {
        Entry::of(&self.record, &self.game)
    }

    fn key(&self) -> impl Ord {
        (root(&self.record.id), self.game.history())
    }

    /// Folds in another copy of the same game. Of a finished game the first result stands, and of
    /// one in progress the latest state.
    fn absorb(&mut self, copy: Self) {
        let rank = |it: &Record| (it.moment(), it.helped, it.at, it.link.clone());
        let (own, other) = (self.record.clone(), copy.record);
        let is_over = self.game.is_over();
        let better = if is_over { Ordering::Less } else { Ordering::Greater };
        if rank(&other).cmp(&rank(&own)) == better {
            self.record = Record { id: own.id, apart: own.apart, ..other.clone() };
            self.game = copy.game;
        }
        self.record.helped |= !is_over && (own.helped || other.helped);
        (self.record.sent, self.record.owed) = (own.sent.max(other.sent), own.owed && other.owed);
        if self.source == Source::Device {
            self.source = Source::Both;
        }
    }

    fn continues(&self, earlier: &Self) -> bool {
        let (later, game) = (&self.game, &earlier.game);
        let table = |game: &Outline| (game.seating.with, game.seating.own_side());
        root(&self.record.id) == root(&earlier.record.id)
            && !game.is_over()
            && table(later) == table(game)
            && later.relation(game).continues()
    }
}

/// Every game of either side once, without those that the other side has played on.
pub fn merge(
    device: Vec<(Record, Outline)>,
    file: Vec<(Record, Outline)>,
    count: &mut Count,
) -> Vec<Merged> {
    let in_file = file.len();
    let own = device.into_iter().map(|(record, game)| {
        let before = Some(record.clone());
        Merged { record, game, before, outgrown: Vec::new(), source: Source::Device }
    });
    let other = |(record, game)| Merged {
        record,
        game,
        before: None,
        outgrown: Vec::new(),
        source: Source::File,
    };
    let mut all: Vec<Merged> = own.chain(file.into_iter().map(other)).collect();
    // Of two copies the device's comes first, and its own are in the same order at every import.
    let is_new = |game: &Merged| game.before.is_none();
    all.sort_by(|a, b| (a.key(), is_new(a), &a.record.id).cmp(&(b.key(), is_new(b), &b.record.id)));

    let mut games = drop_outgrown(fold_copies(all), count);
    name_newcomers(&mut games);
    count.taken = games.iter().filter(|game| game.is_changed()).count();
    count.skipped = in_file.saturating_sub(count.taken + count.kept);
    games
}

/// The games are sorted. Copies that the device holds side by side all stay.
fn fold_copies(games: Vec<Merged>) -> Vec<Merged> {
    let mut folded: Vec<Merged> = Vec::new();
    for game in games {
        match folded.last_mut() {
            Some(last) if game.source == Source::File && last.key() == game.key() => {
                last.absorb(game);
            }
            _ => folded.push(game),
        }
    }
    folded
}

/// Drops each game that only one side has, where only the other has it played on. The games are
/// sorted, so if any continues a game, the nearest one after it does.
fn drop_outgrown(games: Vec<Merged>, count: &mut Count) -> Vec<Merged> {
    let (mut left, mut nearest_own, mut nearest_new) = (Vec::<Merged>::new(), None, None);
    for game in games.into_iter().rev() {
        let (rival, nearest) = match game.source {
            Source::Device => (nearest_new, &mut nearest_own),
            Source::File => (nearest_own, &mut nearest_new),
            Source::Both => (None, &mut None),
        };
        match rival.map(|place: usize| &mut left[place]).filter(|rival| rival.continues(&game)) {
            Some(_) if game.source == Source::File => count.kept += 1,
            // It takes the id over, so that a tab with the game open follows it.
            Some(rival) if rival.before.is_none() => {
                (rival.record.id, rival.record.apart) = (game.record.id, game.record.apart);
                rival.before = game.before;
            }
            Some(rival) => rival.outgrown.push(game.record.id),
            None => {
                *nearest = Some(left.len());
                left.push(game);
            }
        }
    }
    left
}

/// Gives each game that is new to the device an id that no other has.
fn name_newcomers(games: &mut [Merged]) {
    let held = games.iter().filter(|game| game.before.is_some());
    let mut taken: HashSet<String> = held.map(|game| game.record.id.clone()).collect();
    let mut clashes = Vec::new();
    for game in games.iter_mut().filter(|game| game.before.is_none()) {
        if !taken.insert(game.record.id.clone()) {
            clashes.push(game);
        }
    }
    // A family's games are side by side, and share one count, so that no id is tried twice.
    let (mut family, mut number) = (String::new(), 0);
    for Merged { record, game, .. } in clashes {
        if family != root(&record.id) {
            (family, number) = (root(&record.id).to_owned(), 0);
        }
        while !taken.insert(record.id.clone()) {
            number += 1;
            record.id = format!("{family}-{number}");
        }
        record.apart = game.seating.game.is_some();
    }
}

/// The results of either side's removed games, but for those whose games the device will hold.
pub fn merge_scores(
    device: Vec<Entry>,
    file: Vec<Entry>,
    games: &[Merged],
    count: &mut Count,
) -> Vec<Entry> {
    let name = |entry: &Entry| (entry.family.clone(), entry.moment);
    let of_games: Vec<Entry> = games.iter().filter_map(Merged::result).collect();
    let backed: HashSet<_> = of_games.iter().map(name).collect();
    let held: HashSet<_> = device.iter().map(name).collect();
    let in_file = file.len();
    let mut scores = once_each([of_games, device, file].concat());
    scores.retain(|score| !backed.contains(&name(score)));
    count.taken = scores.iter().filter(|score| !held.contains(&name(score))).count();
    count.skipped = in_file - count.taken;
    scores
}
