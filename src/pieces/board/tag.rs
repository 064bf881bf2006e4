//! What is marked on a cell: a light on its rim, and a sign beside it that covers no stone.

use crate::rules::sowing::Cell;
use strum::IntoStaticStr;

/// Names the class that draws it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr)]
#[strum(serialize_all = "lowercase", const_into_str)]
pub enum TagKind {
    /// A pit that can be played.
    Lit,
    /// A pit's number, for when words name it.
    Number,
    /// A hand that points at it.
    Point,
    /// A pit that was played from here, and taken back.
    Tried,
    Hint,
    Played,
    /// Where a move's last stone falls.
    Landing,
    /// Stones that a move takes.
    Prize,
    /// A home, with what a move brings it.
    Gain,
    /// A pit of the empty row that has ended the game.
    Dry,
    Extra,
    Capture,
    Threat,
    Value,
    Best,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Tag {
    pub cell: Cell,
    pub kind: TagKind,
    /// Empty for a light alone.
    pub label: String,
    /// The same for a screen reader.
    pub spoken: String,
}

impl Tag {
    pub fn new(cell: Cell, kind: TagKind, label: String) -> Self {
        Self { cell, kind, spoken: label.clone(), label }
    }

    pub fn ring(cell: Cell, kind: TagKind) -> Self {
        Self::new(cell, kind, String::new())
    }

    /// One that a screen reader need not hear.
    pub fn sign(cell: Cell, kind: TagKind, label: &str) -> Self {
        Self { label: label.to_owned(), ..Self::ring(cell, kind) }
    }

    pub fn gain(home: Cell, count: u8) -> Self {
        Self::sign(home, TagKind::Gain, &format!("+{count}"))
    }

    /// An extra turn.
    pub fn again(home: Cell) -> Self {
        Self::sign(home, TagKind::Gain, "↻")
    }

    /// None for a home.
    pub fn number(cell: Cell) -> Option<Self> {
        Some(Self::sign(cell, TagKind::Number, &cell.pit()?.to_string()))
    }
}
