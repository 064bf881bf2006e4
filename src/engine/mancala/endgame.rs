//! The mover's exact share of every board of a few stones, built a piece at a time.

use super::board::{Board, Sower, filled, row_sum};
use super::memory::reserve;
use super::rank::Ranks;

const UNKNOWN: u8 = u8::MAX;

pub struct Endgame {
    /// By rank. It reaches to the end of the layer that is being built.
    shares: Vec<u8>,
    /// Boards of up to this many stones are all done.
    pub stones: i32,
    most: i32,
    /// The next board to do, and its rank.
    next: [u8; 12],
    done: usize,
}

impl Endgame {
    pub fn new(most: i32, ranks: &Ranks) -> Self {
        let shares = reserve(ranks.below(most + 1) as usize);
        let mut endgame = Self { shares, stones: 0, most, next: [0; 12], done: 0 };
        endgame.clear();
        endgame
    }

    pub fn clear(&mut self) {
        self.shares.clear();
        self.shares.push(0);
        (self.stones, self.done) = (0, 1);
    }

    #[inline(always)]
    pub fn entry(&self, rank: u64) -> &u8 {
        &self.shares[rank as usize]
    }

    /// Does up to `count` more boards, unless the table would then be over `size`. Returns
    /// whether it did any.
    pub fn grow(&mut self, count: usize, size: u64, sower: &Sower, ranks: &Ranks) -> bool {
        let stones = self.stones + 1;
        if self.done == self.shares.len() {
            if stones > self.most || ranks.below(stones + 1) > size {
                return false;
            }
            self.shares.resize(ranks.below(stones + 1) as usize, UNKNOWN);
            self.next = [0; 12];
            self.next[11] = stones as u8;
        }
        let end = self.shares.len().min(self.done + count);
        while self.done < end {
            if self.shares[self.done] == UNKNOWN {
                let [a, b, c, d, e, f, g, h, i, j, k, l] = self.next;
                let own = u64::from_le_bytes([a, b, c, d, e, f, 0, 0]);
                let other = u64::from_le_bytes([g, h, i, j, k, l, 0, 0]);
                self.fill(Board { own, other }, self.done, sower, ranks);
            }
            self.done += 1;
            advance(&mut self.next);
        }
        self.stones += i32::from(self.done == self.shares.len());
        true
    }

    /// A move that takes nothing home only shifts stones towards it, so the recursion ends.
    fn fill(&mut self, board: Board, rank: usize, sower: &Sower, ranks: &Ranks) -> u8 {
        let mut best = 0;
        let mut pits = filled(board.own);
        if board.other == 0 {
            (best, pits) = (row_sum(board.own), 0);
        }
        while pits != 0 {
            let step = sower.play(board, self.stones + 1, pits.trailing_zeros() as usize / 8);
            pits &= pits - 1;
            let rank = ranks.of(step.board) as usize;
            let mut next = self.shares[rank];
            if next == UNKNOWN {
                next = self.fill(step.board, rank, sower, ranks);
            }
            let share = step.share(next as i32);
            best = if share > best { share } else { best };
        }
        self.shares[rank] = best as u8;
        best as u8
    }
}

/// Steps to the board of the next rank with as many stones.
#[inline(always)]
fn advance(pits: &mut [u8; 12]) {
    let mut from = 1;
    while from < 11 && pits[from] == 0 {
        from += 1;
    }
    let gathered = std::mem::take(&mut pits[0]) + 1;
    pits[from] = pits[from].wrapping_sub(1);
    pits[from - 1] = gathered;
}
