//! Who sits at each game.

use super::Takeback;
use crate::link::{CuantOptions, Level, Linked, MancalaOptions, Opponent};
use crate::rules::Game;
use crate::rules::cuant::CuAnt;
use crate::rules::mancala::{Mancala, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mover {
    /// Someone at this device.
    Player,
    Computer,
    /// The friend who answers by message.
    Absent,
}

pub trait Seated: Linked {
    /// Whose move it is; no one's once the game is over.
    fn mover(&self, options: &Self::Options) -> Option<Mover>;
    fn takeback(options: &Self::Options) -> Takeback;

    /// The id that a game must be saved under, so that replies find it.
    fn name(_: &Self::Options) -> Option<&str> {
        None
    }
}

impl Seated for CuAnt {
    fn mover(&self, _: &CuantOptions) -> Option<Mover> {
        (!self.is_over()).then_some(Mover::Player)
    }

    fn takeback(_: &CuantOptions) -> Takeback {
        Takeback::Free
    }
}

impl MancalaOptions {
    /// The one side that this device plays; none when it plays both.
    pub fn own_side(&self) -> Option<Side> {
        match self.with {
            Opponent::Friend => None,
            Opponent::Message => self.from,
            Opponent::Computer(_) => Some(Side::South),
        }
    }

    /// The options for someone who only looks on, and must not join a game by message.
    pub fn for_onlookers(&self) -> Self {
        let with = if self.with == Opponent::Message { Opponent::Friend } else { self.with };
        Self { with, names: self.names.clone(), ..Self::default() }
    }

    pub fn level(&self) -> Option<Level> {
        match self.with {
            Opponent::Computer(level) => Some(level),
            _ => None,
        }
    }
}

impl Seated for Mancala {
    fn mover(&self, options: &MancalaOptions) -> Option<Mover> {
        let side = self.turn()?;
        Some(if options.own_side().is_none_or(|own| own == side) {
            Mover::Player
        } else if options.level().is_some() {
            Mover::Computer
        } else {
            Mover::Absent
        })
    }

    fn name(options: &MancalaOptions) -> Option<&str> {
        options.game.as_deref()
    }

    fn takeback(options: &MancalaOptions) -> Takeback {
        match options.with {
            _ if options.strict => Takeback::Never,
            Opponent::Message => Takeback::Unsent,
            _ => Takeback::Free,
        }
    }
}
