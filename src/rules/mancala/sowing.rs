//! One move, stone by stone.

use super::{Cell, Event, Pit, Position, Rules, Side};

/// What happened in a move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sowing {
    pub mover: Side,
    pub pit: Pit,
    pub events: Vec<Event>,
    /// Where the last stone fell.
    pub last: Cell,
    /// The stones that a capture brought home, the capturing one included if it went too.
    pub captured: u8,
    /// All that reached the mover's home before any sweep.
    pub earned: u8,
    /// Whether the mover moves again. Never so when the move ends the game.
    pub extra_turn: bool,
    /// What South and North took from their rows, if the move ended the game.
    pub swept: Option<[u8; 2]>,
}

impl Position {
    /// Plays a pit that holds stones.
    pub(super) fn sow(&mut self, mover: Side, pit: Pit) -> Sowing {
        let home_before = self.home(mover);
        let mut events = Vec::new();
        let mut last = self.scatter(mover, mover.cell(pit), &mut events);
        // An avalanche always ends: every lap leaves a stone in the mover's home.
        while self.rules == Rules::Avalanche && last != mover.home() && self.stones(last) > 1 {
            last = self.scatter(mover, last, &mut events);
        }
        let captured = self.capture(mover, last, &mut events);
        let earned = self.home(mover) - home_before;
        self.turn = Some(if last == mover.home() { mover } else { mover.other() });
        let swept = self.sweep_if_over(&mut events);
        let extra_turn = self.turn == Some(mover);
        Sowing { mover, pit, events, last, captured, earned, extra_turn, swept }
    }

    /// Lifts a cell and drops its stones. Returns where the last one fell.
    fn scatter(&mut self, mover: Side, from: Cell, events: &mut Vec<Event>) -> Cell {
        let mut in_hand = std::mem::take(&mut self.cells[from.index()]);
        events.push(Event::Lift(from));
        let mut cell = from;
        while in_hand > 0 {
            cell = cell.next();
            if cell != mover.other().home() && (cell != from || self.rules != Rules::Printed) {
                self.cells[cell.index()] += 1;
                in_hand -= 1;
                events.push(Event::Drop(cell));
            }
        }
        cell
    }

    fn capture(&mut self, mover: Side, last: Cell, events: &mut Vec<Event>) -> u8 {
        let alone_in_own_pit = last.owner() == mover && self.stones(last) == 1;
        let Some(facing) = last.facing().filter(|_| alone_in_own_pit) else {
            return 0;
        };
        let taken: &[Cell] = match self.rules {
            Rules::Printed => &[facing],
            Rules::Kalah if self.stones(facing) == 0 => &[],
            Rules::Kalah | Rules::EmptyCapture => &[facing, last],
            Rules::Avalanche => &[],
        };
        let to = mover.home();
        taken.iter().map(|&from| self.carry(from, to, Event::Capture { from, to }, events)).sum()
    }

    pub(super) fn sweep_if_over(&mut self, events: &mut Vec<Event>) -> Option<[u8; 2]> {
        if Side::BOTH.iter().all(|&side| self.row(side) > 0) {
            return None;
        }
        self.turn = None;
        Some(Side::BOTH.map(|side| {
            let row = Pit::ALL.iter().map(|&pit| side.cell(pit));
            let to = side.home();
            row.map(|from| self.carry(from, to, Event::Sweep { from, to }, events)).sum()
        }))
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
