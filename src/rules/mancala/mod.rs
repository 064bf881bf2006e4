//! Mancala under its four rule sets, with or without the pie rule.

mod position;
mod sowing;
#[cfg(test)]
mod tests;

pub use super::Side;
use super::pits::{Board, OnBoard};
pub use super::pits::{Cell, Event, Move, Pie, Pit, Refusal, Report, Sowing};
use super::{Game, Status};
pub use position::{Position, Rules, STONES_A_PIT};

/// A game at the table: a [`Position`], which is all that the engines search, and the pie rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mancala {
    position: Position,
    pie: Pie,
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
}

impl OnBoard for Mancala {
    fn board(&self) -> &Board {
        &self.position
    }

    fn rule_set(&self) -> Option<&'static str> {
        Some(self.position.rules().into_str())
    }

    fn pie(&self) -> Pie {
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
