//! The coach's plan for the hand. It takes a [`Sight`], so it cannot peek into the bag.

use super::forecast::Forecast;
use super::grid::Trail;
use super::hand::{self, Hand, Walk};
use super::net::Net;
use crate::rules::cuant::{Placement, Sight};
use crate::search::Budget;
use serde::{Deserialize, Serialize};

/// Each round looks this many times harder than the one before.
const DEEPENING: f32 = 6.0;
/// A plan is dropped once it falls this far behind the best; the gap narrows every round.
const FIRST_GAP: f32 = 0.2;
const NARROWING: f32 = 0.7;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Advice {
    /// For the pegs of the hand. The first is the move; there is none once the game is over.
    pub plan: Vec<Placement>,
    /// Whether the plan places every peg of the hand. If it does not, no plan does.
    pub places_hand: bool,
}

struct Candidate {
    walk: Walk,
    position: usize,
    value: f32,
}

pub fn advise(sight: &Sight, budget: Budget) -> Advice {
    choose(sight, budget, 1).0
}

/// An estimate of the chance to win with the coach's play. The hand may be empty.
pub fn weigh(sight: &Sight, budget: Budget) -> f32 {
    choose(sight, budget, 0).1.max(0.0)
}

/// The best plan and its value. The search stops once only `enough` plans are in the running.
fn choose(sight: &Sight, budget: Budget, enough: usize) -> (Advice, f32) {
    let advice = |walk: &Walk, places_hand| Advice {
        plan: hand::colour(&sight.rules, sight.hand, &walk.turns()),
        places_hand,
    };
    let walks = Hand::new(&sight.rules, sight.hand).walks(Trail::of(sight));
    let longest = walks.iter().fold(walks[0], |a, &b| if b.len > a.len { b } else { a });
    if longest.len < sight.hand.iter().sum() {
        return (advice(&longest, false), 0.0);
    }

    let net = Net::fitted();
    let mut forecast = Forecast::new(&net, &sight.rules, sight.unseen, budget);
    let mut candidates: Vec<Candidate> = (walks.into_iter())
        .filter(|walk| walk.len == longest.len)
        .map(|walk| Candidate { walk, position: forecast.add(walk.end), value: 0.0 })
        .collect();
    // The first round takes the estimates as they are, so it ends under any budget.
    let (mut effort, mut gap) = (0.5, FIRST_GAP);
    let mut best = (longest, 0.0);
    loop {
        forecast.estimated = false;
        let finished = candidates.iter_mut().try_for_each(|candidate| {
            forecast.value(candidate.position, effort).map(|value| candidate.value = value)
        });
        if finished.is_none() {
            break;
        }
        let first = &candidates[0];
        let top = candidates.iter().fold(first, |a, b| if b.value > a.value { b } else { a });
        best = (top.walk, top.value);
        candidates.retain(|candidate| candidate.value + gap >= best.1);
        if candidates.len() <= enough || !forecast.estimated {
            break;
        }
        (effort, gap) = (effort * DEEPENING, gap * NARROWING);
    }
    (advice(&best.0, true), best.1)
}
