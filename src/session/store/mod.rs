//! What is kept on the device. Each game and each note has a key of its own, so two tabs never
//! rewrite each other's work, and a move costs the same however many games there are.

mod record;
mod shelf;

use super::tally::Tally;
use crate::link::AnyLink;
pub use record::{Fault, Record, VERSION, decode, encode, is_plain, version_of};
use shelf::Patient;
pub use shelf::Shelf;
use std::cell::{Cell, RefCell};

/// Other apps may share the origin, so every key starts with the app's name.
pub const PLAYING: &str = "pegs-and-pits:playing:";
pub const FINISHED: &str = "pegs-and-pits:finished:";
pub const NOTE: &str = "pegs-and-pits:note:";
pub const ASIDE: &str = "pegs-and-pits:aside:";
const TALLY: &str = "pegs-and-pits:tally";

pub struct Store {
    pub(super) items: Patient,
    tally: RefCell<Option<Tally>>,
    fault: Cell<Option<Fault>>,
}

/// `id`, then the ids that games split off from it take.
pub(super) fn variants(id: &str) -> impl Iterator<Item = String> {
    std::iter::once(id.to_owned()).chain((1..).map(move |number: u32| format!("{id}-{number}")))
}

/// The id of the game that this one was split off from, or its own.
fn root(id: &str) -> &str {
    id.split_once('-').map_or(id, |(root, _)| root)
}

/// Whether `later` is `earlier`, or `earlier` played on.
pub(super) fn continues(later: &AnyLink, earlier: &AnyLink) -> bool {
    match (later, earlier) {
        (AnyLink::CuAnt(a), AnyLink::CuAnt(b)) => a.line.continues(&b.line),
        (AnyLink::Mancala(a), AnyLink::Mancala(b)) => a.line.continues(&b.line),
        _ => false,
    }
}

impl Store {
    pub fn new(shelf: Box<dyn Shelf>) -> Self {
        Self { items: Patient::new(shelf), tally: RefCell::default(), fault: Cell::default() }
    }

    /// Whether everything written so far has reached the device.
    pub fn is_saving(&self) -> bool {
        !self.items.is_behind()
    }

    /// Why something was set aside since this was last asked.
    pub fn take_fault(&self) -> Option<Fault> {
        self.fault.take()
    }

    /// Reads a key. What cannot be read is moved, whole, to a key that nothing overwrites.
    fn read<T>(&self, key: &str, parse: impl FnOnce(&str) -> Result<T, Fault>) -> Option<T> {
        let text = self.items.get(key)?;
        parse(&text).inspect_err(|&fault| self.set_aside(key, &text, fault)).ok()
    }

    fn set_aside(&self, key: &str, text: &str, fault: Fault) {
        if let Some(place) = self.place_aside(key, text) {
            self.items.put(&place, Some(text.to_owned()));
        }
        self.items.put(key, None);
        self.fault.set(Some(fault));
    }

    /// A free key for keeping this text aside, unless it is kept already.
    pub(super) fn place_aside(&self, name: &str, text: &str) -> Option<String> {
        let fits = |key: &String| self.items.get(key).is_none_or(|kept| kept == text);
        variants(&format!("{ASIDE}{name}")).find(fits).filter(|key| self.items.get(key).is_none())
    }

    /// What was set aside: each name and text.
    pub fn aside(&self) -> Vec<(String, String)> {
        let with_text = |name| Some((self.items.get(&format!("{ASIDE}{name}"))?, name));
        let kept = self.items.names(ASIDE).into_iter().filter_map(with_text);
        kept.map(|(text, name)| (name, text)).collect()
    }

    fn read_game(&self, shelf: &str, id: &str) -> Option<(Record, AnyLink)> {
        self.read(&format!("{shelf}{id}"), |text| {
            let record: Record = decode(text)?;
            let game = record.game().ok().filter(|_| record.id == id).ok_or(Fault::Damaged)?;
            Ok((record, game))
        })
    }

    pub(super) fn load(&self, id: &str) -> Option<(Record, AnyLink)> {
        self.read_game(FINISHED, id).or_else(|| self.read_game(PLAYING, id))
    }

    pub fn game(&self, id: &str) -> Option<Record> {
        self.load(id).map(|(record, _)| record)
    }

    fn list(&self, shelf: &str, wanted: &dyn Fn(&str) -> bool) -> Vec<Record> {
        let ids = self.items.names(shelf);
        let games = ids.iter().filter(|id| wanted(id)).filter_map(|id| self.read_game(shelf, id));
        let mut records: Vec<Record> = games.map(|(record, _)| record).collect();
        records.sort_unstable_by(|a, b| (b.time, &a.id).cmp(&(a.time, &b.id)));
        records
    }

