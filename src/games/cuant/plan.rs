//! Pegs of the hand, laid out but not placed. A plan shows no draw, so making one is not help.

use crate::rules::cuant::{Placement, Sight};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Plan {
    steps: Vec<Placement>,
    /// Whether a tap adds to the plan. Otherwise it is only on show, and a tap places a peg.
    is_drafting: bool,
}

impl Plan {
    pub fn blank_draft() -> Self {
        Self { steps: Vec::new(), is_drafting: true }
    }

    pub fn on_show(steps: Vec<Placement>) -> Self {
        Self { steps, is_drafting: false }
    }

    pub fn steps(&self) -> &[Placement] {
        &self.steps
    }

    pub fn is_drafting(&self) -> bool {
        self.is_drafting
    }

    /// Whether there is a plan at all.
    pub fn is_open(&self) -> bool {
        self.is_drafting || !self.steps.is_empty()
    }

    /// Whether all its pegs can be placed in this position.
    pub fn fits(&self, now: &Sight) -> bool {
        self.steps.iter().try_fold(*now, |sight, &step| sight.place(step)).is_ok()
    }

    /// What the player would see with the plan placed, before any new hand is drawn.
    pub fn end(&self, now: &Sight) -> Sight {
        self.steps.iter().fold(*now, |sight, &step| sight.place(step).unwrap_or(sight))
    }

    /// The position in which the player's next tap acts.
    pub fn head(&self, now: &Sight) -> Sight {
        if self.is_drafting { self.end(now) } else { *now }
    }

    /// Adds a step, if it can follow the others.
    pub fn add(&mut self, now: &Sight, step: Placement) {
        if self.end(now).place(step).is_ok() {
            self.steps.push(step);
        }
    }

    /// Takes the last step back, to go another way from there.
    pub fn step_back(&mut self) {
        self.steps.pop();
        self.is_drafting = true;
    }

    /// A plan stays for as long as it is followed.
    pub fn follow(&mut self, placed: Placement) {
        *self = match self.steps.split_first() {
            Some((&first, rest)) if first == placed => Self::on_show(rest.to_vec()),
            _ => Self::default(),
        };
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::{Random, Seeded};
    use crate::rules::Game;
    use crate::rules::cuant::{Colour, Turn};
    use crate::testing::any_cuant;

    #[test]
    fn a_plan_shows_no_draw_and_can_always_be_placed() {
        let mut random = Seeded(1);
        for _ in 0..500 {
            let mut game = any_cuant(&mut random);
            let mut plan = Plan::blank_draft();
            for _ in 0..10 {
                match random.pick(&plan.head(game.sight()).legal()) {
                    Some(step) if random.below(4) > 0 => plan.add(game.sight(), step),
                    _ => plan.step_back(),
                }
                assert_eq!(plan.head(game.sight()).unseen, game.sight().unseen);
            }
            let end = plan.end(game.sight());
            while let Some(&step) = plan.steps().first() {
                game = game.after(step).unwrap();
                plan.follow(step);
            }
            assert_eq!((game.sight().ant, game.sight().taken), (end.ant, end.taken));
        }
    }

    #[test]
    fn a_plan_goes_when_it_is_left() {
        let left = Placement { colour: Colour::Blue, turn: Turn::Left };
        let mut plan = Plan::on_show(vec![left; 3]);
        plan.follow(left);
        assert_eq!(plan.steps(), [left; 2]);
        plan.follow(Placement { turn: Turn::Right, ..left });
        assert!(!plan.is_open());
    }
}
