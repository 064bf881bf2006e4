//! Mancala under its four rule sets.

mod cell;
mod sowing;
#[cfg(test)]
mod tests;

use super::{Game, Line, Named, named_enum};
pub use cell::{Cell, Pit, Side};
pub use sowing::{Event, Sowing};
use std::fmt;
use std::ops::RangeInclusive;

pub const MAX_STONES: u8 = 120;
pub const STONES_A_PIT: RangeInclusive<u8> = 3..=10;
pub const USUAL_STONES: u8 = 4;

named_enum! {
    pub enum Rules {
        /// The lifted pit is passed over on a lap, and a capturing stone stays where it fell.
        Printed = "printed",
        /// A capturing stone goes home too, if there is something to capture.
        Kalah = "kalah",
        /// A capturing stone goes home too, even with nothing to capture.
        EmptyCapture = "empty-capture",
        /// No captures. A last stone that falls among others lifts them all and sows on.
        Avalanche = "avalanche",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Mancala {
    rules: Rules,
    cells: [u8; Cell::COUNT],
    turn: Option<Side>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Over,
    Empty(Pit),
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Over => write!(f, "The game is over."),
            Self::Empty(pit) => write!(f, "Pit {pit} is empty."),
        }
    }
}

impl Mancala {
    /// A full board, if `stones` is within [`STONES_A_PIT`].
    pub fn opening(rules: Rules, stones: u8, first: Side) -> Option<Self> {
        let cells = Cell::ALL.map(|cell| if cell.pit().is_some() { stones } else { 0 });
        Self::new(rules, cells, first).filter(|_| STONES_A_PIT.contains(&stones))
    }

    /// Any board of at most [`MAX_STONES`]. One with an empty row is swept, and finished.
    pub fn new(rules: Rules, cells: [u8; Cell::COUNT], first: Side) -> Option<Self> {
        let total: u32 = cells.iter().map(|&stones| u32::from(stones)).sum();
        (total <= MAX_STONES.into()).then(|| {
            let mut game = Self { rules, cells, turn: Some(first) };
            game.sweep_if_over(&mut Vec::new());
            game
        })
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn cells(&self) -> [u8; Cell::COUNT] {
        self.cells
    }

    pub fn stones(&self, cell: Cell) -> u8 {
        self.cells[cell.index()]
    }

    /// Who is to move; no one once the game is over.
    pub fn turn(&self) -> Option<Side> {
        self.turn
    }

    pub fn home(&self, side: Side) -> u8 {
        self.stones(side.home())
    }

    /// The stones in a side's six pits.
    pub fn row(&self, side: Side) -> u8 {
        Pit::ALL.iter().map(|&pit| self.stones(side.cell(pit))).sum()
    }

    pub fn total(&self) -> u8 {
        self.cells.iter().sum()
    }

    /// A side's home minus the other's.
    pub fn margin(&self, side: Side) -> i32 {
        i32::from(self.home(side)) - i32::from(self.home(side.other()))
    }

    /// The side with more than half of all the stones at home: at the end, the winner.
    pub fn majority(&self) -> Option<Side> {
        Side::ALL.iter().copied().find(|&side| self.home(side) > self.total() / 2)
    }

    /// The same position with the board turned round, if need be, so that South is to move.
    pub fn seen_by_mover(mut self) -> Self {
        if self.turn == Some(Side::North) {
            self.cells.rotate_left(Cell::COUNT / 2);
            self.turn = Some(Side::South);
        }
        self
    }

    /// The stones in each pit, if this is an opening.
    pub fn opening_stones(&self) -> Option<u8> {
        let stones = self.cells[0];
        (Self::opening(self.rules, stones, self.turn?) == Some(*self)).then_some(stones)
    }
}

impl Line<Mancala> {
    /// The index of the move with which the last player's turn began.
    pub fn last_turn(&self) -> usize {
        let before = &self.positions()[..self.moves().len()];
        let last_mover = before.last().and_then(Mancala::turn);
        before.iter().rposition(|game| game.turn != last_mover).map_or(0, |index| index + 1)
    }
}

impl Game for Mancala {
    type Move = Pit;
    type Report = Sowing;
    type Refusal = Refusal;

    fn legal(&self) -> Vec<Pit> {
        let playable = |pit: &Pit| self.turn.is_some_and(|side| self.stones(side.cell(*pit)) > 0);
        Pit::ALL.into_iter().filter(playable).collect()
    }

    fn play(&self, pit: Pit) -> Result<(Self, Sowing), Refusal> {
        let mover = self.turn.ok_or(Refusal::Over)?;
        if self.stones(mover.cell(pit)) == 0 {
            return Err(Refusal::Empty(pit));
        }
        let mut next = *self;
        let sowing = next.sow(mover, pit);
        Ok((next, sowing))
    }

    fn is_over(&self) -> bool {
        self.turn.is_none()
    }
}
