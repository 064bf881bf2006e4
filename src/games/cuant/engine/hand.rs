//! A hand as the turns that it can pay for.
//!
//! By Hall's theorem, pegs can be matched to some turns exactly when no set of ways is asked for
//! more often than there are pegs that can go one of those ways. There are seven such sets, so
//! a hand is seven counters in one word, and no search has to branch on which peg to spend.

use super::grid::{Grid, Trail};
use crate::rules::cuant::{Colour, Counts, Placement, Rules, Turn};
use strum::VariantArray;

/// The top bit of each counter, which clears when the counter goes below zero.
const GUARDS: u64 = 0x0080_8080_8080_8080;

/// A one in the counter of each set of ways that meets `ways`.
const fn meeting(ways: u8) -> u64 {
    let (mut counters, mut set) = (0, 1);
    while set <= 7 {
        counters |= ((set & ways != 0) as u64) << (8 * (set - 1));
        set += 1;
    }
    counters
}

/// What each turn asks of a hand. The costs of several turns add up.
pub const COSTS: [u64; 3] = [meeting(0b001), meeting(0b010), meeting(0b100)];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hand(u64);

/// Steps taken with one hand.
#[derive(Clone, Copy, Debug)]
pub struct Walk {
    pub end: Trail,
    pub cost: u64,
    pub len: u8,
    /// Two bits a turn, the first lowest.
    turns: u16,
}

impl Walk {
    pub fn turns(&self) -> Vec<u8> {
        (0..self.len).map(|step| (self.turns >> (2 * step) & 3) as u8).collect()
    }
}

impl Hand {
    pub fn new(rules: &Rules, pegs: Counts) -> Self {
        let supply = |&colour: &Colour| {
            u64::from(pegs[colour as usize]) * meeting(rules.ways(colour).bits())
        };
        Self(GUARDS + Colour::VARIANTS.iter().map(supply).sum::<u64>())
    }

    /// So many pegs that can each go any way.
    pub fn wild(pegs: u8) -> Self {
        Self(GUARDS + u64::from(pegs) * meeting(0b111))
    }

    #[inline(always)]
    pub fn affords(self, cost: u64) -> bool {
        (self.0 - cost) & GUARDS == GUARDS
    }

    /// Every walk with this hand that can go no further, because it is spent or stuck.
    pub fn walks(self, from: Trail) -> Vec<Walk> {
        let mut walks = Vec::with_capacity(64);
        self.extend(Grid::get(), Walk { end: from, cost: 0, len: 0, turns: 0 }, &mut walks);
        walks
    }

    fn extend(self, grid: &Grid, walk: Walk, walks: &mut Vec<Walk>) {
        let (found, mut turn) = (walks.len(), 0);
        while turn < 3 {
            let cost = walk.cost + COSTS[turn];
            if self.affords(cost)
                && let Some(end) = grid.step(walk.end, turn)
            {
                let turns = walk.turns | (turn as u16) << (2 * walk.len);
                self.extend(grid, Walk { end, cost, len: walk.len + 1, turns }, walks);
            }
            turn += 1;
        }
        if walks.len() == found {
            walks.push(walk);
        }
    }
}

/// Matches pegs to turns that they afford, keeping the pegs with the most ways for last.
pub fn colour(rules: &Rules, mut pegs: Counts, turns: &[u8]) -> Vec<Placement> {
    let mut owed: u64 = turns.iter().map(|&turn| COSTS[usize::from(turn)]).sum();
    let spend = |&turn: &u8| {
        owed -= COSTS[usize::from(turn)];
        let turn = Turn::VARIANTS[usize::from(turn)];
        let fits = |&colour: &Colour| {
            let mut rest = pegs;
            rest[colour as usize] = rest[colour as usize].saturating_sub(1);
            rest != pegs && rules.ways(colour).allows(turn) && Hand::new(rules, rest).affords(owed)
        };
        let fitting = Colour::VARIANTS.iter().copied().filter(fits);
        let colour = fitting.min_by_key(|&colour| rules.ways(colour).bits().count_ones())?;
        pegs[colour as usize] -= 1;
        Some(Placement { colour, turn })
    };
    turns.iter().map_while(spend).collect()
}
