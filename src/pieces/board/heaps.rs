//! Single stones that keep their identity from move to move.

use crate::rules::Side;
use crate::rules::sowing::{Board, Cell, Event};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Heaps {
    /// The numbers of each cell's stones, by its slot, the lowest in the heap first.
    pub cells: [Vec<u8>; Cell::SLOTS],
    /// The stones being sown.
    pub hand: Vec<u8>,
    /// The cell that the hand is over.
    pub over: Cell,
}

impl Heaps {
    pub fn of(board: &Board) -> Self {
        let mut numbers = 0..;
        let mut cells: [Vec<u8>; Cell::SLOTS] = Default::default();
        for cell in board.size().cells() {
            cells[cell.slot()].extend(numbers.by_ref().take(board.stones(cell).into()));
        }
        Self { cells, hand: Vec::new(), over: Side::South.home() }
    }

    pub fn count(&self, cell: Cell) -> usize {
        self.cells[cell.slot()].len()
    }

    pub fn total(&self) -> usize {
        self.hand.len() + self.cells.iter().map(Vec::len).sum::<usize>()
    }

    pub fn apply(&mut self, event: Event) {
        match event {
            Event::Capture { from, to } | Event::Sweep { from, to } => {
                let stones = std::mem::take(&mut self.cells[from.slot()]);
                self.cells[to.slot()].extend(stones);
            }
            Event::Lift(cell) => {
                self.hand = std::mem::take(&mut self.cells[cell.slot()]);
                self.over = cell;
            }
            Event::Drop(cell) => {
                self.cells[cell.slot()].extend(self.hand.pop());
                self.over = cell;
            }
            Event::TurnRound => self.cells.rotate_left(Cell::SLOTS / 2),
        }
    }
}
