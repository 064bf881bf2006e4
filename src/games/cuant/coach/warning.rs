//! Trouble that can be proved from what is in sight.

use crate::games::cuant::engine::grid::{Grid, Trail};
use crate::games::cuant::engine::hand::Hand;
use crate::rules::cuant::{Placement, Sight, Slots};

#[derive(Clone, Debug, PartialEq)]
pub enum Warning {
    /// However the rest is played, this many pegs of the hand are left with nowhere to go.
    Strands { pegs: u8 },
    /// After the move, `room` is too small for the `pegs` that are left to place. Where the move
    /// splits the room, this is the largest part: the ant can enter only one.
    Cramped { room: Slots, pegs: u8 },
}

/// What is wrong with a legal move, if some other move has no such trouble.
pub fn warning(sight: &Sight, placement: Placement) -> Option<Warning> {
    let after = sight.place(placement).ok()?;
    let others = sight.legal().into_iter().filter_map(|other| sight.place(other).ok());
    let mut sound = others.filter(|other| stranded(other) == 0);
    match stranded(&after) {
        0 => cramped(&after).filter(|_| sound.any(|other| cramped(&other).is_none())),
        pegs => sound.next().map(|_| Warning::Strands { pegs }),
    }
}

/// The fewest pegs of the hand that must be left unplaced.
pub(super) fn stranded(sight: &Sight) -> u8 {
    let walks = Hand::new(&sight.rules, sight.hand).walks(Trail::of(sight));
    sight.hand.iter().sum::<u8>() - walks.iter().fold(0, |longest, walk| walk.len.max(longest))
}

fn cramped(sight: &Sight) -> Option<Warning> {
    let room = Grid::get().largest_room(Trail::of(sight));
    let pegs = sight.rules.total() - sight.score;
    (room.count_ones() < pegs.into()).then_some(Warning::Cramped { room: Slots(room), pegs })
}
