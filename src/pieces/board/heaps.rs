//! Single stones that keep their identity from move to move.

use crate::rules::pits::{Cell, Event};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Heaps {
    /// The numbers of each cell's stones, the lowest in the heap first.
    pub cells: [Vec<u8>; Cell::COUNT],
    /// The stones being sown.
    pub hand: Vec<u8>,
    /// The cell that the hand is over.
    pub over: Cell,
}

impl Heaps {
    pub fn of(counts: [u8; Cell::COUNT]) -> Self {
        let mut numbers = 0..;
        let cells = counts.map(|count| numbers.by_ref().take(count.into()).collect());
        Self { cells, hand: Vec::new(), over: Cell::ALL[0] }
    }

    pub fn count(&self, cell: Cell) -> usize {
        self.cells[cell.index()].len()
    }

    pub fn total(&self) -> usize {
        self.hand.len() + self.cells.iter().map(Vec::len).sum::<usize>()
    }

    pub fn apply(&mut self, event: Event) {
        match event {
            Event::Capture { from, to } | Event::Sweep { from, to } => {
                let stones = std::mem::take(&mut self.cells[from.index()]);
                self.cells[to.index()].extend(stones);
            }
            Event::Lift(cell) => {
                self.hand = std::mem::take(&mut self.cells[cell.index()]);
                self.over = cell;
            }
            Event::Drop(cell) => {
                self.cells[cell.index()].extend(self.hand.pop());
                self.over = cell;
            }
            Event::TurnRound => self.cells.rotate_left(Cell::COUNT / 2),
        }
    }
}
