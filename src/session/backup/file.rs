//! The backup file, and every check of it that needs nothing from the device.

use super::{Breakage, ImportError};
use crate::link::{MAX_LENGTH, read_name};
use crate::session::kept::Group;
use crate::session::ledger::Credit;
use crate::session::store::{self, Record, SECONDS, VERSION};
use crate::session::{Outline, Unreadable, text_of};
use serde::{Deserialize, Serialize};
use serde_json::error::Category;

/// A larger file is refused unread.
pub const MAX_BYTES: usize = 20_000_000;
pub const APP: &str = "pegs-and-pits";

#[derive(Debug, Serialize, Deserialize)]
pub struct Backup {
    pub app: String,
    pub version: u32,
    pub games: Vec<Record>,
    pub notes: Vec<(String, String)>,
    pub aside: Vec<(String, String)>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub scores: Vec<Group>,
}

fn is_sound(Group { credit, games, details }: &Group) -> bool {
    let is_game = |name: &str| store::is_plain(name) && name == name.to_ascii_lowercase();
    let is_possible = match credit {
        Credit::Points { game, rules, points, top, .. } => {
            is_game(game) && rules.len() <= MAX_LENGTH && points <= top
        }
        Credit::Result { rivals, .. } => {
            let is_name = |name: &String| read_name(name).as_ref() == Ok(name);
            is_game(&rivals.game) && rivals.names.iter().all(is_name)
        }
    };
    let has_details = details.is_empty() || details.len() == games.len();
    is_possible
        && has_details
        && details.iter().all(|it| it.series.is_empty() || store::is_plain(&it.series))
        && games.iter().all(|(id, _)| store::is_plain(id) && store::root(id) == id)
}

impl Backup {
    /// Reads and checks a whole file. Each game's outline comes with it.
    pub fn read(
        bytes: &[u8],
        outline: fn(&str) -> Result<Outline, Unreadable>,
    ) -> Result<(Self, Vec<Outline>), ImportError> {
        if bytes.len() > MAX_BYTES {
            return Err(ImportError::TooLarge);
        }
        let text = text_of(bytes).ok_or(ImportError::NotText)?;
        let text = text.trim_start_matches('\u{feff}');
        if store::version_of(text) > Some(VERSION) {
            return Err(ImportError::Newer);
        }
        let mut backup: Self = serde_json::from_str(text).map_err(|why| {
            let how = match why.classify() {
                Category::Eof => Breakage::CutShort,
                Category::Data => Breakage::Value,
                Category::Syntax | Category::Io => Breakage::Syntax,
            };
            ImportError::Broken { how, line: why.line(), column: why.column() }
        })?;
        if backup.app != APP || backup.version != VERSION {
            return Err(ImportError::Foreign);
        }
        let check = |(record, number): (&Record, usize)| {
            let names = record.room.iter().map(|ticket| &ticket.secret);
            if !names.chain([&record.id]).all(|name| store::is_plain(name)) {
                return Err(ImportError::GameId { number });
            }
            outline(&record.link).map_err(|why| ImportError::GameLink { number, why })
        };
        let outlines = backup.games.iter().zip(1..).map(check).collect::<Result<_, _>>()?;
        if !backup.notes.iter().all(|(name, _)| store::is_plain(name))
            || backup.aside.iter().any(|(name, _)| name.contains('\n'))
        {
            return Err(ImportError::NoteName);
        }
        if !backup.scores.iter().all(is_sound) {
            return Err(ImportError::Score);
        }
        for record in backup.games.iter_mut().filter(|record| SECONDS.contains(&record.time)) {
            record.time *= 1000;
        }
        Ok((backup, outlines))
    }
}
