//! The pegs' colours and the ways that they send the ant.

use super::Turn;
use serde::{Deserialize, Serialize};
use std::fmt;
use strum::{EnumString, IntoStaticStr, VariantArray};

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
pub enum Colour {
    Red,
    Yellow,
    Green,
    Blue,
}

/// Colours and turns are written as a letter each: `rygb` and `lsr`.
pub trait Lettered: Copy + VariantArray + Into<&'static str> {
    fn letter(self) -> char {
        self.into().as_bytes()[0].into()
    }

    fn from_letter(letter: char) -> Option<Self> {
        Self::VARIANTS.iter().copied().find(|value| value.letter() == letter)
    }
}

impl Lettered for Colour {}
impl Lettered for Turn {}

/// One or more turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Ways(u8);

impl Ways {
    pub(super) const LEFT: Self = Self(0b001);
    pub(super) const STRAIGHT: Self = Self(0b010);
    pub(super) const RIGHT: Self = Self(0b100);
    pub(super) const ANY: Self = Self(0b111);

    pub fn from_bits(bits: u8) -> Option<Self> {
        (1..=Self::ANY.0).contains(&bits).then_some(Self(bits))
    }

    /// Bit 0 is left, bit 1 straight and bit 2 right.
    pub fn bits(self) -> u8 {
        self.0
    }

    pub fn only(turn: Turn) -> Self {
        Self(1 << turn as u8)
    }

    pub fn with(self, turn: Turn) -> Self {
        Self(self.0 | 1 << turn as u8)
    }

    pub fn allows(self, turn: Turn) -> bool {
        self.0 >> turn as u8 & 1 == 1
    }

    pub fn iter(self) -> impl Iterator<Item = Turn> {
        Turn::VARIANTS.iter().copied().filter(move |&turn| self.allows(turn))
    }
}

impl fmt::Display for Ways {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.iter().try_for_each(|turn| write!(f, "{}", turn.letter()))
    }
}

/// A move: a peg of the hand, and where it goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Placement {
    pub colour: Colour,
    pub turn: Turn,
}

impl fmt::Display for Placement {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", self.colour.letter(), self.turn.letter())
    }
}

/// How many pegs there are of each colour, indexed by `Colour as usize`.
pub type Counts = [u8; 4];

/// The counted pegs one by one, in colour order.
pub fn each_peg(counts: Counts) -> impl Iterator<Item = Colour> {
    let run = move |&colour: &Colour| std::iter::repeat_n(colour, counts[colour as usize].into());
    Colour::VARIANTS.iter().flat_map(run)
}
