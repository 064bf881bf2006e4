//! What is kept on the device. Each game and each note has a key of its own, so two tabs never
//! rewrite each other's work, and a move costs the same however many games there are.

mod games;
mod lists;
mod packed;
mod queue;
mod record;
mod removal;
mod safety;
mod scores;

use super::{Outline, Unreadable};
pub use games::root;
pub(super) use games::variants;
pub use lists::{Page, Shelf};
pub(super) use packed::pack;
pub use queue::Storage;
use queue::WriteQueue;
pub use record::{
    Fault, Record, SECONDS, Ticket, VERSION, decode, encode, is_plain, room_note, version_of,
};
use removal::Removal;
pub use removal::Removed;
use scores::Digest;
use std::cell::{Cell, RefCell};

/// Other apps may share the origin, so every key starts with the app's name.
pub const PLAYING: &str = "pegs-and-pits:playing:";
pub const FINISHED: &str = "pegs-and-pits:finished:";
pub const NOTE: &str = "pegs-and-pits:note:";
pub const ASIDE: &str = "pegs-and-pits:aside:";
pub const PACKED: &str = "pegs-and-pits:packed";
pub const SCORES: &str = "pegs-and-pits:scores";
/// It is no note, so that no backup holds it.
const SEED: &str = "pegs-and-pits:seed";
/// These two are caches: they are worked out again when they are missing.
const TALLY: &str = "pegs-and-pits:tally";
const LATEST: &str = "pegs-and-pits:latest";

pub struct Store {
    pub(super) queue: WriteQueue,
    /// Reads the link of any game.
    pub(super) outline: fn(&str) -> Result<Outline, Unreadable>,
    /// The caches, for when the device has no room for them.
    digest: RefCell<Option<Digest>>,
    latest: Cell<Option<u64>>,
    /// What this tab has removed and can still bring back, the latest last.
    removals: RefCell<Vec<Removal>>,
    fault: Cell<Option<Fault>>,
}

impl Store {
    pub fn new(
        storage: Box<dyn Storage>,
        outline: fn(&str) -> Result<Outline, Unreadable>,
    ) -> Self {
        Self {
            queue: WriteQueue::new(storage),
            outline,
            digest: RefCell::default(),
            latest: Cell::default(),
            removals: RefCell::default(),
            fault: Cell::default(),
        }
    }

    /// Whether everything written so far has reached the device.
    pub fn is_saving(&self) -> bool {
        !self.queue.is_behind()
    }

    /// Takes in that another tab has changed the storage, and may have made room in it.
    pub fn catch_up(&self) {
        self.digest.take();
        self.give_way();
        self.queue.retry();
    }

    /// Drops the caches, after the games have changed in bulk.
    pub(super) fn forget_caches(&self) {
        self.forget_digest();
        self.queue.discard(LATEST);
        self.latest.take();
    }

    /// Why something was set aside since this was last asked.
    pub fn take_fault(&self) -> Option<Fault> {
        self.fault.take()
    }

    /// Reads a key. What cannot be read is moved, whole, to a key that nothing overwrites.
    fn read<T>(&self, key: &str, parse: impl FnOnce(&str) -> Result<T, Fault>) -> Option<T> {
        let text = self.queue.get(key)?;
        parse(&text).inspect_err(|&fault| self.set_aside(key, &text, fault)).ok()
    }

    fn set_aside(&self, key: &str, text: &str, fault: Fault) {
        if let Some(place) = self.place_aside(key, text) {
            self.queue.put(&place, Some(text.to_owned()));
        }
        self.queue.put(key, None);
        self.fault.set(Some(fault));
    }

    /// A free key for keeping this text aside, unless it is kept already.
    fn place_aside(&self, name: &str, text: &str) -> Option<String> {
        let fits = |key: &String| self.queue.get(key).is_none_or(|kept| kept == text);
        variants(&format!("{ASIDE}{name}")).find(fits).filter(|key| self.queue.get(key).is_none())
    }

    /// What was set aside: each name and text.
    pub fn aside(&self) -> Vec<(String, String)> {
        let with_text = |name| Some((self.queue.get(&format!("{ASIDE}{name}"))?, name));
        let kept = self.queue.names(ASIDE).into_iter().filter_map(with_text);
        kept.map(|(text, name)| (name, text)).collect()
    }

    /// The secret from which the device's keys in live rooms come. The first time, it is `fresh`.
    pub fn seed(&self, fresh: [u8; 32]) -> [u8; 32] {
        let kept = self.queue.get(SEED).and_then(|text| decode(&text).ok());
        kept.unwrap_or_else(|| {
            self.queue.put(SEED, Some(encode(&fresh)));
            fresh
        })
    }

    /// A small named value: a setting, a solved puzzle, a bag that has been seen.
    pub fn note(&self, name: &str) -> Option<String> {
        self.read(&format!("{NOTE}{name}"), decode)
    }

    pub fn set_note(&self, name: &str, value: &str) {
        if self.note(name).as_deref() != Some(value) {
            self.queue.put(&format!("{NOTE}{name}"), Some(encode(&value)));
        }
    }

    pub fn remove_note(&self, name: &str) {
        self.queue.put(&format!("{NOTE}{name}"), None);
    }

    /// The notes whose names start with `prefix`: the rest of each name, and its value.
    pub fn notes(&self, prefix: &str) -> Vec<(String, String)> {
        let names = self.queue.names(&format!("{NOTE}{prefix}")).into_iter();
        names
            .filter_map(|name| Some((name.clone(), self.note(&format!("{prefix}{name}"))?)))
            .collect()
    }
}
