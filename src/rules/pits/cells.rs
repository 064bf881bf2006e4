//! The places on a sowing board, and what stones can do there.

use crate::rules::Side;
use serde::{Deserialize, Serialize};
use std::fmt;

/// One thing that happens to the stones during a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// Every stone of the cell goes into the mover's hand.
    Lift(Cell),
    /// One stone falls from the hand.
    Drop(Cell),
    /// A pit's stones are captured.
    Capture { from: Cell, to: Cell },
    /// At the end, a pit's stones go to its owner's home.
    Sweep { from: Cell, to: Cell },
    /// The board is turned round, so that the rows and the homes change owners.
    TurnRound,
}

impl Side {
    pub fn cell(self, pit: Pit) -> Cell {
        Cell(self as u8 * 7 + pit.0)
    }

    pub fn home(self) -> Cell {
        Cell(self as u8 * 7 + 6)
    }
}

/// One of a side's six pits, counted from that player's left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Pit(u8);

impl Pit {
    pub const ALL: [Self; 6] = [Self(0), Self(1), Self(2), Self(3), Self(4), Self(5)];

    /// 0 to 5.
    pub fn index(self) -> usize {
        self.0.into()
    }
}

impl fmt::Display for Pit {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}", self.0 + 1)
    }
}

/// A pit or a home, numbered counter-clockwise from South's first pit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cell(u8);

impl Cell {
    pub const COUNT: usize = 14;
    pub const ALL: [Self; Self::COUNT] = {
        let mut all = [Self(0); Self::COUNT];
        let mut index = 0;
        while index < Self::COUNT {
            all[index] = Self(index as u8);
            index += 1;
        }
        all
    };

    pub fn index(self) -> usize {
        self.0.into()
    }

    pub fn owner(self) -> Side {
        if self.0 < 7 { Side::South } else { Side::North }
    }

    /// Which of its owner's pits this is; none for a home.
    pub fn pit(self) -> Option<Pit> {
        Pit::ALL.get(self.index() % 7).copied()
    }

    /// The pit across the board; none for a home.
    pub fn facing(self) -> Option<Self> {
        self.pit().map(|_| Self(12 - self.0))
    }

    pub(super) fn next(self) -> Self {
        Self((self.0 + 1) % 14)
    }
}
