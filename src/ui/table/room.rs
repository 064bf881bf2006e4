//! What a table needs to know of live play. The rest, in `ui/live`, loads only for a room.

use crate::browser::relay;
use crate::link::{Expected, LinkError, Query};
use crate::session::store::Ticket;
use leptos::prelude::*;
use std::fmt::Display;

/// What a link asks for beside its game.
#[derive(Clone, Debug, PartialEq)]
pub enum RoomKey {
    New,
    Join(Ticket),
    Watch(Ticket),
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
        let read_secret = |text: &str| Some(text).filter(is_secret).map(str::to_ascii_lowercase);
        let Some(secret) = query.parsed("room", Expected::Secret, read_secret)? else {
            return Ok(query.flag("live")?.then_some(Self::New));
        };
        let round =
            query.parsed("round", Expected::Counts("1"), |text| text.parse().ok())?.unwrap_or(0);
        let ticket = Ticket { secret, round };
        Ok(Some(if query.flag("watch")? { Self::Watch(ticket) } else { Self::Join(ticket) }))
    }

    /// An address with these keys added.
    pub fn of(&self, address: &dyn Display) -> String {
        match self {
            Self::New => format!("{address}&live=1"),
            Self::Join(Ticket { secret, round: 0 }) => format!("{address}&room={secret}"),
            Self::Join(Ticket { secret, round }) => {
                format!("{address}&room={secret}&round={round}")
            }
            Self::Watch(ticket) => format!("{}&watch=1", Self::Join(ticket.clone()).of(address)),
        }
    }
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
    /// The link that lets someone look on, and no more.
    pub watching: Signal<String>,
    /// In a race, once the player's own game is over.
    pub place: Signal<Option<usize>>,
    /// Whether a race is over, with no one ahead of the player.
    pub is_won: Signal<bool>,
    /// Asks for a rematch or the next race.
    pub next_game: Callback<()>,
    /// In a race: what that step is called, once it can be taken.
    pub next_race: Signal<Option<String>>,
}

/// What a room puts into the bar of a table.
#[slot]
pub struct InBar {
    pub children: Children,
}

/// Context in the app: the names of the games, any of which an invitation can be to.
#[derive(Clone)]
pub struct AllGames(pub Vec<&'static str>);
