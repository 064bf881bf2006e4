//! What is fixed before a game starts: its rules and its bag.

use super::{Colour, Counts, Turn, Ways, each_peg};
use crate::random::Random;
use std::ops::RangeInclusive;
use strum::{EnumString, IntoStaticStr, VariantArray};

/// Every slot but the two of the starting pegs.
pub const MAX_PEGS: usize = 52;
pub const HAND_SIZES: RangeInclusive<u8> = 1..=6;
/// How many people can take turns, a peg each.
pub const PLAYERS: RangeInclusive<u8> = 1..=4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case", const_into_str)]
pub enum Preset {
    Classic,
    Loose,
    Walk,
}

impl Preset {
    pub fn rules(self) -> Rules {
        let ways = [Ways::LEFT, Ways::STRAIGHT, Ways::RIGHT, Ways::ANY];
        let classic = Rules { ways, pegs: [8, 8, 8, 13], hand: 4 };
        match self {
            Self::Classic => classic,
            Self::Loose => Rules { ways: ways.map(|ways| ways.with(Turn::Straight)), ..classic },
            Self::Walk => Rules { pegs: [8, 8, 8, 0], hand: 1, ..classic },
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    ways: [Ways; 4],
    pegs: Counts,
    hand: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadRules {
    /// The bag is empty, or holds more than [`MAX_PEGS`].
    #[error("bag of {0}")]
    Pegs(usize),
    /// The hand is outside [`HAND_SIZES`].
    #[error("hand of {0}")]
    Hand(u8),
}

impl Rules {
    pub fn new(ways: [Ways; 4], pegs: Counts, hand: u8) -> Result<Self, BadRules> {
        let total = each_peg(pegs).count();
        if !(1..=MAX_PEGS).contains(&total) {
            Err(BadRules::Pegs(total))
        } else if !HAND_SIZES.contains(&hand) {
            Err(BadRules::Hand(hand))
        } else {
            Ok(Self { ways, pegs, hand })
        }
    }

    pub fn ways(&self, colour: Colour) -> Ways {
        self.ways[colour as usize]
    }

    pub fn all_ways(&self) -> [Ways; 4] {
        self.ways
    }

    /// What a full bag holds.
    pub fn pegs(&self) -> Counts {
        self.pegs
    }

    /// The score that wins.
    pub fn total(&self) -> u8 {
        self.pegs.iter().sum()
    }

    pub fn hand_size(&self) -> u8 {
        self.hand
    }

    /// The colours that a full bag holds.
    pub fn colours(&self) -> impl Iterator<Item = Colour> + use<> {
        let pegs = self.pegs;
        Colour::VARIANTS.iter().copied().filter(move |&colour| pegs[colour as usize] > 0)
    }

    /// Whether there is never a choice to make, as in the random walk.
    pub fn is_pure_luck(&self) -> bool {
        self.hand == 1 && self.colours().all(|colour| self.ways(colour).iter().count() == 1)
    }

    /// The name of these rules; none for house rules.
    pub fn preset(&self) -> Option<Preset> {
        Preset::VARIANTS.iter().copied().find(|preset| preset.rules() == *self)
    }
}

/// The pegs in the order that they are drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Bag {
    pegs: [Colour; MAX_PEGS],
    len: u8,
}

impl Bag {
    /// A bag in this order, if it holds at most [`MAX_PEGS`].
    pub fn new(order: &[Colour]) -> Option<Self> {
        let mut pegs = [Colour::Red; MAX_PEGS];
        pegs.get_mut(..order.len())?.copy_from_slice(order);
        Some(Self { pegs, len: order.len() as u8 })
    }

    pub fn shuffled(rules: &Rules, random: &mut impl Random) -> Self {
        let mut pegs = [Colour::Red; MAX_PEGS];
        pegs.iter_mut().zip(each_peg(rules.pegs)).for_each(|(place, peg)| *place = peg);
        random.shuffle(&mut pegs[..rules.total().into()]);
        Self { pegs, len: rules.total() }
    }

    pub fn order(&self) -> &[Colour] {
        &self.pegs[..self.len.into()]
    }

    pub fn counts(&self) -> Counts {
        let mut counts = [0; 4];
        self.order().iter().for_each(|&peg| counts[peg as usize] += 1);
        counts
    }
}
