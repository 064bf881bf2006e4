//! The places on a sowing board, and what stones can do there.

use crate::rules::Side;
use serde::{Deserialize, Serialize};
use std::fmt;
use std::ops::RangeInclusive;

/// The pits of a side on the largest board.
const MOST_PITS: u8 = 8;

/// One thing that happens to the stones during a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// Every stone of the cell goes into the mover's hand.
    Lift(Cell),
    /// One stone falls from the hand.
    Drop(Cell),
    /// A pit's stones are captured.
    Capture { from: Cell, to: Cell },
    /// At the end, a pit's stones go to a home.
    Sweep { from: Cell, to: Cell },
    /// The board is turned round, so that the rows and the homes change owners.
    TurnRound,
}

/// One of a side's pits, counted in the order of sowing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Pit(u8);

impl Pit {
    /// Those of the largest board. [`Size::pits`] gives any other's.
    pub const ALL: [Self; MOST_PITS as usize] =
        [Self(0), Self(1), Self(2), Self(3), Self(4), Self(5), Self(6), Self(7)];

    /// Counted from 0.
    pub fn index(self) -> usize {
        self.0.into()
    }
}

impl fmt::Display for Pit {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}", self.0 + 1)
    }
}

/// A pit or a home. It is the same value on a board of any size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cell {
    owner: Side,
    /// A pit's index, or [`MOST_PITS`] for the home.
    place: u8,
}

impl Cell {
    /// The length of an array that has room for any cell.
    pub const SLOTS: usize = 2 * (MOST_PITS as usize + 1);

    /// Its place in such an array: South's cells are in the first half, and North's in the second.
    pub fn slot(self) -> usize {
        self.owner as usize * Self::SLOTS / 2 + usize::from(self.place)
    }

    pub fn owner(self) -> Side {
        self.owner
    }

    /// Which of its owner's pits this is; none for a home.
    pub fn pit(self) -> Option<Pit> {
        (self.place < MOST_PITS).then_some(Pit(self.place))
    }
}

impl Side {
    pub fn cell(self, pit: Pit) -> Cell {
        Cell { owner: self, place: pit.0 }
    }

    pub fn home(self) -> Cell {
        Cell { owner: self, place: MOST_PITS }
    }
}

/// How many pits each side has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size(u8);

impl Size {
    pub const RANGE: RangeInclusive<u8> = 3..=MOST_PITS;
    pub const USUAL: Self = Self(6);

    pub fn new(pits: u8) -> Option<Self> {
        Self::RANGE.contains(&pits).then_some(Self(pits))
    }

    pub fn pits_a_side(self) -> u8 {
        self.0
    }

    pub fn pits(self) -> impl DoubleEndedIterator<Item = Pit> + Clone {
        (0..self.0).map(Pit)
    }

    pub fn pit(self, index: usize) -> Option<Pit> {
        self.pits().nth(index)
    }

    /// A side's pits, and then its home.
    pub fn cells_of(self, side: Side) -> impl Iterator<Item = Cell> {
        self.pits().map(move |pit| side.cell(pit)).chain([side.home()])
    }

    /// In the order of sowing, from South's first pit.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        self.cells_of(Side::South).chain(self.cells_of(Side::North))
    }

    /// A cell's place in that order, which is what links and scripts know it by.
    pub fn number(self, cell: Cell) -> usize {
        usize::from(cell.owner as u8 * (self.0 + 1) + cell.place.min(self.0))
    }

    pub fn cell(self, number: usize) -> Option<Cell> {
        self.cells().nth(number)
    }

    /// The pit across the board; none for a home.
    pub fn facing(self, cell: Cell) -> Option<Cell> {
        cell.pit().map(|pit| cell.owner.other().cell(Pit(self.0 - 1 - pit.0)))
    }

    pub(super) fn next(self, cell: Cell) -> Cell {
        match cell.pit() {
            None => cell.owner.other().cell(Pit(0)),
            Some(pit) if pit.0 + 1 == self.0 => cell.owner.home(),
            Some(pit) => cell.owner.cell(Pit(pit.0 + 1)),
        }
    }
}
