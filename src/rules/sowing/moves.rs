//! A move on the wooden board: what it can be, what it did, and why it may be refused.

use super::{Cell, Event, Pit};
use crate::rules::Side;
use serde::{Deserialize, Serialize};
use std::fmt;

/// Where the pie rule stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pie {
    /// Not in use, or no longer on offer.
    Off,
    /// The first player's first turn is not over.
    FirstTurn,
    /// The second player may swap instead of sowing.
    Offered,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Move {
    Sow(Pit),
    /// The pie rule: the board is turned round, and the first player moves.
    Swap,
}

impl Move {
    pub fn pit(self) -> Option<Pit> {
        match self {
            Self::Sow(pit) => Some(pit),
            Self::Swap => None,
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Sow(pit) => pit.fmt(f),
            Self::Swap => f.write_str("x"),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Report {
    Sown(Sowing),
    Swapped,
}

impl Report {
    pub fn sowing(&self) -> Option<&Sowing> {
        match self {
            Self::Sown(sowing) => Some(sowing),
            Self::Swapped => None,
        }
    }

    /// What the stones did, in order.
    pub fn events(&self) -> &[Event] {
        self.sowing().map_or(&[Event::TurnRound], |sowing| &sowing.events)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("game over")]
    Over,
    #[error("empty pit {0}")]
    Empty(Pit),
    #[error("no swap on offer")]
    NoSwap,
    /// The other row is empty, and this pit does not reach it.
    #[error("pit {0} does not feed")]
    MustFeed(Pit),
}

/// What happened in a move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sowing {
    pub mover: Side,
    pub pit: Pit,
    pub events: Vec<Event>,
    /// Where the last stone fell.
    pub last: Cell,
    /// The stones that a capture brought home, the capturing one included if it went too.
    pub captured: u8,
    /// All that reached the mover's home before any sweep.
    pub earned: u8,
    /// Whether the mover moves again. Never so when the move ends the game.
    pub extra_turn: bool,
    /// What South and North took from the pits, if the move ended the game.
    pub swept: Option<[u8; 2]>,
    pub remark: Option<Remark>,
}

/// What the stones alone do not explain about a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remark {
    /// It would have taken the whole of the other row, and so took nothing.
    Spared,
    /// It ended the game by filling a home to this many.
    Enough(u8),
    /// It ended the game, as the other player has no move that reaches an empty row.
    Unfed,
    /// It ended the game by bringing back an earlier position.
    Repeated,
}
