//! The endings of a few stones, worked out backwards when a search first wants them.
//!
//! The tables know the pits alone: not the homes, nor the boards that a game has been through.
//! Both are allowed for here.

mod claim;
mod layer;
mod table;
#[cfg(test)]
mod tests;

use super::board::{Board, home};
use crate::games::sowing::engine::inquiry::STONE;
use crate::games::sowing::engine::rank::Ranks;
use claim::{Claim, Claims, MOST_STONES};
use table::{Endless, Table};

/// The nodes of a search that take as long as one call of [`Endings::grow`].
pub const NODES_A_PIECE: u64 = layer::PIECE as u64 / 2;
/// Both tables' claims, and the room in which a layer is worked out.
const BYTES_A_BOARD: u64 = 2 * size_of::<Claims>() as u64 + 3;
/// A gain that is this many moves further off scores a part of a stone less, so that play gets on.
const MOVES_A_PART: i32 = 4;

pub struct Endings {
    ranks: Ranks,
    estimates: Table,
    proofs: Table,
    /// The most stones that there is room for.
    pub most: i32,
}

impl Endings {
    /// It may grow to so many bytes.
    pub fn new(bytes: usize) -> Self {
        let mut endings = Self {
            ranks: Ranks::new(),
            estimates: Table::new(Endless::Shared),
            proofs: Table::new(Endless::Lost),
            most: 0,
        };
        let boards = bytes as u64 / BYTES_A_BOARD;
        let fits = |&stones: &i32| endings.ranks.below(stones + 1) <= boards;
        endings.most = (0..=MOST_STONES).rfind(fits).unwrap_or(0);
        endings
    }

    /// The bytes that the endings of up to so many stones take.
    pub fn bytes_for(stones: i32) -> usize {
        (Ranks::new().below(stones + 1) * BYTES_A_BOARD) as usize
    }

    /// It holds the boards of up to this many stones.
    #[inline(always)]
    pub fn stones(&self) -> i32 {
        self.proofs.stones()
    }

    /// Does a piece of the work, unless it already holds `wanted` stones or is full. Returns whether
    /// it did.
    pub fn grow(&mut self, wanted: i32) -> bool {
        if self.stones() >= wanted.min(self.most) {
            return false;
        }
        let is_behind = self.proofs.stones() < self.estimates.stones();
        if is_behind { &mut self.proofs } else { &mut self.estimates }.grow(&self.ranks);
        true
    }

    /// The mover's score from the stones in the pits, if any that go round for ever are shared.
    #[inline(always)]
    pub fn estimate(&self, board: Board, stones: i32) -> Option<i32> {
        let claims = (stones <= self.estimates.stones())
            .then(|| self.estimates.claims(board, stones, &self.ranks))?;
        let delay = |claim: Claim| (claim.wait() / MOVES_A_PART).min(STONE - 1);
        Some(claims.mover.margin() * STONE - delay(claims.mover) + delay(claims.waiter))
    }

    /// The least and the most that the mover's final margin can be, in a game that a home of `enough`
    /// ends. `earlier` are the boards that would end it by coming round again, the latest last.
    pub fn bounds(&self, board: Board, earlier: &[Board], enough: i32) -> (i32, i32) {
        let stones = board.stones();
        if stones > self.stones() {
            return (board.lead() - stones, board.lead() + stones);
        }
        let claims = |board| self.proofs.claims(board, stones, &self.ranks);
        let Claims { mover, waiter } = claims(board);
        let (mut movers, mut waiters) = (mover.margin(), waiter.margin());
        // The play that a claim rests on meets only boards with a stronger one. If the game has been
        // through such a board, it may end there instead.
        for (moves_back, &before) in earlier.iter().rev().enumerate() {
            let then = claims(before);
            let is_same_mover = moves_back % 2 == 1;
            let (mine, theirs) =
                if is_same_mover { (then.mover, then.waiter) } else { (then.waiter, then.mover) };
            if mine > mover {
                movers = -stones;
            }
            if theirs > waiter {
                waiters = -stones;
            }
        }
        let total = home(board.mine + board.theirs) + stones;
        let sure = |own: i32, margin: i32| {
            let played_out = own + (stones + margin) / 2;
            // A full home cuts the play short, and all that is sure of the sweep is the homes.
            let least = if total - played_out >= enough { own } else { played_out.min(enough) };
            2 * least - total
        };
        (sure(home(board.mine), movers), -sure(home(board.theirs), waiters))
    }
}
