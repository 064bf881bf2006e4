//! Upper bounds from the bag alone: what stops a fresh ant on an empty cube stops any ant.

use crate::rules::cuant::{Ant, MAX_PEGS};

/// Turning the cube leaves only nine different ants: one on each slot of a face, heading up.
const KINDS: usize = 9;

const KIND_OF: [u8; 256] = {
    let mut kinds = [0; 256];
    let mut index = 0;
    while index < Ant::COUNT {
        let (mut row, mut column, mut quarter_turns) =
            (index / 4 % 9 / 3, index / 4 % 3, index % 4);
        while quarter_turns > 0 {
            (row, column, quarter_turns) = (2 - column, row, quarter_turns - 1);
        }
        kinds[index] = (row * 3 + column) as u8;
        index += 1;
    }
    kinds
};

/// For each score at which a hand is drawn and each kind of ant, a score that cannot be beaten.
pub struct Ceilings([[u8; KINDS]; MAX_PEGS + 1]);

impl Ceilings {
    pub fn flat(total: u8) -> Self {
        Self([[total; KINDS]; MAX_PEGS + 1])
    }

    /// One ant of each kind.
    pub fn ants() -> impl Iterator<Item = Ant> {
        (0..KINDS).map(|slot| Ant::from_index(slot * 4))
    }

    #[inline(always)]
    pub fn at(&self, score: u8, ant: u8) -> u8 {
        self.0[score as usize][KIND_OF[ant as usize] as usize]
    }

    pub fn set(&mut self, score: u8, ant: Ant, ceiling: u8) {
        self.0[usize::from(score)][usize::from(KIND_OF[ant.index()])] = ceiling;
    }

    /// The bound at this score wherever the ant stands.
    pub fn highest(&self, score: u8) -> u8 {
        self.0[usize::from(score)].into_iter().fold(0, u8::max)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::cuant::Turn;
    use strum::VariantArray;

    #[test]
    fn ants_of_one_kind_step_alike() {
        let kind = |ant: Ant| KIND_OF[ant.index()];
        for ant in Ant::all() {
            let model = Ceilings::ants().find(|&model| kind(model) == kind(ant)).unwrap();
            for &turn in Turn::VARIANTS {
                assert_eq!(kind(ant.after(turn)), kind(model.after(turn)));
            }
        }
    }
}
