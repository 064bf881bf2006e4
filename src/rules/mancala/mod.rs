//! Mancala under its four rule sets, with or without the pie rule.

mod position;
mod sowing;
#[cfg(test)]
mod tests;

pub use super::Side;
pub use super::pits::{Cell, Event, Pit};
use super::{Game, Status};
pub use position::{MAX_STONES, Position, Rules, STONES_A_PIT, USUAL_STONES};
use serde::{Deserialize, Serialize};
pub use sowing::Sowing;
use std::fmt;

/// A game at the table: a [`Position`], which is all that the engines search, and the pie rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mancala {
    position: Position,
    pie: Pie,
}

/// Where the pie rule stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pie {
    /// Not in use, or no longer on offer.
    Off,
    /// The first player's first turn is not over.
    FirstTurn,
    /// The second player may swap instead of sowing.
    Offered,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Move {
    Sow(Pit),
    /// The pie rule: the board is turned round, and the first player moves.
    Swap,
}

impl Move {
    pub fn pit(self) -> Option<Pit> {
        match self {
            Self::Sow(pit) => Some(pit),
            Self::Swap => None,
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Sow(pit) => pit.fmt(f),
            Self::Swap => f.write_str("x"),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Report {
    Sown(Sowing),
    Swapped,
}

impl Report {
    pub fn sowing(&self) -> Option<&Sowing> {
        match self {
            Self::Sown(sowing) => Some(sowing),
            Self::Swapped => None,
        }
    }

    /// What the stones did, in order.
    pub fn events(&self) -> &[Event] {
        self.sowing().map_or(&[Event::TurnRound], |sowing| &sowing.events)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("game over")]
    Over,
    #[error("empty pit {0}")]
    Empty(Pit),
    #[error("no swap on offer")]
    NoSwap,
}

impl Mancala {
    pub fn new(position: Position) -> Self {
        Self { position, pie: Pie::Off }
    }

    /// A game that starts from this position, under the pie rule if `pie`.
    pub fn with_pie(position: Position, pie: bool) -> Self {
        Self { position, pie: if pie { Pie::FirstTurn } else { Pie::Off } }
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn pie(&self) -> Pie {
        self.pie
    }
}

impl Game for Mancala {
    type Move = Move;
    type Report = Report;
    type Refusal = Refusal;

    fn status(&self) -> Status {
        self.position.status()
    }

    fn legal(&self) -> Vec<Move> {
        let swap = (self.pie == Pie::Offered).then_some(Move::Swap);
        self.position.legal().into_iter().map(Move::Sow).chain(swap).collect()
    }

    fn play(&self, choice: Move) -> Result<(Self, Report), Refusal> {
        match choice {
            Move::Sow(pit) => {
                let (position, sowing) = self.position.play(pit)?;
                let pie = match self.pie {
                    Pie::FirstTurn if sowing.extra_turn => Pie::FirstTurn,
                    Pie::FirstTurn if !position.is_over() => Pie::Offered,
                    _ => Pie::Off,
                };
                Ok((Self { position, pie }, Report::Sown(sowing)))
            }
            Move::Swap if self.pie == Pie::Offered => {
                Ok((Self::new(self.position.turned_round()), Report::Swapped))
            }
            Move::Swap => Err(Refusal::NoSwap),
        }
    }
}
