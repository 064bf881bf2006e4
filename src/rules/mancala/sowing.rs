//! One move, stone by stone.

use super::{Cell, Event, Pit, Position, Rules, Side, Sowing};

impl Position {
    /// Plays a pit that holds stones.
    pub(super) fn sow(&mut self, mover: Side, pit: Pit) -> Sowing {
        let (home_before, from) = (self.home(mover), mover.cell(pit));
        let passed = [mover.other().home(), from];
        let passed = if self.rules == Rules::Printed { &passed[..] } else { &passed[..1] };
        let mut events = Vec::new();
        let mut last = self.board.scatter(from, passed, &mut events);
        // An avalanche always ends: every lap leaves a stone in the mover's home.
        while self.rules == Rules::Avalanche && last != mover.home() && self.stones(last) > 1 {
            last = self.board.scatter(last, passed, &mut events);
        }
        let captured = self.capture(mover, last, &mut events);
        let earned = self.home(mover) - home_before;
        self.board.turn = Some(if last == mover.home() { mover } else { mover.other() });
        let swept = self.sweep_if_over(&mut events);
        let extra_turn = self.turn() == Some(mover);
        Sowing { mover, pit, events, last, captured, earned, extra_turn, swept, remark: None }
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
        self.board.capture(taken, mover, events)
    }

    pub(super) fn sweep_if_over(&mut self, events: &mut Vec<Event>) -> Option<[u8; 2]> {
        let is_over = Side::BOTH.iter().any(|&side| self.row(side) == 0);
        is_over.then(|| self.board.sweep(events))
    }
}
