//! Everything on the device as one JSON file, and such a file merged back in.

use super::store::{self, FINISHED, NOTE, PLAYING, Record, Store, VERSION};
use super::{Outline, Unreadable};
use serde::{Deserialize, Serialize};

/// A larger file is refused unread.
pub const MAX_BYTES: usize = 20_000_000;
const APP: &str = "pegs-and-pits";

#[derive(Debug, Serialize, Deserialize)]
struct Backup {
    app: String,
    version: u32,
    games: Vec<Record>,
    notes: Vec<(String, String)>,
    aside: Vec<(String, String)>,
}

/// Why an import changed nothing.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ImportError {
    #[error("too large")]
    TooLarge,
    #[error("file unreadable")]
    FileUnreadable,
    #[error("not text")]
    NotText,
    #[error("from a newer version")]
    Newer,
    /// It is not JSON of a backup's shape, as from this place on.
    #[error("broken at {line}:{column}")]
    Broken { line: usize, column: usize },
    #[error("another app's")]
    Foreign,
    /// `number` counts games from 1.
    #[error("game {number}: bad id")]
    GameId { number: usize },
    #[error("game {number}: {why}")]
    GameLink { number: usize, why: Unreadable },
    #[error("bad name of a note")]
    NoteName,
    #[error("storage full")]
    Full,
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
    /// Reads and checks a whole file. Each game's outline comes with it.
    fn read(bytes: &[u8], store: &Store) -> Result<(Self, Vec<Outline>), ImportError> {
        if bytes.len() > MAX_BYTES {
            return Err(ImportError::TooLarge);
        }
        let text = text_of(bytes).ok_or(ImportError::NotText)?;
        let text = text.trim_start_matches('\u{feff}');
        if store::version_of(text) > Some(VERSION) {
            return Err(ImportError::Newer);
        }
        let backup: Self = serde_json::from_str(text)
            .map_err(|why| ImportError::Broken { line: why.line(), column: why.column() })?;
        if backup.app != APP || backup.version != VERSION {
            return Err(ImportError::Foreign);
        }
        let outline = |(record, number): (&Record, usize)| {
            if !store::is_plain(&record.id) {
                return Err(ImportError::GameId { number });
            }
            (store.outline)(&record.link).map_err(|why| ImportError::GameLink { number, why })
        };
        let outlines = backup.games.iter().zip(1..).map(outline).collect::<Result<_, _>>()?;
        if !backup.notes.iter().all(|(name, _)| store::is_plain(name))
            || backup.aside.iter().any(|(name, _)| name.contains('\n'))
        {
            return Err(ImportError::NoteName);
        }
        Ok((backup, outlines))
    }
}

/// Writes that can all be taken back.
struct Batch<'a> {
    store: &'a Store,
    replaced: Vec<(String, Option<String>)>,
}

impl Batch<'_> {
    fn put(&mut self, key: String, value: Option<&str>) -> Option<()> {
        let storage = &self.store.queue.storage;
        let before = storage.get(&key);
        storage.put(&key, value).then(|| self.replaced.push((key, before)))
    }

    /// Adds a game unless it is here already, at least as far on. Says whether it did.
    fn merge_game(&mut self, record: &Record, game: &Outline) -> Option<bool> {
        for id in store::variants(&record.id) {
            match self.store.load(&id) {
                Some((_, here)) if here.continues(game) => break,
                Some((_, here)) if here.is_over() || !game.continues(&here) => continue,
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

    fn merge(&mut self, backup: &Backup, outlines: &[Outline]) -> Option<Imported> {
        let mut imported = Imported::default();
        for (record, game) in backup.games.iter().zip(outlines) {
            imported.games += usize::from(self.merge_game(record, game)?);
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
    pub fn import(&self, bytes: &[u8]) -> Result<Imported, ImportError> {
        let (backup, outlines) = Backup::read(bytes, self)?;
        let mut batch = Batch { store: self, replaced: Vec::new() };
        self.is_saving().then(|| batch.merge(&backup, &outlines)).flatten().ok_or_else(|| {
            for (key, before) in batch.replaced.iter().rev() {
                self.queue.storage.put(key, before.as_deref());
            }
            ImportError::Full
        })
    }
}
