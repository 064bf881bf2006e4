//! Branch and bound over the ant's turns, with the bag's order known.

use super::ceilings::Ceilings;
use super::exhausted::{Exhausted, Key};
use super::grid::{Grid, Trail};
use super::hand::{COSTS, Hand};
use crate::random::{Random, Seeded};
use crate::rules::cuant::MAX_PEGS;
use crate::search::Budget;

/// The hand that is drawn at each score, if one is.
pub type Draws = [Option<Hand>; MAX_PEGS + 1];

/// The nodes between two looks at the clock.
const CLOCK_INTERVAL: u64 = 1024;

/// The search for the longest trail from one position. It can be run again and again: each run
/// tries the turns in a new order, and keeps what earlier ones found and ruled out.
pub struct Search<'a> {
    grid: &'static Grid,
    draws: &'a Draws,
    ceilings: &'a Ceilings,
    budget: Budget,
    random: Seeded,
    turns: [u8; MAX_PEGS + 1],
    stop_at: u64,
    /// A score that cannot be beaten.
    ceiling: u8,
    pub exhausted: Exhausted,
    pub nodes: u64,
    pub best: u8,
    /// The turn taken at each score on the way to `best`.
    pub best_turns: [u8; MAX_PEGS + 1],
}

impl<'a> Search<'a> {
    pub fn new(draws: &'a Draws, ceilings: &'a Ceilings, ceiling: u8, budget: Budget) -> Self {
        Self {
            grid: Grid::get(),
            draws,
            ceilings,
            budget,
            random: Seeded(0),
            turns: [0; MAX_PEGS + 1],
            stop_at: 0,
            ceiling,
            exhausted: Exhausted::default(),
            nodes: 0,
            best: 0,
            best_turns: [0; MAX_PEGS + 1],
        }
    }

    /// Searches for about `nodes` more nodes. Returns whether `best` is proved.
    pub fn run(&mut self, from: Trail, hand: Hand, score: u8, nodes: u64) -> bool {
        self.stop_at = self.nodes + nodes;
        self.visit(from, hand, 0, score) || self.best >= self.ceiling
    }

    /// Returns whether everything below was seen or ruled out.
    fn visit(&mut self, trail: Trail, mut hand: Hand, mut spent: u64, score: u8) -> bool {
        self.nodes += 1;
        if self.nodes.is_multiple_of(CLOCK_INTERVAL) && self.budget.is_spent(self.nodes) {
            self.stop_at = 0;
        }
        // A record is always followed on, so that the best line ends where the game does.
        if score > self.best {
            (self.best, self.best_turns) = (score, self.turns);
        } else if self.nodes > self.stop_at {
            return false;
        }
        if self.best >= self.ceiling {
            return false;
        }
        let Some(drawn) = self.draws[score as usize] else {
            return self.branch(trail, hand, spent, score);
        };
        (hand, spent) = (drawn, 0);
        if self.ceilings.at(score, trail.ant) <= self.best {
            return true;
        }
        let room = self.grid.room(trail);
        let key = Key { room, ant: trail.ant, score };
        if score + self.grid.capacity(trail, room) <= self.best || self.exhausted.holds(key) {
            return true;
        }
        let finished = self.branch(trail, hand, spent, score);
        if finished {
            self.exhausted.insert(key);
        }
        finished
    }

    /// Tries the slots with the fewest free neighbours first, which keeps the room in one piece.
    #[inline(always)]
    fn branch(&mut self, trail: Trail, hand: Hand, spent: u64, score: u8) -> bool {
        const NONE: u32 = u32::MAX;
        let noise = self.random.bits();
        let (mut ranks, mut turn) = ([NONE; 3], 0);
        while turn < 3 {
            if hand.affords(spent + COSTS[turn])
                && let Some(next) = self.grid.step(trail, turn)
            {
                let exits = (self.grid.beside(next.head()) & next.free).count_ones();
                ranks[turn] = (exits * 160 + (noise >> (8 * turn)) as u8 as u32) * 4 + turn as u32;
            }
            turn += 1;
        }
        loop {
            let rank = ranks[0].min(ranks[1]).min(ranks[2]);
            if rank == NONE {
                return true;
            }
            let turn = rank as usize % 4;
            ranks[turn] = NONE;
            self.turns[score as usize] = turn as u8;
            if let Some(next) = self.grid.step(trail, turn)
                && !self.visit(next, hand, spent + COSTS[turn], score + 1)
            {
                return false;
            }
        }
    }
}
