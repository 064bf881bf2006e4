//! Why a link is refused. The catalogue has each cause in the player's words.

use crate::rules::Side;
use std::ops::RangeInclusive;

/// A refusal by the grammar that every game shares.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LinkError {
    #[error("too long")]
    TooLong,
    #[error("no game named")]
    NoGame,
    #[error("unknown game {0}")]
    UnknownGame(String),
    /// The key is given twice, with different values.
    #[error("{0} repeated")]
    Repeated(&'static str),
    #[error("{key}={found} is not {expected:?}")]
    BadValue { key: &'static str, expected: Expected, found: String },
    #[error("{0} too long")]
    LongName(&'static str),
    /// The moves could be digits or pits' numbers, such as this one, and no numbering is given.
    #[error("{0} needs a numbering")]
    Numbering(u8),
    /// The mover's pits are numbered as `pits`. `number` counts moves from 1.
    #[error("move {number}: no pit {found}")]
    NoSuchPit { number: usize, found: u8, mover: Side, pits: RangeInclusive<u8> },
    /// `resigned` follows moves that had already ended the game.
    #[error("resigned after the end")]
    LateResignation,
    /// This one of `lines`, counted from 1, cannot be played.
    #[error("side line {0}")]
    SideLine(usize),
}

/// What a key's value should have been.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Expected {
    OneOf(Vec<&'static str>),
    Number(RangeInclusive<u8>),
    Date,
    /// 1 to 24 letters and digits.
    Token,
    /// A room's secret: 22 to 64 letters and digits.
    Secret,
    /// Numbers joined by dashes, like these.
    Counts(&'static str),
    /// A line of a study and a number of its moves.
    Place,
}

/// A refusal of one game's link. `S` is that game's own faults in a set-up, and `R` its refusals
/// of a move.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ReadError<S, R> {
    #[error(transparent)]
    Link(#[from] LinkError),
    #[error("{0}")]
    Setup(S),
    /// `number` counts moves from 1.
    #[error("move {number} unreadable: {found}")]
    Unreadable { number: usize, found: String },
    #[error("move {number} illegal: {why}")]
    Illegal { number: usize, why: R },
}
