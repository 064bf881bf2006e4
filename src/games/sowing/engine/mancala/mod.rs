//! The fast search for four of Mancala's named rule sets.
//!
//! Inside, a value is a *share*: how many of the stones now in the pits the mover will get.

mod board;
mod book;
mod endgame;
mod evaluation;
mod guess;
mod memory;
mod notes;
mod order;
mod proof;
mod queue;
mod rows;
mod searcher;
mod table;
#[cfg(test)]
mod tests;
#[cfg(feature = "tools")]
pub mod train;

use super::Memory;
use super::inquiry::{Candidate, Goal, Inquiry, STONE, Search};
use super::meter::Meter;
use crate::games::sowing::engine::row::stones_at;
use crate::rules::Side;
use crate::rules::sowing::{Pit, Preset, Ruleset, Size, SowingGame};
use board::{Board, Step};
use book::Entry;
#[cfg(feature = "tools")]
pub use book::build::build as build_book;
use searcher::Searcher;

/// A stone more for one player is a stone less for the other, so scores need only be shifted.
const _: () = assert!(evaluation::STONE == 2 * STONE);

pub const KNOWN: [Preset; 4] =
    [Preset::Printed, Preset::Kalah, Preset::EmptyCapture, Preset::Avalanche];

/// Roughly the nodes that it takes to prove a value, with this many stones in the pits.
fn cost_of_proof(stones: i32) -> u64 {
    1 << ((stones + 22) / 3).min(60)
}

pub struct MancalaSearch {
    pub(super) searcher: Searcher,
    pub(super) has_book: bool,
    /// The margin of a share of none, in the position that was opened.
    base: i32,
    /// Where each of its pits leads.
    steps: [Step; 6],
    is_in_reach: bool,
}

impl MancalaSearch {
    pub fn knows(rules: Ruleset) -> Option<Preset> {
        rules.house()?.preset().filter(|preset| KNOWN.contains(preset))
    }

    pub fn new(rules: Preset, memory: Memory) -> Self {
        let searcher = Searcher::new(rules, memory);
        Self { searcher, has_book: false, base: 0, steps: Default::default(), is_in_reach: false }
    }

    /// The mover's final margin, if it is proven already.
    pub fn recall(&self, game: &SowingGame) -> Option<i32> {
        let mover = game.board().turn()?;
        let board = Board::of(game, mover);
        let (least, most) = self.searcher.known(board, board.stones());
        (least == most).then(|| game.board().margin(mover) - board.stones() + 2 * least)
    }

    fn margin(&self, share: i32) -> i32 {
        self.base + 2 * share
    }

    /// The smallest share that ends the game at least `margin` ahead.
    fn share_for(&self, margin: i32) -> i32 {
        (margin - self.base + 1).div_euclid(2)
    }

    /// Takes what the book proves: its move keeps the outcome, and no move improves on it.
    fn trust(&self, Entry { pit, outcome }: Entry, inquiry: &mut Inquiry) {
        for one in &mut inquiry.moves {
            if one.pit == pit {
                one.least = one.least.max(self.margin(self.share_for(outcome)));
            }
            if outcome == 0 {
                one.most = one.most.min(0);
            }
        }
        inquiry.by_the_book = Some(pit);
        inquiry.sort();
    }
}

impl Search for MancalaSearch {
    fn open(&mut self, game: &SowingGame, goal: Goal) -> Inquiry {
        if self.has_book {
            book::teach_openings(&mut self.searcher);
        }
        self.searcher.table.grow_older();
        let mover = game.board().turn().unwrap_or(Side::South);
        let board = Board::of(game, mover);
        let stones = board.stones();
        self.base = game.board().margin(mover) - stones;
        self.is_in_reach = self.searcher.meter.nodes_left() >= cost_of_proof(stones);

        let mut moves = Vec::new();
        for pit in Size::USUAL.pits().filter(|pit| stones_at(board.own, pit.index()) > 0) {
            let step = self.searcher.sower.play(board, stones, pit.index());
            let (least, most) = step.shares(self.searcher.known(step.board, step.left));
            let most = most.min(self.searcher.known(board, stones).1);
            let guess = self.base * STONE + self.searcher.at_first_sight(&step);
            moves.push(Candidate {
                pit,
                least: self.margin(least),
                most: self.margin(most),
                guess,
            });
            self.steps[pit.index()] = step;
        }
        let mut inquiry = Inquiry::new(game, goal, 0, moves);
        if self.has_book
            && let Some(entry) = book::look_up(self.searcher.sower.rules, game)
        {
            self.trust(entry, &mut inquiry);
        }
        inquiry
    }

    fn meter(&mut self) -> &mut Meter {
        &mut self.searcher.meter
    }

    fn look(&mut self, pit: Pit, depth: u32, alpha: i32, beta: i32) -> i32 {
        let step = self.steps[pit.index()];
        let base = self.base * STONE;
        // The rest of an extra turn comes before the turns that are counted.
        let depth = depth as i32 + i32::from(step.again && !self.searcher.sower.avalanche);
        base + self.searcher.guess(&step, depth, alpha - base, beta - base)
    }

    fn prove(&mut self, inquiry: &mut Inquiry, looked: u64) -> bool {
        self.searcher.meter.allow(match inquiry.depth {
            _ if !self.is_in_reach => looked / 8,
            // By now the order of the moves is good, and more look-ahead adds little.
            8.. => looked.saturating_mul(16),
            _ => looked * 2,
        });
        inquiry.ask(|pit, margin| {
            let step = self.steps[pit.index()];
            let need = step.next_need(self.share_for(margin));
            let next = self.searcher.test(step.board, need)?;
            Some(self.margin(step.share(next)))
        });
        true
    }
}
