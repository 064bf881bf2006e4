//! What a device remembers of a room, so that a broker may forget everything.

use super::{Report, SEATS};
use crate::session::store::{Store, room_note};
use serde::{Deserialize, Serialize};

/// Another player.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Member {
    pub claim: String,
    /// Whether they have played. From then on no one else is heard from their seat.
    pub pinned: bool,
    /// The latest that passed the rules.
    pub report: Report,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Place {
    pub seat: Option<usize>,
    pub members: [Option<Member>; SEATS],
    /// The player has said that a seat is theirs, and shares it with whoever holds it.
    pub takes_over: bool,
}

impl Place {
    pub fn load(store: &Store, secret: &str) -> Self {
        let place: Option<Self> =
            store.note(&room_note(secret)).and_then(|it| serde_json::from_str(&it).ok());
        place.filter(|place| place.seat < Some(SEATS)).unwrap_or_default()
    }

    /// Someone who only watches keeps nothing.
    pub fn save(&self, store: &Store, secret: &str) {
        if self.seat.is_some() || self.takes_over {
            store.set_note(&room_note(secret), &serde_json::to_string(self).unwrap_or_default());
        }
    }

    /// Each with their seat.
    pub fn others(&self) -> impl Iterator<Item = (usize, &Member)> {
        self.members.iter().enumerate().filter_map(|(seat, member)| Some((seat, member.as_ref()?)))
    }
}
