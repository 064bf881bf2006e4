//! Expectimax over the hands to come, from what is left in the bag but not its order.
//!
//! Where the ant can walk does not depend on what is drawn, so the walks form one tree that all
//! draws share, and each position in it is estimated once.

use super::features::Surveyor;
use super::grid::Trail;
use super::hand::Hand;
use super::net::Net;
use crate::rules::cuant::{Counts, HAND_SIZES, MAX_PEGS, Rules};
use crate::search::Budget;
use crate::search::memory::available;

/// What a peg left unplaced costs, beside 1 for a win. It guides a game that cannot be won.
const PEG: f32 = 0.0005;
/// At most this many walks are looked into for a draw, of those estimated near enough the best.
const WIDTH: u32 = 3;
const NEAR: f32 = 0.02;
/// Both widen with the effort, and at this much nothing is left out, so a long look is exact.
const FULL_EFFORT: f32 = 50_000.0;
/// Bounds the memory, at 32 bytes a node.
const MOST_NODES: usize = 1 << 19;
/// More than are added between two looks at the clock.
const SPARE_NODES: usize = 1 << 12;
const CLOCK_INTERVAL: u64 = 128;
const LARGEST_HAND: usize = *HAND_SIZES.end() as usize;

#[derive(Clone, Copy)]
struct Node {
    free: u64,
    /// What the walk from its parent asks of a hand.
    cost: u64,
    estimate: f32,
    /// Its children, best first. `first` is zero until they are made.
    first: u32,
    count: u16,
    ant: u8,
    capacity: u8,
}

#[derive(Clone, Copy)]
struct Draw {
    pegs: Counts,
    hand: Hand,
}

pub struct Forecast<'a> {
    net: &'a Net,
    surveyor: Surveyor,
    hand_size: u8,
    unseen: Counts,
    /// Every full hand, and every hand of the size of the last one.
    draws: [Vec<Draw>; 2],
    /// The ways to choose k pegs of n, as `[n][k]`.
    choose: [[f32; LARGEST_HAND + 1]; MAX_PEGS + 1],
    nodes: Vec<Node>,
    budget: Budget,
    work: u64,
    next_check: u64,
    /// Whether some value since this was last cleared rests on an estimate.
    pub estimated: bool,
}

fn draws(rules: &Rules, unseen: Counts, size: u8) -> Vec<Draw> {
    let mut draws = Vec::new();
    for red in 0..=size.min(unseen[0]) {
        for yellow in 0..=(size - red).min(unseen[1]) {
            for green in 0..=(size - red - yellow).min(unseen[2]) {
                let pegs = [red, yellow, green, size - red - yellow - green];
                draws.push(Draw { pegs, hand: Hand::new(rules, pegs) });
            }
        }
    }
    draws
}

impl<'a> Forecast<'a> {
    pub fn new(net: &'a Net, rules: &Rules, unseen: Counts, budget: Budget) -> Self {
        let mut choose = [[0.0; LARGEST_HAND + 1]; MAX_PEGS + 1];
        choose[0][0] = 1.0;
        for n in 1..=MAX_PEGS {
            choose[n][0] = 1.0;
            for k in 1..=LARGEST_HAND {
                choose[n][k] = choose[n - 1][k - 1] + choose[n - 1][k];
            }
        }
        let hand_size = rules.hand_size();
        let sizes = [hand_size, rules.total() % hand_size];
        Self {
            net,
            surveyor: Surveyor::new(rules, unseen),
            hand_size,
            unseen,
            draws: sizes.map(|size| draws(rules, unseen, size)),
            choose,
            nodes: Vec::new(),
            budget,
            work: 0,
            next_check: CLOCK_INTERVAL,
            estimated: false,
        }
    }

    /// Adds a position in which the hand has just been emptied, and returns its number.
    pub fn add(&mut self, trail: Trail) -> usize {
        self.nodes.push(self.node(trail, 0, self.unseen.iter().sum()));
        self.nodes.len() - 1
    }

    /// About the chance to win from an added position; none if the budget ran out. Draws are
    /// looked into while their chance, times `effort`, is at least one.
    pub fn value(&mut self, position: usize, effort: f32) -> Option<f32> {
        self.look(position, self.unseen, self.unseen.iter().sum(), effort)
    }

