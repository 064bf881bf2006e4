//! Oware, under the tournament rules called abapa.

mod history;
#[cfg(test)]
mod tests;

use super::pits::{Board, Cell, Event, Move, OnBoard, Pit, Refusal, Remark, Report, Sowing};
use super::{Game, Side, Status};
use history::History;

/// A home that holds this many ends the game.
pub const ENOUGH: u8 = 25;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Oware {
    board: Board,
    /// The boards before this one since the last capture. No other can come round again.
    history: History,
}

impl Oware {
    /// A game that starts here. If it could not go on, it is swept, and finished.
    pub fn new(board: Board) -> Self {
        let mut game = Self { board, history: History::default() };
        if game.ending().is_some() {
            game.board.sweep(&mut Vec::new());
        }
        game
    }

    /// The boards that would end the game by coming round again, the latest first.
    pub fn earlier(&self) -> impl Iterator<Item = &Board> {
        self.history.boards()
    }

    fn check(&self, pit: Pit) -> Result<Side, Refusal> {
        let mover = self.board.turn().ok_or(Refusal::Over)?;
        let stones = usize::from(self.board.stones(mover.cell(pit)));
        let reaches_across = pit.index() + stones >= Pit::ALL.len();
        match stones {
            0 => Err(Refusal::Empty(pit)),
            _ if self.board.row(mover.other()) == 0 && !reaches_across => {
                Err(Refusal::MustFeed(pit))
            }
            _ => Ok(mover),
        }
    }

    /// Why the game cannot go on from this board.
    fn ending(&self) -> Option<Remark> {
        if Side::BOTH.iter().any(|&side| self.board.home(side) >= ENOUGH) {
            Some(Remark::Enough(ENOUGH))
        } else if self.legal().is_empty() {
            Some(Remark::Unfed)
        } else {
            self.earlier().any(|&board| board == self.board).then_some(Remark::Repeated)
        }
    }
}

/// The run of twos and threes in the other row that ends at `last`, from there backwards.
fn prey(board: &Board, mover: Side, last: Cell) -> Vec<Cell> {
    let row = Pit::ALL.into_iter().rev().map(|pit| mover.other().cell(pit));
    let from_last = row.skip_while(|&cell| cell != last);
    from_last.take_while(|&cell| matches!(board.stones(cell), 2 | 3)).collect()
}

impl Game for Oware {
    type Move = Move;
    type Report = Report;
    type Refusal = Refusal;

    fn status(&self) -> Status {
        self.board.status()
    }

    fn legal(&self) -> Vec<Move> {
        Pit::ALL.into_iter().filter(|&pit| self.check(pit).is_ok()).map(Move::Sow).collect()
    }

    fn play(&self, choice: Move) -> Result<(Self, Report), Refusal> {
        let pit = choice.pit().ok_or(Refusal::NoSwap)?;
        let mover = self.check(pit)?;
        let (mut board, from) = (self.board.with_turn(mover.other()), mover.cell(pit));
        let mut events: Vec<Event> = Vec::new();
        let last = board.scatter(from, &[from, mover.home(), mover.other().home()], &mut events);

        let prey = prey(&board, mover, last);
        let at_stake: u8 = prey.iter().map(|&cell| board.stones(cell)).sum();
        let is_grand_slam = at_stake > 0 && at_stake == board.row(mover.other());
        let captured = if is_grand_slam { 0 } else { board.capture(&prey, mover, &mut events) };

        let history = if captured > 0 { History::default() } else { self.history.and(self.board) };
        let mut next = Self { board, history };
        let ending = next.ending();
        let swept = ending.map(|_| next.board.sweep(&mut events));
        let remark = ending.or(is_grand_slam.then_some(Remark::Spared));
        let (earned, extra_turn) = (captured, false);
        let sowing =
            Sowing { mover, pit, events, last, captured, earned, extra_turn, swept, remark };
        Ok((next, Report::Sown(sowing)))
    }
}

impl OnBoard for Oware {
    fn board(&self) -> &Board {
        &self.board
    }
}
