//! CuAnt: coloured pegs steer an ant's trail over a cube.

mod cube;
mod peg;
mod setup;
mod sight;
#[cfg(test)]
mod tests;

use super::{Game, Named};
pub use cube::{Ant, Point, Slot, Slots};
pub use peg::{Colour, Counts, Lettered, Placement, Turn, Ways, each_peg};
pub use setup::{BadRules, Bag, HAND_SIZES, MAX_PEGS, Preset, Rules};
pub use sight::Sight;
use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct CuAnt {
    sight: Sight,
    bag: Bag,
}

/// What happened in a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placed {
    pub placement: Placement,
    pub over_edge: bool,
    /// Whether a new hand was drawn after it.
    pub drew: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Over,
    NotInHand(Colour),
    WrongWay(Placement),
    Taken(Placement),
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Over => write!(f, "The game is over."),
            Self::NotInHand(colour) => write!(f, "There is no {} peg in the hand.", colour.name()),
            Self::WrongWay(Placement { colour, turn }) => {
                write!(f, "A {} peg can't go {}.", colour.name(), turn.name())
            }
            Self::Taken(Placement { colour, turn }) => {
                write!(f, "The {} peg can't go {}: that slot is taken.", colour.name(), turn.name())
            }
        }
    }
}

impl CuAnt {
    /// A new game with its first hand drawn, if the bag holds what the rules say.
    pub fn new(rules: Rules, start: Ant, bag: Bag) -> Option<Self> {
        (bag.counts() == rules.pegs()).then(|| Self::begin(rules, start, bag))
    }

    /// A new game with a freshly shuffled bag.
    pub fn shuffled(rules: Rules, start: Ant, random: &mut impl crate::random::Random) -> Self {
        Self::begin(rules, start, Bag::shuffled(&rules, random))
    }

    /// A new game with these rules and this bag, from another start.
    pub fn restarted(&self, start: Ant) -> Self {
        Self::begin(self.sight.rules, start, self.bag)
    }

    fn begin(rules: Rules, ant: Ant, bag: Bag) -> Self {
        let taken = Slots::default().with(ant.previous()).with(ant.slot());
        let sight = Sight { rules, ant, taken, hand: [0; 4], unseen: rules.pegs(), score: 0 };
        let mut game = Self { sight, bag };
        game.draw_if_empty();
        game
    }

    pub fn sight(&self) -> &Sight {
        &self.sight
    }

    /// The whole bag, the pegs already drawn included.
    pub fn bag(&self) -> &Bag {
        &self.bag
    }

    fn draw_if_empty(&mut self) -> bool {
        let sight = &mut self.sight;
        if sight.hand != [0; 4] || sight.is_won() {
            return false;
        }
        let undrawn = &self.bag.order()[sight.score.into()..];
        for &peg in undrawn.iter().take(sight.rules.hand_size().into()) {
            sight.hand[peg as usize] += 1;
            sight.unseen[peg as usize] -= 1;
        }
        true
    }
}

impl Game for CuAnt {
    type Move = Placement;
    type Report = Placed;
    type Refusal = Refusal;

    fn legal(&self) -> Vec<Placement> {
        self.sight.legal()
    }

    fn play(&self, placement: Placement) -> Result<(Self, Placed), Refusal> {
        let refusal = |refusal| if self.is_over() { Refusal::Over } else { refusal };
        let sight = self.sight.place(placement).map_err(refusal)?;
        let over_edge = sight.ant.slot().normal() != self.sight.ant.slot().normal();
        let mut next = Self { sight, bag: self.bag };
        let drew = next.draw_if_empty();
        Ok((next, Placed { placement, over_edge, drew }))
    }
}

#[cfg(not(target_arch = "wasm32"))]
impl super::Line<CuAnt> {
    /// Every slot of the trail in order, from the first starting peg.
    pub fn path(&self) -> Vec<Slot> {
        let stands = self.positions().iter().map(|game| game.sight.ant.slot());
        std::iter::once(self.start().sight.ant.previous()).chain(stands).collect()
    }
}
