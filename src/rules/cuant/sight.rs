//! A CuAnt position as the player sees it.

use super::{Ant, Colour, Counts, Placement, Refusal, Rules, Slots, Turn};
use strum::VariantArray;

/// Everything but the bag's order. Whatever takes only a `Sight` cannot peek.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Sight {
    pub rules: Rules,
    pub ant: Ant,
    /// The slots that hold a peg, the starting two included.
    pub taken: Slots,
    pub hand: Counts,
    /// What is still in the bag.
    pub unseen: Counts,
    pub score: u8,
}

impl Sight {
    pub fn is_free(&self, turn: Turn) -> bool {
        !self.taken.contains(self.ant.after(turn).slot())
    }

    pub fn is_won(&self) -> bool {
        self.score == self.rules.total()
    }

    /// Whether the pegs to come can be worked out: they are all one hand, or all one colour.
    pub fn holds_no_surprise(&self) -> bool {
        let unseen: u8 = self.unseen.iter().sum();
        unseen <= self.rules.hand_size() || self.unseen.contains(&unseen)
    }

    pub fn legal(&self) -> Vec<Placement> {
        let placements = Colour::VARIANTS
            .iter()
            .flat_map(|&colour| Turn::VARIANTS.iter().map(move |&turn| Placement { colour, turn }));
        placements.filter(|&placement| self.place(placement).is_ok()).collect()
    }

    /// The sight after a peg is placed, and before any new hand is drawn.
    pub fn place(&self, placement: Placement) -> Result<Self, Refusal> {
        let Placement { colour, turn } = placement;
        if self.hand[colour as usize] == 0 {
            return Err(Refusal::NotInHand(colour));
        }
        if !self.rules.ways(colour).allows(turn) {
            return Err(Refusal::WrongWay(placement));
        }
        if !self.is_free(turn) {
            return Err(Refusal::Taken(placement));
        }
        let mut next = *self;
        next.ant = self.ant.after(turn);
        next.taken = self.taken.with(next.ant.slot());
        next.hand[colour as usize] -= 1;
        next.score += 1;
        Ok(next)
    }
}
