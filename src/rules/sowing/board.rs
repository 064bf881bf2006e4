//! The stones on the board, and whose turn it is.

use super::{Cell, Event, Pit, Size};
use crate::rules::{Outcome, Side, Status};

pub const MAX_STONES: u8 = 120;
/// In each pit, at the start.
pub const USUAL_STONES: u8 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    size: Size,
    /// By [`Cell::slot`].
    slots: [u8; Cell::SLOTS],
    pub(super) turn: Option<Side>,
}

impl Board {
    /// A board with as many in each cell as `stones` says, if that is at most [`MAX_STONES`] in all.
    pub fn filled(size: Size, first: Side, mut stones: impl FnMut(Cell) -> u8) -> Option<Self> {
        let mut slots = [0; Cell::SLOTS];
        for cell in size.cells() {
            slots[cell.slot()] = stones(cell);
        }
        let total: u32 = slots.into_iter().map(u32::from).sum();
        (total <= MAX_STONES.into()).then_some(Self { size, slots, turn: Some(first) })
    }

    /// The board that has these counts in the order of sowing, whichever size that makes it.
    pub fn new(counts: &[u8], first: Side) -> Option<Self> {
        let mut sizes = Size::RANGE.filter_map(Size::new);
        let size = sizes.find(|size| size.cells().count() == counts.len())?;
        Self::filled(size, first, |cell| counts[size.number(cell)])
    }

    /// This many stones in each pit, and none at home.
    pub fn opening(size: Size, stones: u8, first: Side) -> Option<Self> {
        Self::filled(size, first, |cell| if cell.pit().is_some() { stones } else { 0 })
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// In the order of sowing.
    pub fn counts(&self) -> Vec<u8> {
        self.size.cells().map(|cell| self.stones(cell)).collect()
    }

    pub fn stones(&self, cell: Cell) -> u8 {
        self.slots[cell.slot()]
    }

    /// Who is to move; no one once the game is over.
    pub fn turn(&self) -> Option<Side> {
        self.turn
    }

    pub fn home(&self, side: Side) -> u8 {
        self.stones(side.home())
    }

    /// The stones in each of a side's pits. Those that the board lacks hold none.
    pub fn pits(&self, side: Side) -> [u8; Pit::ALL.len()] {
        Pit::ALL.map(|pit| self.stones(side.cell(pit)))
    }

    /// The stones in all of a side's pits.
    pub fn row(&self, side: Side) -> u8 {
        self.pits(side).iter().sum()
    }

    pub fn in_pits(&self) -> u8 {
        self.row(Side::South) + self.row(Side::North)
    }

    pub fn total(&self) -> u8 {
        self.slots.iter().sum()
    }

    /// A side's home minus the other's.
    pub fn margin(&self, side: Side) -> i32 {
        i32::from(self.home(side)) - i32::from(self.home(side.other()))
    }

    /// The side with more than half of all the stones at home, which can no longer lose.
    pub fn majority(&self) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.home(side) > self.total() / 2)
    }

    /// The same board with the two players' sides exchanged.
    pub fn turned_round(mut self) -> Self {
        self.slots.rotate_left(Cell::SLOTS / 2);
        self.turn = self.turn.map(Side::other);
        self
    }

    /// The same stones, with this side to move.
    pub fn with_turn(self, side: Side) -> Self {
        Self { turn: Some(side), ..self }
    }

    /// Whether pit n holds the same in both rows, as at the start of an even game.
    pub fn has_equal_rows(&self) -> bool {
        self.pits(Side::South) == self.pits(Side::North)
    }

    /// The stones in each pit, if all hold the same and the homes are empty.
    pub fn stones_a_pit(&self) -> Option<u8> {
        let stones = self.pits(Side::South)[0];
        let opening = Self::opening(self.size, stones, Side::South)?;
        (opening.slots == self.slots).then_some(stones)
    }

    pub(super) fn status(&self) -> Status {
        let leader = Side::BOTH.into_iter().find(|&side| self.margin(side) > 0);
        match (self.turn, leader) {
            (Some(side), _) => Status::ToMove(side.seat()),
            (None, Some(winner)) => Status::Over(Outcome::Won(winner.seat())),
            (None, None) => Status::Over(Outcome::Drawn),
        }
    }

    /// Empties a cell into the hand. Returns how many stones it held.
    pub(super) fn lift(&mut self, cell: Cell, tell: &mut impl FnMut(Event)) -> u8 {
        tell(Event::Lift(cell));
        std::mem::take(&mut self.slots[cell.slot()])
    }

    pub(super) fn drop_stone(&mut self, cell: Cell, tell: &mut impl FnMut(Event)) {
        tell(Event::Drop(cell));
        self.slots[cell.slot()] += 1;
    }

    /// Drops a handful into the cells after `from` that `takes_one`. Returns where the last fell.
    pub(super) fn scatter(
        &mut self,
        from: Cell,
        mut in_hand: u8,
        takes_one: impl Fn(Cell) -> bool,
        tell: &mut impl FnMut(Event),
    ) -> Cell {
        let mut cell = from;
        while in_hand > 0 {
            cell = self.size.next(cell);
            if takes_one(cell) {
                self.drop_stone(cell, tell);
                in_hand -= 1;
            }
        }
        cell
    }

    /// Takes a pit's stones to a side's home. Returns how many there were.
    pub(super) fn capture(&mut self, from: Cell, by: Side, tell: &mut impl FnMut(Event)) -> u8 {
        let to = by.home();
        self.carry(from, to, Event::Capture { from, to }, tell)
    }

    /// Ends the game. Each row goes to the side that `heir` names for it, if to any. Returns what
    /// South and North took.
    pub(super) fn sweep(
        &mut self,
        heir: impl Fn(Side) -> Option<Side>,
        tell: &mut impl FnMut(Event),
    ) -> [u8; 2] {
        self.turn = None;
        let mut taken = [0; 2];
        for owner in Side::BOTH {
            let Some(heir) = heir(owner) else { continue };
            for pit in self.size.pits() {
                let (from, to) = (owner.cell(pit), heir.home());
                taken[heir as usize] += self.carry(from, to, Event::Sweep { from, to }, tell);
            }
        }
        taken
    }

    fn carry(&mut self, from: Cell, to: Cell, event: Event, tell: &mut impl FnMut(Event)) -> u8 {
        let stones = std::mem::take(&mut self.slots[from.slot()]);
        self.slots[to.slot()] += stones;
        if stones > 0 {
            tell(event);
        }
        stones
    }
}
