//! Everything on the device as one JSON file, and such a file merged back in.

use super::store::{self, FINISHED, NOTE, PLAYING, Record, Store, VERSION};
use crate::link::AnyLink;
use serde::{Deserialize, Serialize};

/// A larger file is refused unread.
pub const MAX_BYTES: usize = 20_000_000;
pub const TOO_LARGE: &str = "That file is over 20 MB, which is too large for a backup.";
const APP: &str = "pegs-and-pits";

#[derive(Debug, Serialize, Deserialize)]
pub struct Backup {
    app: String,
    version: u32,
    games: Vec<Record>,
    notes: Vec<(String, String)>,
    aside: Vec<(String, String)>,
}

/// How much an import changed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Imported {
    pub games: usize,
    pub others: usize,
}

/// The text of a file in UTF-8 or UTF-16, with or without a byte-order mark.
fn text_of(bytes: &[u8]) -> Option<String> {
    let unit: fn([u8; 2]) -> u16 = match bytes {
        [0xff, 0xfe, ..] | [1..=255, 0, ..] => u16::from_le_bytes,
        [0xfe, 0xff, ..] | [0, 1..=255, ..] => u16::from_be_bytes,
        _ => return String::from_utf8(bytes.to_vec()).ok(),
    };
    let (pairs, []) = bytes.as_chunks() else { return None };
    char::decode_utf16(pairs.iter().copied().map(unit)).collect::<Result<_, _>>().ok()
}

impl Backup {
    /// Reads and checks a whole file.
    pub fn read(bytes: &[u8]) -> Result<Self, String> {
        if bytes.len() > MAX_BYTES {
            return Err(TOO_LARGE.to_owned());
        }
        let text = text_of(bytes).ok_or("That file is not text in UTF-8 or UTF-16.")?;
        let text = text.trim_start_matches('\u{feff}');
        if store::version_of(text) > Some(VERSION) {
            return Err("That backup is from a newer version. Update the app first.".to_owned());
        }
        let foreign = "That file is not a whole Pegs & Pits backup";
        let backup: Self =
            serde_json::from_str(text).map_err(|why| format!("{foreign}: {why}."))?;
        if backup.app != APP || backup.version != VERSION {
            return Err(format!("{foreign}: its “app” or “version” is wrong."));
        }
        for (record, number) in backup.games.iter().zip(1..) {
            record
                .game()
                .map_err(|why| format!("Game {number} of the backup is damaged. {why}"))?;
        }
        if !backup.notes.iter().all(|(name, _)| store::is_plain(name))
            || backup.aside.iter().any(|(name, _)| name.contains('\n'))
        {
            return Err(format!("{foreign}: a name in “notes” or “aside” is damaged."));
        }
        Ok(backup)
    }
}

/// Writes that can all be taken back.
struct Batch<'a> {
    store: &'a Store,
    replaced: Vec<(String, Option<String>)>,
}

impl Batch<'_> {
    fn put(&mut self, key: String, value: Option<&str>) -> Option<()> {
        let shelf = &self.store.items.shelf;
        let before = shelf.get(&key);
        shelf.put(&key, value).then(|| self.replaced.push((key, before)))
    }

    /// Adds a game unless it is here already, at least as far on. Says whether it did.
    fn merge_game(&mut self, record: &Record, game: &AnyLink) -> Option<bool> {
        for id in store::variants(&record.id) {
            match self.store.load(&id) {
                Some((_, here)) if store::continues(&here, game) => break,
                Some((_, here)) if here.is_over() || !store::continues(game, &here) => continue,
                _ => {}
            }
            let text = store::encode(&Record { id: id.clone(), ..record.clone() });
            self.put(
                format!("{}{id}", if game.is_over() { FINISHED } else { PLAYING }),
                Some(&text),
            )?;
            if game.is_over() {
                self.put(format!("{PLAYING}{id}"), None)?;
            }
            return Some(true);
        }
        Some(false)
    }

    fn merge(&mut self, backup: &Backup) -> Option<Imported> {
        let mut imported = Imported::default();
        for record in &backup.games {
            imported.games += usize::from(self.merge_game(record, &record.game().ok()?)?);
        }
        for (name, value) in &backup.notes {
            if self.store.note(name).is_none() {
                self.put(format!("{NOTE}{name}"), Some(&store::encode(value)))?;
                imported.others += 1;
            }
        }
        for (name, text) in &backup.aside {
            if let Some(key) = self.store.place_aside(name, text) {
                self.put(key, Some(text))?;
                imported.others += 1;
            }
        }
        self.store.is_saving().then_some(imported)
    }
}

impl Store {
    pub fn export(&self) -> String {
        let games = [self.playing(), self.finished()].concat();
        let (notes, aside) = (self.notes(""), self.aside());
        let backup = Backup { app: APP.to_owned(), version: VERSION, games, notes, aside };
        serde_json::to_string(&backup).unwrap_or_default()
    }

    /// Merges a backup in, whole or not at all. What is here already wins over the file.
    pub fn import(&self, bytes: &[u8]) -> Result<Imported, String> {
        let backup = Backup::read(bytes)?;
        let mut batch = Batch { store: self, replaced: Vec::new() };
        self.is_saving().then(|| batch.merge(&backup)).flatten().ok_or_else(|| {
            for (key, before) in batch.replaced.iter().rev() {
                self.items.shelf.put(key, before.as_deref());
            }
            "This device's storage is full or blocked.".to_owned()
        })
    }
}
