//! What an engine finds out about a position.

use crate::rules::sowing::Move;
use serde::{Deserialize, Serialize};

/// How long the computer may think about a move: two seconds, less a margin for slow devices.
pub const THINKING_MILLIS: u32 = 1800;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Value {
    /// The mover's final home minus the other's.
    pub margin: i32,
    /// Whether that is certain under best play, and not an estimate.
    pub proven: bool,
}

impl Value {
    /// A guess that neither side is ahead.
    pub const LEVEL: Self = Self { margin: 0, proven: false };
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Valued {
    pub choice: Move,
    pub value: Value,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Analysis {
    /// Every legal move, best first.
    pub moves: Vec<Valued>,
    /// Whether the first is proven to be the best.
    pub is_settled: bool,
    /// Whether the winner is proven, even if the margin is not.
    pub is_decided: bool,
    /// The turns that the estimates look ahead.
    pub depth: u32,
    pub nodes: u64,
}

impl Analysis {
    /// The move that looks best, with the position's value.
    pub fn best(&self) -> Option<Valued> {
        if self.is_settled { self.moves.first().copied() } else { best_of(&self.moves) }
    }

    pub fn is_proven(&self) -> bool {
        self.moves.iter().all(|one| one.value.proven)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Solution {
    /// In a finished game, the result from South's side.
    pub value: Value,
    pub best: Option<Move>,
    /// The margin is proven to lie between these, both included.
    pub bounds: (i32, i32),
    pub nodes: u64,
}

impl Solution {
    /// A best move, with the position's value.
    pub fn valued(&self) -> Option<Valued> {
        Some(Valued { choice: self.best?, value: self.value })
    }
}

/// The first of these, which is proven to be the best only if all are proven.
pub fn best_of(moves: &[Valued]) -> Option<Valued> {
    let proven = moves.iter().all(|other| other.value.proven);
    moves.first().map(|&best| Valued { value: Value { proven, ..best.value }, ..best })
}
