//! The stones on the board, and whose turn it is.

use super::{Cell, Event, Pit};
use crate::rules::{Outcome, Side, Status};

pub const MAX_STONES: u8 = 120;
/// In each pit, at the start.
pub const USUAL_STONES: u8 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    pub(in crate::rules) cells: [u8; Cell::COUNT],
    pub(in crate::rules) turn: Option<Side>,
}

impl Board {
    /// Any board of at most [`MAX_STONES`].
    pub fn new(cells: [u8; Cell::COUNT], first: Side) -> Option<Self> {
        let total: u32 = cells.iter().map(|&stones| u32::from(stones)).sum();
        (total <= MAX_STONES.into()).then_some(Self { cells, turn: Some(first) })
    }

    /// This many stones in each pit, and none at home.
    pub fn opening(stones: u8, first: Side) -> Option<Self> {
        Self::new(Cell::ALL.map(|cell| if cell.pit().is_some() { stones } else { 0 }), first)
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

    /// The same board with the two players' sides exchanged.
    pub fn turned_round(mut self) -> Self {
        self.cells.rotate_left(Cell::COUNT / 2);
        self.turn = self.turn.map(Side::other);
        self
    }

    /// The same stones, with this side to move.
    pub fn with_turn(self, side: Side) -> Self {
        Self { turn: Some(side), ..self }
    }

    /// Whether pit n holds the same in both rows, as at the start of an even game.
    pub fn has_equal_rows(&self) -> bool {
        self.cells[..6] == self.cells[7..13]
    }

    /// The stones in each pit, if all hold the same and the homes are empty.
    pub fn stones_a_pit(&self) -> Option<u8> {
        Some(self.cells[0]).filter(|&stones| {
            Self::opening(stones, Side::South) == Some(self.with_turn(Side::South))
        })
    }

    pub(in crate::rules) fn status(&self) -> Status {
        match (self.turn, self.majority()) {
            (Some(side), _) => Status::ToMove(side.seat()),
            (None, Some(winner)) => Status::Over(Outcome::Won(winner.seat())),
            (None, None) => Status::Over(Outcome::Drawn),
        }
    }

    /// Lifts a cell, and drops its stones in the cells after it but for those that are `passed`.
    /// Returns where the last one fell.
    pub(in crate::rules) fn scatter(
        &mut self,
        from: Cell,
        passed: &[Cell],
        events: &mut Vec<Event>,
    ) -> Cell {
        let mut in_hand = std::mem::take(&mut self.cells[from.index()]);
        events.push(Event::Lift(from));
        let mut cell = from;
        while in_hand > 0 {
            cell = cell.next();
            if !passed.contains(&cell) {
                self.cells[cell.index()] += 1;
                in_hand -= 1;
                events.push(Event::Drop(cell));
            }
        }
        cell
    }

    /// Takes these pits' stones to a side's home. Returns how many there were.
    pub(in crate::rules) fn capture(
        &mut self,
        pits: &[Cell],
        by: Side,
        events: &mut Vec<Event>,
    ) -> u8 {
        let to = by.home();
        pits.iter().map(|&from| self.carry(from, to, Event::Capture { from, to }, events)).sum()
    }

    /// Ends the game: each side takes its own row. Returns what South and North took.
    pub(in crate::rules) fn sweep(&mut self, events: &mut Vec<Event>) -> [u8; 2] {
        self.turn = None;
        Side::BOTH.map(|side| {
            let row = Pit::ALL.iter().map(|&pit| side.cell(pit));
            let to = side.home();
            row.map(|from| self.carry(from, to, Event::Sweep { from, to }, events)).sum()
        })
    }

    fn carry(&mut self, from: Cell, to: Cell, event: Event, events: &mut Vec<Event>) -> u8 {
        let stones = std::mem::take(&mut self.cells[from.index()]);
        self.cells[to.index()] += stones;
        if stones > 0 {
            events.push(event);
        }
        stones
    }
}
