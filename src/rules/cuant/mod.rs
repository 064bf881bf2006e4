//! CuAnt: coloured pegs steer an ant's trail over a cube.

mod peg;
mod setup;
mod sight;
#[cfg(test)]
mod tests;

pub use super::cube::{Ant, Slot, Slots, Turn};
use super::{Game, Line, Outcome, Seat, Status};
pub use peg::{Colour, Counts, Lettered, Placement, Ways, each_peg};
pub use setup::{BadRules, Bag, HAND_SIZES, MAX_PEGS, PLAYERS, Preset, Rules};
pub use sight::Sight;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct CuAnt {
    sight: Sight,
    bag: Bag,
    players: u8,
}

/// What happened in a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placed {
    pub placement: Placement,
    pub over_edge: bool,
    /// Whether a new hand was drawn after it.
    pub drew: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("game over")]
    Over,
    #[error("{0:?} not in hand")]
    NotInHand(Colour),
    #[error("{0}: wrong way")]
    WrongWay(Placement),
    #[error("{0}: slot taken")]
    Taken(Placement),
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

    /// The same game for this many people, kept within [`PLAYERS`].
    pub fn for_players(self, players: u8) -> Self {
        Self { players: players.clamp(*PLAYERS.start(), *PLAYERS.end()), ..self }
    }

    pub fn players(&self) -> u8 {
        self.players
    }

    fn begin(rules: Rules, ant: Ant, bag: Bag) -> Self {
        let taken = Slots::default().with(ant.previous()).with(ant.slot());
        let sight = Sight { rules, ant, taken, hand: [0; 4], unseen: rules.pegs(), score: 0 };
        let mut game = Self { sight, bag, players: 1 };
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

    fn status(&self) -> Status {
        let seat = Seat(self.sight.score % self.players);
        if self.sight.is_won() {
            Status::Over(Outcome::AllWon)
        } else if self.legal().is_empty() {
            Status::Over(Outcome::Lost(seat))
        } else {
            Status::ToMove(seat)
        }
    }

    fn legal(&self) -> Vec<Placement> {
        self.sight.legal()
    }

    fn play(&self, placement: Placement) -> Result<(Self, Placed), Refusal> {
        let refusal = |refusal| if self.is_over() { Refusal::Over } else { refusal };
        let sight = self.sight.place(placement).map_err(refusal)?;
        let over_edge = sight.ant.slot().normal() != self.sight.ant.slot().normal();
        let mut next = Self { sight, ..*self };
        let drew = next.draw_if_empty();
        Ok((next, Placed { placement, over_edge, drew }))
    }
}

impl Line<CuAnt> {
    /// Whether knowing the bag's order from the start would tell the player anything.
    pub fn has_hidden_draws(&self) -> bool {
        !self.start().sight.holds_no_surprise()
    }

    /// Every slot of the trail in order, from the first starting peg.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn path(&self) -> Vec<Slot> {
        let stands = self.steps().iter().map(|step| step.after.sight.ant.slot());
        let start = self.start().sight.ant;
        [start.previous(), start.slot()].into_iter().chain(stands).collect()
    }
}
