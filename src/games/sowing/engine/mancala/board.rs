//! The pits as two words, seen from the mover, and sowing by addition.
//!
//! The homes are left out: what is still to be won does not depend on them.

use crate::games::sowing::engine::row::{PITS, row_sum, stones_at};
use crate::rules::Side;
use crate::rules::sowing::{Capture, Lifted, MAX_STONES, Preset, SowingGame};

pub const HOME: usize = 6;
/// The cells that a player sows into: six pits, the home, and the other six pits.
const RING: usize = 13;

/// A byte a pit, with each player's first pit lowest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Board {
    pub own: u64,
    pub other: u64,
}

impl Board {
    pub fn of(game: &SowingGame, mover: Side) -> Self {
        let row = |side: Side| u64::from_le_bytes(game.board().pits(side));
        Self { own: row(mover), other: row(mover.other()) }
    }

    #[inline(always)]
    pub fn stones(self) -> i32 {
        row_sum(self.own + self.other)
    }
}

/// What a move leads to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Step {
    /// Seen from whoever moves next. It is empty if the game is over.
    pub board: Board,
    /// The stones that the mover took home, a final sweep included.
    pub gain: i32,
    /// The stones on `board`.
    pub left: i32,
    /// Whether the mover moves again.
    pub again: bool,
}

impl Step {
    /// The mover's share of all the stones, given the next mover's share of those left.
    #[inline(always)]
    pub fn share(&self, next: i32) -> i32 {
        self.gain + if self.again { next } else { self.left - next }
    }

    /// The least and the most that the mover gets, given the same for the next mover.
    #[inline(always)]
    pub fn shares(&self, (least, most): (i32, i32)) -> (i32, i32) {
        let (least, most) = (self.share(least), self.share(most));
        if self.again { (least, most) } else { (most, least) }
    }

    /// The share that decides whether the mover gets `need`: after an extra turn it must be
    /// reached, and otherwise the other player must fall short of it.
    #[inline(always)]
    pub fn next_need(&self, need: i32) -> i32 {
        if self.again { need - self.gain } else { self.left - (need - self.gain) + 1 }
    }
}

/// What lifting a cell adds to the two rows. The home is byte 6 of `own`, and the cell of the
/// last stone rides in byte 7 of `other`.
#[derive(Clone, Copy, Default)]
struct Scatter {
    own: u64,
    other: u64,
}

impl Scatter {
    fn new(rules: Preset, from: usize, stones: u8) -> Self {
        let mut rows = [0u64; 2];
        let mut add = |cell: usize, stones: i64| {
            rows[cell / 7] = rows[cell / 7].wrapping_add_signed(stones << (cell % 7 * 8));
        };
        add(from, -i64::from(stones));
        let mut last = from;
        for _ in 0..stones {
            last = (last + 1) % RING;
            if last == from && rules.rules().lifted == Lifted::Skipped {
                last = (last + 1) % RING;
            }
            add(last, 1);
        }
        Self { own: rows[0], other: rows[1].wrapping_add((last as u64) << 56) }
    }
}

/// Plays moves under one rule set.
pub struct Sower {
    pub rules: Preset,
    /// By cell and stones. Powers of two let a mask stand in for the bounds check.
    scatters: Box<[[Scatter; 128]; 16]>,
    /// The fewest facing stones with which a capturing stone goes home too.
    pub joins_from: u64,
    pub avalanche: bool,
}

impl Sower {
    pub fn new(rules: Preset) -> Self {
        let mut scatters = Box::new([[Scatter::default(); 128]; 16]);
        for from in 0..RING {
            for stones in 1..=MAX_STONES {
                scatters[from][usize::from(stones)] = Scatter::new(rules, from, stones);
            }
        }
        let joins_from = match rules.rules().capture {
            Capture::Always => 0,
            Capture::Both => 1,
            Capture::Facing | Capture::None => u64::MAX,
        };
        Self { rules, scatters, joins_from, avalanche: rules == Preset::Avalanche }
    }

    /// Plays a pit that holds stones, on a board of `stones` in all.
    #[inline(always)]
    pub fn play(&self, board: Board, stones: i32, pit: usize) -> Step {
        let Board { mut own, mut other } = board;
        let mut last = self.scatter(&mut own, &mut other, pit, stones_at(board.own, pit));
        if self.avalanche {
            while last != HOME {
                let lifted = stones_at(if last < HOME { own } else { other }, last % 7);
                if lifted == 1 {
                    break;
                }
                last = self.scatter(&mut own, &mut other, last, lifted);
            }
        } else {
            // Captures are too irregular to predict, so they are done by masks, not by a branch.
            let shift = (last * 8) as u32;
            let facing = 40u32.wrapping_sub(shift);
            let alone = ((last < HOME) & (own.wrapping_shr(shift) & 255 == 1)) as u64;
            let taken = other.wrapping_shr(facing) & (255 * alone);
            let joins = alone & (taken >= self.joins_from) as u64;
            other -= taken.wrapping_shl(facing);
            own += ((taken + joins) << 48) - joins.wrapping_shl(shift);
        }
        let gain = (own >> 48) as i32;
        own &= PITS;
        if own == 0 || other == 0 {
            return Step {
                board: Board { own: 0, other: 0 },
                gain: gain + row_sum(own),
                left: 0,
                again: false,
            };
        }
        let again = last == HOME;
        let swap = (own ^ other) & (again as u64).wrapping_sub(1);
        Step {
            board: Board { own: own ^ swap, other: other ^ swap },
            gain,
            left: stones - gain,
            again,
        }
    }

    /// Lifts a cell and drops its stones. Returns the cell of the last one.
    #[inline(always)]
    pub fn scatter(&self, own: &mut u64, other: &mut u64, from: usize, stones: usize) -> usize {
        let scatter = &self.scatters[from & 15][stones & 127];
        *own = own.wrapping_add(scatter.own);
        let sum = other.wrapping_add(scatter.other);
        *other = sum & PITS;
        (sum >> 56) as usize
    }
}
