//! The stored forms. `docs/storage.md` describes them; a change that an earlier
//! release would misread needs a new version.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer, Serialize};
use std::ops::Range;

pub const VERSION: u32 = 1;
/// The years 2001 to 2286 in seconds. As milliseconds they would be four months of 1970.
pub const SECONDS: Range<u64> = 1_000_000_000..10_000_000_000;

/// One game.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Record {
    pub id: String,
    /// The whole game, moves that can be redone included.
    pub link: String,
    /// How many of the moves stand.
    pub at: usize,
    /// When it was last played, in milliseconds since 1970.
    #[serde(deserialize_with = "read_time")]
    pub time: u64,
    pub helped: bool,
    /// By message: how many moves can no longer be taken back.
    pub sent: usize,
    /// By message: its history differs from that of the game with the same name.
    pub apart: bool,
    /// Its place among the other games, where a clock that was set back has made `time` too early.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub order: Option<u64>,
    /// By message: the friend has yet to be sent the invitation, or the ending.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub owed: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub room: Option<Ticket>,
}

/// Other programs may write a time as seconds with a fraction.
fn read_time<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u64, D::Error> {
    match f64::deserialize(deserializer)? {
        ..0.0 => Err(serde::de::Error::custom("a time before 1970")),
        time if time.fract() != 0.0 && SECONDS.contains(&(time as u64)) => {
            Ok((time * 1000.0).round() as u64)
        }
        time => Ok(time as u64),
    }
}

/// Where a game is played live.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Ticket {
    pub secret: String,
    /// Which of the room's games it is, from 0.
    pub round: u32,
}

/// The name of the note on what has been said in a room.
pub fn room_note(secret: &str) -> String {
    format!("room:{secret}")
}

impl Record {
    /// Higher for whatever was saved later, however the clock has jumped.
    pub fn moment(&self) -> u64 {
        self.order.unwrap_or(self.time)
    }
}

/// The longest id or name of a note.
pub const MAX_KEY: usize = 200;

/// Whether an id or a note's name can be part of a key.
pub fn is_plain(name: &str) -> bool {
    let plain = |byte: u8| byte.is_ascii_alphanumeric() || b"-:".contains(&byte);
    (1..=MAX_KEY).contains(&name.len()) && name.bytes().all(plain)
}

/// Why a stored value cannot be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    #[error("damaged")]
    Damaged,
    #[error("from a newer version")]
    Newer,
}

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    version: u32,
    data: T,
}

/// The version that a JSON object says it has, whatever else it holds.
pub fn version_of(text: &str) -> Option<u32> {
    #[derive(Deserialize)]
    struct Head {
        version: u32,
    }
    serde_json::from_str::<Head>(text).ok().map(|head| head.version)
}

pub fn encode(data: &impl Serialize) -> String {
    serde_json::to_string(&Versioned { version: VERSION, data }).unwrap_or_default()
}

pub fn decode<T: DeserializeOwned>(text: &str) -> Result<T, Fault> {
    match serde_json::from_str(text) {
        Ok(Versioned { version: VERSION, data }) => Ok(data),
        _ if version_of(text) > Some(VERSION) => Err(Fault::Newer),
        _ => Err(Fault::Damaged),
    }
}
