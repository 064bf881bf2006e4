//! Why a text is no game.

use super::MAX_BYTES;
use crate::games::sowing::link::BadBoard;
use crate::link::excerpt;
use crate::rules::sowing::Refusal;
use crate::session::Unreadable;
use crate::words::{Worded, t};

/// What is wrong at one move.
#[derive(Clone, Debug, PartialEq)]
pub enum BadMove {
    Unreadable,
    /// It is in another notation than the moves before it.
    Mixed,
    OutOfTurn,
    Illegal(Refusal),
    /// It takes this many, and not what is written.
    Captures(u8),
    /// Its last seed does not fall where it is said to.
    Landing,
    /// The number before it should be this.
    Numbered(usize),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Fault {
    TooLarge,
    NotText,
    Empty,
    /// `number` counts every move, of either side, from 1.
    Move {
        number: usize,
        found: String,
        why: BadMove,
    },
    /// A tag, a comment or a variation, from its start.
    Unclosed(String),
    RepeatedTag(String),
    Variant(String),
    /// It is in neither Aalina's form nor PlayStrategy's.
    BoardForm(String),
    /// A row of PlayStrategy's form has this many pits.
    Row(usize),
    Board(BadBoard),
    GameOver,
    /// It has more moves than a link can hold.
    TooLong,
}

impl Fault {
    pub fn at(number: usize, found: &str, why: BadMove) -> Self {
        Self::Move { number, found: excerpt(found), why }
    }
}

impl Worded for BadMove {
    fn words(&self) -> String {
        match self {
            Self::Unreadable => t!("record-move.unreadable"),
            Self::Mixed => t!("record-move.mixed"),
            Self::OutOfTurn => t!("record-move.out-of-turn"),
            Self::Illegal(why) => why.words(),
            Self::Captures(count) => t!("record-move.captures", count = *count),
            Self::Landing => t!("record-move.landing"),
            Self::Numbered(expected) => t!("record-move.numbered", expected = *expected),
        }
    }
}

impl From<Fault> for Unreadable {
    fn from(fault: Fault) -> Self {
        Self(match fault {
            Fault::TooLarge => t!("record-too-large", megabytes = MAX_BYTES / 1_000_000),
            Fault::NotText => t!("record-not-text"),
            Fault::Empty => t!("record-empty"),
            Fault::Move { number, found, why } => {
                t!("record-move", number = number, found = found, why = why.words())
            }
            Fault::Unclosed(found) => t!("record-unclosed", found = found),
            Fault::RepeatedTag(found) => t!("record-repeated-tag", found = found),
            Fault::Variant(found) => t!("record-variant", found = found),
            Fault::BoardForm(found) => t!("record-board", found = found),
            Fault::Row(count) => t!("record-row", count = count),
            Fault::Board(why) => why.words(),
            Fault::GameOver => t!("editor-over"),
            Fault::TooLong => t!("record-too-long"),
        })
    }
}
