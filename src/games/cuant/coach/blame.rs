//! Whether a move that turned out badly could have been known to be bad.

use super::warning::stranded;
use crate::games::cuant::engine::grid::{Grid, Trail};
use crate::games::cuant::engine::hand::{Hand, Walk};
use crate::games::cuant::engine::{advise, weigh};
use crate::rules::cuant::{Placement, Sight};
use crate::search::Budget;
use serde::{Deserialize, Serialize};

/// A move is a bad choice if it gives up this much of the chance to win, by the coach's estimate,
const CLEAR_LOSS: f32 = 0.05;
/// or half of a chance that was at least this.
const SLIM_CHANCE: f32 = 0.02;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Blame {
    /// The coach sees no clearly better move in what was in sight.
    BadLuck,
    BadChoice {
        better: Placement,
        /// Whether that is proved from what was in sight, rather than estimated.
        certain: bool,
    },
}

/// Whether every way to play the hand strands it, or leaves too little room for the bag.
fn is_doomed(sight: &Sight) -> bool {
    let grid = Grid::get();
    let leaves_room = |walk: &Walk| {
        walk.len == sight.hand.iter().sum::<u8>()
            && grid.capacity(walk.end, grid.largest_room(walk.end)) >= sight.unseen.iter().sum()
    };
    !Hand::new(&sight.rules, sight.hand).walks(Trail::of(sight)).iter().any(leaves_room)
}

/// Judges a move from the sight alone.
pub(super) fn judge(sight: &Sight, played: Placement, budget: Budget) -> Blame {
    let plan = advise(sight, budget.share(1.0 / 3.0)).plan;
    let Some(&better) = plan.first().filter(|&&better| better != played) else {
        return Blame::BadLuck;
    };
    let (Ok(after_played), Ok(after_better)) = (sight.place(played), sight.place(better)) else {
        return Blame::BadLuck;
    };
    if stranded(&after_played) > stranded(&after_better)
        || is_doomed(&after_played) && !is_doomed(&after_better)
    {
        return Blame::BadChoice { better, certain: true };
    }
    let kept = weigh(&after_played, budget.share(0.5));
    let offered = weigh(&after_better, budget);
    if offered - kept >= CLEAR_LOSS || offered >= SLIM_CHANCE.max(2.0 * kept) {
        Blame::BadChoice { better, certain: false }
    } else {
        Blame::BadLuck
    }
}
