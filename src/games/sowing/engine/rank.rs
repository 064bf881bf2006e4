//! Numbers every board, with no gaps, the boards of fewer stones first.
//!
//! The one number indexes the endgame tables, and is the exact key of Mancala's table of bounds.

use super::row::{row_sum, running_sums, stones_at};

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
    pub fn of(&self, own: u64, other: u64) -> u64 {
        self.moving(own) + self.waiting(other, row_sum(own))
    }

    /// The mover's row and the other, from the rank of a board of so many stones.
    pub fn rows(&self, mut rank: u64, stones: i32) -> [u64; 2] {
        let mut rows = [0; 2];
        let mut sum = stones as usize;
        for pit in (0..12).rev() {
            rank -= self.ways[pit][sum];
            let mut before = if pit == 0 { 0 } else { sum };
            while before > 0 && self.ways[pit - 1][before] > rank {
                before -= 1;
            }
            rows[pit / 6] |= ((sum - before) as u64) << (8 * (pit % 6));
            sum = before;
        }
        rows
    }

    /// The mover's row's term of a rank.
    #[inline(always)]
    pub fn moving(&self, row: u64) -> u64 {
        self.row(running_sums(row), 0)
    }

    /// The other row's term, which also depends on how many stones the mover's row holds.
    #[inline(always)]
    pub fn waiting(&self, row: u64, facing: i32) -> u64 {
        self.row(running_sums(row + facing as u64), 6)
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

/// The row of as many stones with the next rank. The first has them all in its last pit.
pub fn next_row(row: u64) -> Option<u64> {
    let first = row & 0xff;
    let shift = (row != first).then(|| (row - first).trailing_zeros() / 8 * 8)?;
    Some(row - first - (1 << shift) + ((first + 1) << (shift - 8)))
}

/// The same for the two rows of a board.
pub fn next_rows([own, other]: [u64; 2]) -> Option<[u64; 2]> {
    if let Some(own) = next_row(own) {
        return Some([own, other]);
    }
    // The mover's stones are all in their first pit, and one more comes over from the other row.
    let shift = (other != 0).then(|| other.trailing_zeros() / 8 * 8)?;
    let other = other - (1 << shift);
    Some(if shift == 0 {
        [(own + 1) << 40, other]
    } else {
        [0, other + ((own + 1) << (shift - 8))]
    })
}
