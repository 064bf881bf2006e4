//! Everything on the device as one JSON file, and such a file merged back in.
//!
//! The merge treats the device and the file alike, so two devices that swap backups end with the
//! same games, scores and puzzles, whichever goes first. Only their settings stay their own.

mod file;
mod games;
mod notes;
mod write;

use super::Unreadable;
use super::kept;
use super::store::{Shelf, Store, VERSION};
use file::Backup;
pub use file::{APP, MAX_BYTES};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case", const_into_str)]
pub enum Breakage {
    CutShort,
    Syntax,
    /// A field is missing, or holds the wrong kind of value.
    Value,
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
    Broken { how: Breakage, line: usize, column: usize },
    #[error("another app's")]
    Foreign,
    /// `number` counts games from 1.
    #[error("game {number}: bad id")]
    GameId { number: usize },
    #[error("game {number}: {why}")]
    GameLink { number: usize, why: Unreadable },
    #[error("bad kept score")]
    Score,
    #[error("bad name of a note")]
    NoteName,
    #[error("storage full")]
    Full,
}

/// What became of the file's items of one kind.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Count {
    /// New here, or better than what was here.
    pub taken: usize,
    /// The device's own was further on, better or just different, and stays.
    pub kept: usize,
    /// Here already.
    pub skipped: usize,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Imported {
    pub games: Count,
    /// Scores of games that were removed.
    pub scores: Count,
    pub puzzles: Count,
    pub settings: Count,
    /// Lessons taken, bags seen, and whatever had been set aside.
    pub others: Count,
    /// Games of the file that there was no room for. The finished ones still count in the scores.
    pub left_out: usize,
    /// The file's settings where the device kept its own, as names and values of notes.
    pub other_settings: Vec<(String, String)>,
}

impl Imported {
    /// Everything that was taken but the games.
    pub fn other_items(&self) -> usize {
        self.scores.taken + self.puzzles.taken + self.settings.taken + self.others.taken
    }

    pub fn has_changed_nothing(&self) -> bool {
        self.games.taken + self.other_items() == 0
    }
}

impl Store {
    pub fn export(&self) -> String {
        let shelves = [Shelf::Playing, Shelf::Finished];
        let games = shelves.iter().flat_map(|&shelf| self.outlined(shelf)).map(|game| game.0);
        let backup = Backup {
            app: APP.to_owned(),
            version: VERSION,
            games: games.collect(),
            scores: kept::group(&self.kept_scores()),
            notes: self.notes(""),
            // Last, since reading the rest may set more aside.
            aside: self.aside(),
        };
        serde_json::to_string(&backup).unwrap_or_default()
    }

    /// Merges a backup in. If that cannot be done, nothing changes.
    pub fn import(&self, bytes: &[u8]) -> Result<Imported, ImportError> {
        let (backup, outlines) = Backup::read(bytes, self.outline)?;
        let mut imported = Imported::default();
        let here = [self.outlined(Shelf::Playing), self.outlined(Shelf::Finished)].concat();
        let there = backup.games.into_iter().zip(outlines).collect();
        let games = games::merge(here, there, &mut imported.games);
        let kept_there = kept::ungroup(backup.scores);
        let scores =
            games::merge_scores(self.kept_scores(), kept_there, &games, &mut imported.scores);
        let mut others = notes::merge(self, backup.notes, &mut imported);
        others.extend(notes::merge_aside(self, backup.aside, &mut imported.others));
        if !imported.has_changed_nothing() {
            imported.left_out = write::write(self, &games, &scores, &others)?;
            imported.games.taken -= imported.left_out;
        }
        Ok(imported)
    }
}
