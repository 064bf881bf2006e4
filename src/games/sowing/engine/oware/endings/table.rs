//! The claims on every board of a few stones, under one view of play that never ends.

use super::claim::Claims;
use super::layer::Layer;
use crate::games::sowing::engine::oware::board::Board;
use crate::games::sowing::engine::rank::Ranks;
use crate::games::sowing::engine::row::PITS;

#[derive(Clone, Copy, PartialEq)]
pub enum Endless {
    /// The claimant gets none of the stones, so a claim holds however a cycle is scored.
    Lost,
    /// Each gets half.
    Shared,
}

pub struct Table {
    endless: Endless,
    /// By stones, and then by rank.
    layers: Vec<Vec<Claims>>,
    unfinished: Option<Layer>,
}

impl Table {
    pub fn new(endless: Endless) -> Self {
        Self { endless, layers: Vec::new(), unfinished: None }
    }

    /// It holds the boards of up to this many stones.
    #[inline(always)]
    pub fn stones(&self) -> i32 {
        self.layers.len() as i32 - 1
    }

    #[inline(always)]
    pub fn claims(&self, board: Board, stones: i32, ranks: &Ranks) -> Claims {
        let rank = ranks.of(board.mine & PITS, board.theirs & PITS);
        self.layers[stones as usize][(rank - ranks.below(stones)) as usize]
    }

    /// Does one piece of the next layer.
    pub fn grow(&mut self, ranks: &Ranks) {
        let unfinished = self.unfinished.take();
        let mut layer =
            unfinished.unwrap_or_else(|| Layer::new(self.stones() + 1, self.endless, ranks));
        if layer.work(self, ranks) {
            self.layers.push(layer.claims);
        } else {
            self.unfinished = Some(layer);
        }
    }
}
