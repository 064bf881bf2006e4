//! The stones on the board, and whose turn it is.

use super::{Cell, Pit, Refusal, Side, Sowing};
use crate::rules::{Game, Outcome, Status};
use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;
use strum::{EnumString, IntoStaticStr, VariantArray};

pub const MAX_STONES: u8 = 120;
pub const STONES_A_PIT: RangeInclusive<u8> = 3..=10;
pub const USUAL_STONES: u8 = 4;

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
#[strum(serialize_all = "kebab-case", const_into_str)]
pub enum Rules {
    /// The lifted pit is passed over on a lap, and a capturing stone stays where it fell.
    Printed,
    /// A capturing stone goes home too, if there is something to capture.
    Kalah,
    /// A capturing stone goes home too, even with nothing to capture.
    EmptyCapture,
    /// No captures. A last stone that falls among others lifts them all and sows on.
    Avalanche,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    pub(super) rules: Rules,
    pub(super) cells: [u8; Cell::COUNT],
    pub(super) turn: Option<Side>,
}

impl Position {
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
        Side::BOTH.into_iter().find(|&side| self.home(side) > self.total() / 2)
    }

    /// The same position with the two players' sides exchanged.
    pub fn turned_round(mut self) -> Self {
        self.cells.rotate_left(Cell::COUNT / 2);
        self.turn = self.turn.map(Side::other);
        self
    }

    /// Whether pit n holds the same in both rows, as at the start of an even game.
    pub fn has_equal_rows(&self) -> bool {
        self.cells[..6] == self.cells[7..13]
    }

    /// The stones in each pit, if this is an opening.
    pub fn opening_stones(&self) -> Option<u8> {
        let stones = self.cells[0];
        (Self::opening(self.rules, stones, self.turn?) == Some(*self)).then_some(stones)
    }
}

impl Game for Position {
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

    fn status(&self) -> Status {
        match (self.turn, self.majority()) {
            (Some(side), _) => Status::ToMove(side.seat()),
            (None, Some(winner)) => Status::Over(Outcome::Won(winner.seat())),
            (None, None) => Status::Over(Outcome::Drawn),
        }
    }
}
