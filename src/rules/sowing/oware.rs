//! A move of Oware, and the ways in which the game ends.

use super::history::History;
use super::{Board, Cell, Event, Pit, Remark};
use crate::rules::Side;

/// What a home must hold to end a game of `total` stones.
pub fn enough(total: u8) -> u8 {
    (total / 2 + 1).max(25)
}

/// Whether a pit's stones leave the other row something to play.
pub(super) fn feeds(board: &Board, mover: Side, pit: Pit) -> bool {
    let reach = pit.index() + usize::from(board.stones(mover.cell(pit)));
    board.row(mover.other()) > 0 || board.size().pit(reach).is_none()
}

/// The run of twos and threes in the other row that ends at `last`, from there backwards.
fn prey(board: &Board, mover: Side, last: Cell) -> Vec<Cell> {
    let row = board.size().pits().rev().map(|pit| mover.other().cell(pit));
    let from_last = row.skip_while(|&cell| cell != last);
    from_last.take_while(|&cell| matches!(board.stones(cell), 2 | 3)).collect()
}

/// Plays a legal pit. Returns where the last stone fell, and how many were captured: nothing if
/// that would have been a grand slam.
pub(super) fn sow(
    board: &mut Board,
    from: Cell,
    tell: &mut impl FnMut(Event),
) -> (Cell, Option<u8>) {
    let mover = from.owner();
    let in_hand = board.lift(from, tell);
    let last = board.scatter(from, in_hand, |cell| cell != from && cell.pit().is_some(), tell);
    board.turn = Some(mover.other());

    let prey = prey(board, mover, last);
    let at_stake: u8 = prey.iter().map(|&cell| board.stones(cell)).sum();
    if at_stake > 0 && at_stake == board.row(mover.other()) {
        return (last, None);
    }
    (last, Some(prey.into_iter().map(|pit| board.capture(pit, mover, tell)).sum()))
}

/// Why the game cannot go on from this board.
pub(super) fn ending(board: &Board, history: &History) -> Option<Remark> {
    let enough = enough(board.total());
    let can_move = |mover: Side| {
        let is_legal = |pit| board.stones(mover.cell(pit)) > 0 && feeds(board, mover, pit);
        board.size().pits().any(is_legal)
    };
    if Side::BOTH.iter().any(|&side| board.home(side) >= enough) {
        Some(Remark::Enough(enough))
    } else if !board.turn().is_some_and(can_move) {
        Some(Remark::Unfed)
    } else {
        history.boards().any(|earlier| earlier == board).then_some(Remark::Repeated)
    }
}
