//! Numbers every board, with no gaps, the boards of fewer stones first.
//!
//! The one number indexes the endgame table and is the exact key of the table of bounds.

use super::board::{Board, running_sums, stones_at};

/// Every rank of a board of up to 120 stones fits in this many bits.
pub const RANK_BITS: u32 = 55;

/// The combinatorial number system, over the running sums of the twelve pits.
pub struct Ranks {
    /// `[pit][sum]`: the ways to put fewer than `sum` stones in the pits up to `pit`.
    ways: Box<[[u64; 128]; 12]>,
}

impl Ranks {
    pub fn new() -> Self {
        let mut ways = Box::new([[0; 128]; 12]);
        for pit in 0..12 {
            for sum in 1..128 {
                ways[pit][sum] = ways[pit][sum - 1] + if pit == 0 { 1 } else { ways[pit - 1][sum] };
            }
        }
        Self { ways }
    }

    /// The number of boards with fewer stones than this.
    pub fn below(&self, stones: i32) -> u64 {
        self.ways[11][stones as usize]
    }

    #[inline(always)]
    pub fn of(&self, board: Board) -> u64 {
        let own = running_sums(board.own);
        let other = running_sums(board.other + stones_at(own, 5) as u64);
        self.row(own, 0) + self.row(other, 6)
    }

    #[inline(always)]
    fn row(&self, sums: u64, first: usize) -> u64 {
        self.ways[first][stones_at(sums, 0)]
            + self.ways[first + 1][stones_at(sums, 1)]
            + self.ways[first + 2][stones_at(sums, 2)]
            + self.ways[first + 3][stones_at(sums, 3)]
            + self.ways[first + 4][stones_at(sums, 4)]
            + self.ways[first + 5][stones_at(sums, 5)]
    }
}
