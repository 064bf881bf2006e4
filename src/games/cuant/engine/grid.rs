//! The cube as a bitboard: a set of slots is a `u64`, laid out as in [`Slots`].
//!
//! [`Slots`]: crate::rules::cuant::Slots

use crate::rules::cuant::{Ant, Sight, Slot, Turn};
use std::sync::LazyLock;
use strum::VariantArray;

const EVERY_SLOT: u64 = (1 << Slot::COUNT) - 1;

/// The ant, by its index, and the slots that are still free.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Trail {
    pub ant: u8,
    pub free: u64,
}

impl Trail {
    pub fn of(sight: &Sight) -> Self {
        Self { ant: sight.ant.index() as u8, free: EVERY_SLOT & !sight.taken.0 }
    }

    /// The ant on a cube that holds only its two pegs.
    pub fn fresh(ant: Ant) -> Self {
        let taken = 1 << ant.slot().index() | 1 << ant.previous().index();
        Self { ant: ant.index() as u8, free: EVERY_SLOT & !taken }
    }

    /// The slot that the ant stands on.
    #[inline(always)]
    pub fn head(self) -> u64 {
        1 << (self.ant / 4)
    }
}

/// The slots that have at least two, three and four neighbours in some set.
pub struct Degrees {
    pub two: u64,
    pub three: u64,
    pub four: u64,
}

/// Look-up tables, a byte of a set at a time. They are built at run time to keep the page small.
pub struct Grid {
    /// The ant after each turn.
    steps: [[u8; 4]; 256],
    beside: [[u64; 256]; 7],
    /// For each of the four sides, the slots whose neighbour on that side is in the set.
    sides: [[[u64; 4]; 256]; 7],
}

impl Grid {
    pub fn get() -> &'static Self {
        static GRID: LazyLock<Box<Grid>> = LazyLock::new(Grid::build);
        &GRID
    }

    fn build() -> Box<Self> {
        let (steps, beside, sides) = ([[0; 4]; 256], [[0; 256]; 7], [[[0; 4]; 256]; 7]);
        let mut grid = Box::new(Self { steps, beside, sides });
        for ant in Ant::all() {
            for &turn in Turn::VARIANTS {
                grid.steps[ant.index()][turn as usize] = ant.after(turn).index() as u8;
            }
        }
        for slot in Slot::all() {
            for (side, neighbour) in slot.neighbours().into_iter().enumerate() {
                let (byte, bit) = (neighbour.index() / 8, neighbour.index() % 8);
                for set in (0..256).filter(|set| set >> bit & 1 == 1) {
                    grid.beside[byte][set] |= 1 << slot.index();
                    grid.sides[byte][set][side] |= 1 << slot.index();
                }
            }
        }
        grid
    }

    /// The trail after a step by `Turn as usize`, if that slot is free.
    #[inline(always)]
    pub fn step(&self, trail: Trail, turn: usize) -> Option<Trail> {
        let ant = self.steps[trail.ant as usize][turn & 3];
        let slot = 1 << (ant / 4);
        if trail.free & slot == 0 { None } else { Some(Trail { ant, free: trail.free ^ slot }) }
    }

    /// Every slot that touches one of the set.
    #[inline(always)]
    pub fn beside(&self, set: u64) -> u64 {
        let table = &self.beside;
        table[0][set as u8 as usize]
            | table[1][(set >> 8) as u8 as usize]
            | table[2][(set >> 16) as u8 as usize]
            | table[3][(set >> 24) as u8 as usize]
            | table[4][(set >> 32) as u8 as usize]
            | table[5][(set >> 40) as u8 as usize]
            | table[6][(set >> 48) as u8 as usize]
    }

    #[inline(always)]
    pub fn degrees(&self, set: u64) -> Degrees {
        let (mut a, mut b, mut c, mut d) = (0, 0, 0, 0);
        let mut byte = 0;
        while byte < 7 {
            let sides = &self.sides[byte][(set >> (8 * byte)) as u8 as usize];
            (a, b, c, d) = (a | sides[0], b | sides[1], c | sides[2], d | sides[3]);
            byte += 1;
        }
        Degrees {
            two: (a & b) | (c & d) | ((a | b) & (c | d)),
            three: (a & b & (c | d)) | (c & d & (a | b)),
            four: a & b & c & d,
        }
    }

    /// The seeds, and all of `within` that is joined to them.
    #[inline(always)]
    pub fn flood(&self, seeds: u64, within: u64) -> u64 {
        let mut reached = seeds;
        loop {
            let grown = reached | self.beside(reached) & within;
            if grown == reached {
                return reached;
            }
            reached = grown;
        }
    }

    /// The free slots that the ant can reach.
    #[inline(always)]
    pub fn room(&self, trail: Trail) -> u64 {
        self.flood(trail.head(), trail.free) & trail.free
    }

    /// The largest connected part of the room. An ant between two parts can enter only one.
    pub fn largest_room(&self, trail: Trail) -> u64 {
        let mut doors = self.beside(trail.head()) & trail.free;
        let mut largest = 0_u64;
        while doors != 0 {
            let part = self.flood(doors & doors.wrapping_neg(), trail.free);
            doors &= !part;
            if largest == 0 || part.count_ones() > largest.count_ones() {
                largest = part;
            }
        }
        largest
    }

    /// An upper bound on the pegs that fit in `room`: only the last can be in a dead end.
    #[inline(always)]
    pub fn capacity(&self, trail: Trail, room: u64) -> u8 {
        let passable = room & self.degrees(room | trail.head()).two;
        passable.count_ones() as u8 + (passable != room) as u8
    }
}
