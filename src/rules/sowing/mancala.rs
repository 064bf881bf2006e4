//! A move of Mancala, stone by stone.

use super::{Board, Capture, Cell, Event, HouseRules, Leftovers, Lifted};
use crate::rules::Side;

impl HouseRules {
    /// Plays a pit that holds stones. Returns where the last one fell, and how many were captured.
    pub(super) fn sow(
        self,
        board: &mut Board,
        from: Cell,
        tell: &mut impl FnMut(Event),
    ) -> (Cell, u8) {
        let mover = from.owner();
        let mut last = from;
        // A relay always ends: every lap leaves a stone in the mover's home.
        let captured = loop {
            last = self.sow_handful(board, last, mover, tell);
            let stones = board.stones(last);
            let is_own = last.owner() == mover;
            if last == mover.home() {
                break 0;
            } else if self.evens && !is_own && stones.is_multiple_of(2) {
                break board.capture(last, mover, tell);
            } else if is_own && stones == 1 {
                break self.capture_from(board, last, tell);
            } else if !self.relay || stones == 1 {
                break 0;
            }
        };
        board.turn = Some(if last == mover.home() { mover } else { mover.other() });
        (last, captured)
    }

    fn sow_handful(
        self,
        board: &mut Board,
        from: Cell,
        mover: Side,
        tell: &mut impl FnMut(Event),
    ) -> Cell {
        let mut in_hand = board.lift(from, tell);
        if self.lifted == Lifted::First && in_hand > 1 {
            board.drop_stone(from, tell);
            in_hand -= 1;
        }
        let is_skipped = |cell| cell == from && self.lifted == Lifted::Skipped;
        board.scatter(from, in_hand, |cell| cell != mover.other().home() && !is_skipped(cell), tell)
    }

    /// For a last stone that lies alone in a pit of the mover's.
    fn capture_from(self, board: &mut Board, last: Cell, tell: &mut impl FnMut(Event)) -> u8 {
        let Some(facing) = self.size.facing(last) else { return 0 };
        let taken: &[Cell] = match self.capture {
            Capture::None => &[],
            Capture::Facing => &[facing],
            Capture::Both if board.stones(facing) == 0 => &[],
            Capture::Both | Capture::Always => &[facing, last],
        };
        taken.iter().map(|&pit| board.capture(pit, last.owner(), tell)).sum()
    }

    /// Ends the game if a row is empty. Returns what South and North then took.
    pub(super) fn sweep_if_over(
        self,
        board: &mut Board,
        tell: &mut impl FnMut(Event),
    ) -> Option<[u8; 2]> {
        let finisher = Side::BOTH.into_iter().find(|&side| board.row(side) == 0)?;
        let heir = |owner| match self.leftovers {
            Leftovers::Owner => Some(owner),
            Leftovers::Finisher => Some(finisher),
            Leftovers::Nobody => None,
        };
        Some(board.sweep(heir, tell))
    }
}
