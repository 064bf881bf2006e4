//! The four rule sets, and a position under one of them.

use super::{Cell, Pit, Refusal, Side, Sowing};
use crate::rules::pits::Board;
use crate::rules::{Game, Status};
use serde::{Deserialize, Serialize};
use std::ops::{Deref, RangeInclusive};
use strum::{EnumString, IntoStaticStr, VariantArray};

pub const STONES_A_PIT: RangeInclusive<u8> = 3..=10;

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    Serialize,
    Deserialize,
    EnumString,
    IntoStaticStr,
    VariantArray,
)]
#[strum(serialize_all = "kebab-case", const_into_str)]
pub enum Rules {
    /// The lifted pit is passed over on a lap, and a capturing stone stays where it fell.
    Printed,
    /// A capturing stone goes home too, if there is something to capture.
    Kalah,
    /// A capturing stone goes home too, even with nothing to capture.
    EmptyCapture,
    /// No captures. A last stone that falls among others lifts them all and sows on.
    Avalanche,
}

/// A [`Board`] under one set of rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    pub(super) rules: Rules,
    pub(super) board: Board,
}

impl Deref for Position {
    type Target = Board;

    fn deref(&self) -> &Board {
        &self.board
    }
}

impl Position {
    /// A board with an empty row is swept, and finished.
    pub fn on(board: Board, rules: Rules) -> Self {
        let mut game = Self { rules, board };
        game.sweep_if_over(&mut Vec::new());
        game
    }

    /// A full board, if `stones` is within [`STONES_A_PIT`].
    #[cfg(any(feature = "tools", feature = "internals"))]
    pub fn opening(rules: Rules, stones: u8, first: Side) -> Option<Self> {
        let board = Board::opening(stones, first).filter(|_| STONES_A_PIT.contains(&stones))?;
        Some(Self::on(board, rules))
    }

    /// Any board that [`Board::new`] allows.
    pub fn new(rules: Rules, cells: [u8; Cell::COUNT], first: Side) -> Option<Self> {
        Some(Self::on(Board::new(cells, first)?, rules))
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The same position with the two players' sides exchanged.
    pub fn turned_round(self) -> Self {
        Self { board: self.board.turned_round(), ..self }
    }
}

impl Game for Position {
    type Move = Pit;
    type Report = Sowing;
    type Refusal = Refusal;

    fn legal(&self) -> Vec<Pit> {
        let playable = |pit: &Pit| self.turn().is_some_and(|side| self.stones(side.cell(*pit)) > 0);
        Pit::ALL.into_iter().filter(playable).collect()
    }

    fn play(&self, pit: Pit) -> Result<(Self, Sowing), Refusal> {
        let mover = self.turn().ok_or(Refusal::Over)?;
        if self.stones(mover.cell(pit)) == 0 {
            return Err(Refusal::Empty(pit));
        }
        let mut next = *self;
        let sowing = next.sow(mover, pit);
        Ok((next, sowing))
    }

    fn status(&self) -> Status {
        self.board.status()
    }
}
