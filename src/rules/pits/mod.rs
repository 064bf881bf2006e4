//! What the games on the wooden board have in common: its places, its moves and their reports.

mod board;
mod cells;
mod moves;

use super::Game;
pub use board::{Board, MAX_STONES, USUAL_STONES};
pub use cells::{Cell, Event, Pit};
pub use moves::{Move, Pie, Refusal, Remark, Report, Sowing};

/// The rules of a game on the wooden board.
pub trait OnBoard: Game<Move = Move, Report = Report, Refusal = Refusal> {
    fn board(&self) -> &Board;

    /// The name of the rule set in play, in a game that has several.
    fn rule_set(&self) -> Option<&'static str> {
        None
    }

    fn pie(&self) -> Pie {
        Pie::Off
    }
}
