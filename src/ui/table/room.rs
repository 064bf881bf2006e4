//! What a table needs to know of live play. The rest, in `ui/live`, loads only for a room.

use crate::browser::{fresh_id, fresh_secret, relay, time};
use crate::link::{Expected, LinkError, Query};
use crate::session::store::Ticket;
use leptos::prelude::*;
use std::fmt::Display;

/// What a link asks for beside its game.
#[derive(Clone, Debug, PartialEq)]
pub enum RoomKey {
    New,
    /// With the room's secret.
    Join(String),
    Watch(String),
}

impl RoomKey {
    /// On a site with no relay these keys mean nothing, and the link is an ordinary one.
    pub fn read(query: &Query) -> Result<Option<Self>, LinkError> {
        if relay::url().is_none() {
            return Ok(None);
        }
        let is_secret = |text: &&str| {
            (32..=64).contains(&text.len()) && text.bytes().all(|byte| byte.is_ascii_alphanumeric())
        };
        Ok(
            match query.parsed("room", Expected::Secret, |text| {
                Some(text).filter(is_secret).map(str::to_owned)
            })? {
                Some(secret) if query.flag("watch")? => Some(Self::Watch(secret)),
                Some(secret) => Some(Self::Join(secret)),
                None => query.flag("live")?.then_some(Self::New),
            },
        )
    }

    /// An address with these keys added.
    pub fn of(&self, address: &dyn Display) -> String {
        match self {
            Self::New => format!("{address}&live=1"),
            Self::Join(secret) => format!("{address}&room={secret}"),
            Self::Watch(secret) => format!("{address}&room={secret}&watch=1"),
        }
    }
}

/// For the room with this secret, or else for a new one.
pub fn new_ticket(room: Option<String>) -> Ticket {
    let claim = format!("{:012x}{}", time(), fresh_id());
    Ticket { host: room.is_none(), room: room.unwrap_or_else(fresh_secret), claim }
}

/// Whether the other players can be reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase", const_into_str)]
pub enum Company {
    /// No one has taken up the invitation yet.
    Awaited,
    Away,
    Here,
}

/// Context at a table that is in a room.
#[derive(Clone, Copy)]
pub struct Live {
    pub company: Memo<Company>,
    pub is_connected: Memo<bool>,
    /// The room's state in a few words.
    pub state: Signal<String>,
    /// What the status line should add.
    pub remark: Signal<Option<String>>,
    /// The link that lets someone in.
    pub invitation: Signal<String>,
    /// For the card that ends the game.
    pub notes: Signal<Vec<String>>,
    /// Whether a race is over, with no one ahead of the player.
    pub is_won: Signal<bool>,
    /// Its main step: a rematch, or a look at everyone's game.
    pub next_step: Callback<()>,
}

/// What a room puts into the bar of a table.
#[slot]
pub struct InBar {
    pub children: Children,
}