    /// The games in progress, the latest first.
    pub fn playing(&self) -> Vec<Record> {
        self.list(PLAYING, &|_| true)
    }

    /// Every finished game, the latest first. This reads them all.
    pub fn finished(&self) -> Vec<Record> {
        self.list(FINISHED, &|_| true)
    }

    /// The game with this id, and those split off from it.
    pub fn family(&self, name: &str) -> Vec<Record> {
        let related = |id: &str| root(id) == name;
        [self.list(PLAYING, &related), self.list(FINISHED, &related)].concat()
    }

    pub fn free_id(&self, wanted: &str) -> String {
        variants(wanted).find(|id| self.load(id).is_none()).unwrap_or_default()
    }

    /// Saves a game over the link `known`. If its id has come to hold moves that this would
    /// erase, another tab's or a finished game's, the record is given a new id instead.
    pub fn save(&self, record: &mut Record, known: Option<&str>) {
        let Ok(game) = record.game() else { return };
        if let Some((saved, there)) = self.load(&record.id) {
            let goes_on = continues(&game, &there);
            // A tab that has fallen behind, and has played nothing since, has nothing to add.
            let is_stale = known == Some(&record.link) && saved.link != record.link;
            if is_stale || there.is_over() && goes_on {
                return;
            }
            if there.is_over() || !(goes_on || known == Some(&saved.link)) {
                record.id = self.free_id(root(&record.id));
                record.apart =
                    matches!(&game, AnyLink::Mancala(link) if link.options.game.is_some());
            } else {
                record.helped |= saved.helped;
            }
        }
        let playing = format!("{PLAYING}{}", record.id);
        if game.is_over()
            && let Some(twin) = self.twin(record)
        {
            self.items.put(&playing, None);
            record.id = twin.id;
        } else if game.is_over() {
            let mut tally = self.tally();
            self.items.put(&format!("{FINISHED}{}", record.id), Some(encode(record)));
            self.items.put(&playing, None);
            tally.add(record, &game);
            self.keep_tally(tally);
        } else {
            self.items.put(&playing, Some(encode(record)));
        }
    }

    /// The game that a second try came from, if it has ended with the very same moves.
    fn twin(&self, record: &Record) -> Option<Record> {
        let name = Some(root(&record.id)).filter(|&name| name != record.id)?;
        self.family(name).into_iter().find(|other| other.link == record.link)
    }

    /// Throws away a game in progress. It goes at once, since that may free a full shelf.
    pub fn abandon(&self, id: &str) {
        let key = format!("{PLAYING}{id}");
        self.items.shelf.put(&key, None);
        self.items.put(&key, None);
    }

    /// The scores. The stored tally is only a cache: when it has not counted as many games as
    /// there are, as after an import or a race between tabs, they are all counted again.
    pub fn tally(&self) -> Tally {
        let ids = self.items.names(FINISHED);
        let current = |tally: &Tally| tally.games == ids.len();
        let stored = || decode(&self.items.get(TALLY)?).ok().filter(current);
        if let Some(tally) = self.tally.borrow().clone().filter(current).or_else(stored) {
            return tally;
        }
        let mut tally = Tally::default();
        for (record, game) in ids.iter().filter_map(|id| self.read_game(FINISHED, id)) {
            tally.add(&record, &game);
        }
        self.keep_tally(tally.clone());
        tally
    }

    fn keep_tally(&self, tally: Tally) {
        if self.is_saving() && tally.games > 0 {
            self.items.shelf.put(TALLY, Some(&encode(&tally)));
        }
        self.tally.replace(Some(tally));
    }

    /// A small named value: a setting, a solved puzzle, a bag that has been seen.
    pub fn note(&self, name: &str) -> Option<String> {
        self.read(&format!("{NOTE}{name}"), decode)
    }

    pub fn set_note(&self, name: &str, value: &str) {
        if self.note(name).as_deref() != Some(value) {
            self.items.put(&format!("{NOTE}{name}"), Some(encode(&value)));
        }
    }

    /// The notes whose names start with `prefix`: the rest of each name, and its value.
    pub fn notes(&self, prefix: &str) -> Vec<(String, String)> {
        let names = self.items.names(&format!("{NOTE}{prefix}")).into_iter();
        names
            .filter_map(|name| Some((name.clone(), self.note(&format!("{prefix}{name}"))?)))
            .collect()
    }
}
