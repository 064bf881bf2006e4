//! Who plays, whose turn it is, and how a game ends.

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray};

/// A player's place at the table, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Seat(pub u8);

impl Seat {
    pub const FIRST: Self = Self(0);

    /// This seat in a game for two.
    pub fn side(self) -> Side {
        if self == Self::FIRST { Side::South } else { Side::North }
    }
}

/// One of the two seats of a game for two.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    Serialize,
    Deserialize,
    EnumString,
    IntoStaticStr,
    VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", const_into_str)]
pub enum Side {
    South,
    North,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::South, Self::North];

    pub fn other(self) -> Self {
        match self {
            Self::South => Self::North,
            Self::North => Self::South,
        }
    }

    pub fn seat(self) -> Seat {
        Seat(self as u8)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    ToMove(Seat),
    Over(Outcome),
}

impl Status {
    pub fn to_move(self) -> Option<Seat> {
        match self {
            Self::ToMove(seat) => Some(seat),
            Self::Over(_) => None,
        }
    }

    pub fn outcome(self) -> Option<Outcome> {
        match self {
            Self::ToMove(_) => None,
            Self::Over(outcome) => Some(outcome),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// This seat won, and every other lost.
    Won(Seat),
    /// This seat lost, and every other won.
    Lost(Seat),
    Drawn,
    /// The players beat the game together.
    AllWon,
}

/// An outcome as one player meets it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", const_into_str)]
pub enum Finish {
    Win,
    Draw,
    Loss,
}

impl Finish {
    pub fn for_opponent(self) -> Self {
        match self {
            Self::Win => Self::Loss,
            Self::Draw => Self::Draw,
            Self::Loss => Self::Win,
        }
    }
}

impl Outcome {
    pub fn for_seat(self, seat: Seat) -> Finish {
        match self {
            Self::Won(winner) if winner != seat => Finish::Loss,
            Self::Lost(loser) if loser == seat => Finish::Loss,
            Self::Drawn => Finish::Draw,
            Self::Won(_) | Self::Lost(_) | Self::AllWon => Finish::Win,
        }
    }

    /// The winner of a game for two.
    pub fn winner(self) -> Option<Side> {
        Side::BOTH.into_iter().find(|side| self.for_seat(side.seat()) == Finish::Win)
    }
}