    fn node(&self, trail: Trail, cost: u64, left: u8) -> Node {
        let (capacity, inputs) = self.surveyor.survey(trail, left);
        let chance = if left == 0 { 1.0 } else { inputs.map_or(0.0, |x| self.net.chance(&x)) };
        let placed = f32::from(capacity.min(left)) * (0.6 + 0.4 * chance);
        let estimate = chance - PEG * (f32::from(left) - placed);
        Node { free: trail.free, cost, estimate, first: 0, count: 0, ant: trail.ant, capacity }
    }

    fn expand(&mut self, parent: usize, size: u8, left: u8) {
        let Node { ant, free, .. } = self.nodes[parent];
        let first = self.nodes.len();
        for walk in Hand::wild(size).walks(Trail { ant, free }) {
            if walk.len == size {
                let child = self.node(walk.end, walk.cost, left - size);
                let rank = self.nodes[first..].partition_point(|n| n.estimate >= child.estimate);
                self.nodes.insert(first + rank, child);
            }
        }
        let count = self.nodes.len() - first;
        (self.nodes[parent].first, self.nodes[parent].count) = (first as u32, count as u16);
        self.work += count as u64;
    }

    #[inline(always)]
    fn look(&mut self, position: usize, unseen: Counts, left: u8, effort: f32) -> Option<f32> {
        if left > 0 && effort >= 1.0 {
            return self.average(position, unseen, left, effort);
        }
        self.estimated |= left > 0;
        Some(self.nodes[position].estimate)
    }

    /// Makes sure of room for more nodes, if there may be more and the memory can be had.
    fn make_room(&mut self) -> bool {
        let length = self.nodes.len();
        // Doubling needs the old nodes' memory beside the new.
        let bytes = 3 * length * size_of::<Node>();
        let has_room = length < SPARE_NODES || length + SPARE_NODES <= self.nodes.capacity();
        length <= MOST_NODES
            && (has_room || available(bytes) == bytes && self.nodes.try_reserve(length).is_ok())
    }

    /// The mean over the next draw of the best walk that it affords.
    fn average(&mut self, position: usize, unseen: Counts, left: u8, effort: f32) -> Option<f32> {
        self.work += 1;
        if self.work >= self.next_check {
            if !self.make_room() || self.budget.is_spent(self.work) {
                return None;
            }
            self.next_check = self.work + CLOCK_INTERVAL;
        }
        let size = self.hand_size.min(left);
        if self.nodes[position].first == 0 {
            self.expand(position, size, left);
        }
        let Node { first, count, capacity, .. } = self.nodes[position];
        let end = first as usize + count as usize;
        let stuck = -PEG * (f32::from(left) - f32::from(capacity.min(size - 1)) / 2.0);
        let each = 1.0 / self.choose[left as usize][size as usize];
        let kind = (size < self.hand_size) as usize;
        let (mut mean, mut index) = (0.0, 0);
        while index < self.draws[kind].len() {
            let Draw { pegs, hand } = self.draws[kind][index];
            index += 1;
            let (mut chance, mut rest, mut colour) = (each, unseen, 0);
            while colour < 4 {
                chance *= self.choose[unseen[colour] as usize][pegs[colour] as usize];
                rest[colour] = unseen[colour].wrapping_sub(pegs[colour]);
                colour += 1;
            }
            if chance == 0.0 {
                continue;
            }
            // Even a certain draw uses up effort, so that every look ends.
            let effort = effort * if chance < 0.5 { chance } else { 0.5 };
            let near = NEAR + effort * (1.0 / FULL_EFFORT);
            let (mut best, mut tried, mut child) = (stuck, 0, first as usize);
            while child < end {
                let Node { cost, estimate, .. } = self.nodes[child];
                if hand.affords(cost) {
                    let enough = tried >= WIDTH && effort < FULL_EFFORT;
                    if enough || tried > 0 && estimate + near < best {
                        self.estimated = true;
                        break;
                    }
                    let value = self.look(child, rest, left - size, effort)?;
                    best = if value > best { value } else { best };
                    tried += 1;
                    // The children are in order, so no other estimate, or last walk, is better.
                    if effort < 1.0 || left == size {
                        break;
                    }
                }
                child += 1;
            }
            mean += chance * best;
        }
        Some(mean)
    }
}
