//! What is on the cube.

use crate::rules::cube::{Ant, Slot, Slots, Turn};
use strum::IntoStaticStr;

/// Names the class that colours a peg.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "lowercase", const_into_str)]
pub enum Paint {
    Grey,
    Red,
    Yellow,
    Green,
    Blue,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Peg {
    /// The ant just after it stepped onto this peg.
    pub ant: Ant,
    /// Which way is up for its mark, so that the arrow traces the ant's turn.
    pub upright: Ant,
    pub paint: Paint,
    /// Its arrows: bit 0 is left, bit 1 straight and bit 2 right.
    pub mark: u8,
}

/// A peg that a tap would place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ghost {
    /// What the `data-ghosts` hook calls it.
    pub name: String,
    pub peg: Peg,
}

/// How the ant takes its position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mood {
    Curious,
    Fretting,
    Dancing,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picture {
    pub ant: Ant,
    pub mood: Mood,
    /// The cube turns so that an ant here would head up the screen.
    pub held_for: Ant,
    /// In the order of the trail.
    pub pegs: Vec<Peg>,
    pub ghosts: Vec<Ghost>,
    /// Pegs that are only planned, in order.
    pub plan: Vec<Peg>,
    /// Sockets that are lit.
    pub lit: Slots,
    /// Pegs that are crossed out.
    pub blocking: Slots,
    /// Whether a tap on any socket counts, and not only one on a ghost.
    pub any_slot: bool,
}

impl Picture {
    /// A placed peg's mark, unless the ant stands on it.
    pub(super) fn mark(&self, peg: &Peg) -> u8 {
        if peg.ant == self.ant { 0 } else { peg.mark }
    }

    /// The ways that the ant may go, from left to right.
    pub(super) fn choices(&self) -> Vec<Turn> {
        let has_ghost =
            |&turn: &Turn| self.ghosts.iter().any(|it| it.peg.ant == self.ant.after(turn));
        [Turn::Left, Turn::Straight, Turn::Right].into_iter().filter(has_ghost).collect()
    }

    /// The slots that answer to a tap.
    pub(super) fn targets(&self) -> Vec<Slot> {
        let has_ghost = |slot| self.ghosts.iter().any(|ghost| ghost.peg.ant.slot() == slot);
        Slot::all().filter(|&slot| self.any_slot || has_ghost(slot)).collect()
    }
}
