//! The games as pure values: no I/O, no clock and no source of randomness.
//!
//! [`cube`] is the place that CuAnt is played on, and holds none of its rules.

pub mod cuant;
pub mod cube;
mod line;
mod seat;
pub mod sowing;

pub use line::{Line, Step};
pub use seat::{Finish, Outcome, Seat, Side, Status};
use std::error::Error;
use std::fmt::{Debug, Display};

/// A position of a game. Only valid ones can be built.
///
/// ```
/// # use pegs_and_pits::internals::*;
/// let start = SowingGame::opening(Preset::Printed.ruleset(), 4, Side::South).unwrap();
/// let (next, report) = start.play(Move::Sow(Pit::ALL[2])).unwrap();
///
/// // The last stone fell at home, so South moves again, from one of five pits.
/// assert!(report.sowing().unwrap().extra_turn);
/// assert_eq!(next.status(), Status::ToMove(Side::South.seat()));
/// assert_eq!(next.legal().len(), 5);
/// ```
pub trait Game: Clone + Eq + Debug + Send + Sync + 'static {
    /// Displays as it is written in a link.
    type Move: Copy + Eq + Debug + Display + Send + Sync;
    /// What happened in a move. The animation, the sound and the words all read it.
    type Report: Debug + Eq + Send + Sync;
    /// Why a move is not allowed.
    type Refusal: Error + Clone + PartialEq + Send + Sync;

    /// Whose turn it is, or how the game ended.
    fn status(&self) -> Status;

    /// The legal moves, in link order. There are none once the game is over.
    fn legal(&self) -> Vec<Self::Move>;

    fn play(&self, choice: Self::Move) -> Result<(Self, Self::Report), Self::Refusal>;

    fn is_over(&self) -> bool {
        self.status().to_move().is_none()
    }

    /// The position after a move, if the move is legal.
    fn after(&self, choice: Self::Move) -> Option<Self> {
        self.play(choice).ok().map(|(next, _)| next)
    }
}
