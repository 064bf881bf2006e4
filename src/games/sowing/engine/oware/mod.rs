//! The fast search for Oware: one part estimates, and one proves.

mod board;
mod endings;
mod evaluation;
mod guess;
mod order;
mod proof;
mod searcher;
#[cfg(test)]
mod tests;
#[cfg(feature = "tools")]
pub mod train;

use super::Memory;
use super::inquiry::{Candidate, Goal, INFINITE, Inquiry, STONE, Search};
use super::meter::{BRIEF_NODES, Meter};
use crate::rules::sowing::{Pit, Size, SowingGame};
use crate::search::memory::{available, limit};
use board::Board;
use endings::{Endings, NODES_A_PIECE};
use searcher::Searcher;

/// In play, a sure win comes before any hope of a wider one, and any hope before a sure loss.
const PRIZE: i32 = 200 * STONE;
/// With no more stones in the pits than this, proofs get as many nodes as estimates.
const FEW_STONES: i32 = 8;
/// The most moves that a proof looks ahead. It bounds the stack.
const FARTHEST: i32 = 500;

/// With up to this many stones more than the endings can hold, a game is near enough to want them.
const NEAR_ENDING: i32 = 14;

/// The bytes for the notes and for the endings, as far as there is memory for them.
fn limits(memory: Memory) -> (usize, usize) {
    let (notes, stones) = match memory {
        Memory::Page => (32 << 20, 12),
        #[cfg(not(target_arch = "wasm32"))]
        Memory::Host => (256 << 20, 16),
        #[cfg(any(test, feature = "tools"))]
        Memory::Custom { megabytes, endgame } => (megabytes << 20, endgame),
    };
    let usual = notes + Endings::bytes_for(stones);
    match available(limit().unwrap_or(usual)) {
        bytes if bytes == usual => (notes, usual - notes),
        bytes => (bytes / 4, bytes - bytes / 4),
    }
}

pub struct OwareSearch {
    searcher: Searcher,
    /// The board that was opened.
    board: Board,
    /// How many moves ahead its next proofs look.
    reach: i32,
}

impl OwareSearch {
    pub fn new(memory: Memory) -> Self {
        let (notes, endings) = limits(memory);
        Self { searcher: Searcher::new(notes, endings), board: Board::default(), reach: 1 }
    }

    /// Builds the whole table of endings now, ahead of many searches.
    #[cfg(any(test, feature = "tools"))]
    pub fn build_endings(&mut self) {
        while self.searcher.endings.grow(i32::MAX) {}
    }

    /// Forgets all but that table.
    #[cfg(any(test, feature = "tools"))]
    pub fn forget(&mut self) {
        self.searcher.table.clear();
    }

    /// Adds to the table of endings, for as long as suits a look-ahead that took `looked` nodes.
    fn grow_endings(&mut self, looked: u64) {
        let Searcher { endings, meter, .. } = &mut self.searcher;
        let stones = self.board.stones();
        meter.allow(match stones - endings.most {
            _ if meter.nodes_left() <= 2 * BRIEF_NODES => 0,
            ..=0 => looked.saturating_mul(32),
            1..=NEAR_ENDING => looked / 2,
            _ => 0,
        });
        while !meter.stopped && endings.grow(stones) {
            meter.nodes += NODES_A_PIECE;
            meter.check();
        }
    }

    /// What the table of endings proves of a move's margin.
    fn range(&self, pit: Pit) -> Option<(i32, i32)> {
        let (least, most) = self.searcher.bounds(self.board.after(pit.index())?);
        Some((-most, -least))
    }

    /// Narrows a move's range as far as the reach allows, unless it cannot beat `floor`.
    fn narrow(&mut self, one: &mut Candidate, floor: i32) {
        let Some(next) = self.board.after(one.pit.index()) else { return };
        while one.most > one.least.max(floor) {
            let beaten = one.least.max(floor);
            if self.searcher.reaches(next, self.reach, -beaten, false) {
                break;
            }
            one.least = beaten + 2;
        }
        while one.most > one.least.max(floor)
            && self.searcher.reaches(next, self.reach, 2 - one.most, true)
        {
            one.most -= 2;
        }
    }
}

impl Search for OwareSearch {
    fn open(&mut self, game: &SowingGame, goal: Goal) -> Inquiry {
        let prize = if goal == Goal::Play { PRIZE } else { 0 };
        self.searcher.start(game, prize);
        self.board = Board::of(&game.board());
        self.reach = 1;
        let candidate = |pit: Pit| {
            let next = self.board.after(pit.index())?;
            let (least, most) = self.range(pit)?;
            Some(Candidate { pit, least, most, guess: -self.searcher.at_first_sight(next) })
        };
        Inquiry::new(game, goal, prize, Size::USUAL.pits().filter_map(candidate).collect())
    }

    fn meter(&mut self) -> &mut Meter {
        &mut self.searcher.meter
    }

    fn look(&mut self, pit: Pit, depth: u32, alpha: i32, beta: i32) -> i32 {
        let next = self.board.after(pit.index());
        next.map_or(-INFINITE, |next| -self.searcher.guess(next, depth as i32, -beta, -alpha))
    }

    /// Play can circle for longer than any proof can follow, so no one question is waited for: each
    /// range is narrowed as far as a growing reach allows.
    fn prove(&mut self, inquiry: &mut Inquiry, looked: u64) -> bool {
        self.grow_endings(looked);
        for one in &mut inquiry.moves {
            let (least, most) = self.range(one.pit).unwrap_or((one.least, one.most));
            (one.least, one.most) = (one.least.max(least), one.most.min(most));
        }
        self.searcher.meter.allow(match inquiry.goal {
            _ if self.board.stones() <= FEW_STONES => looked,
            Goal::Play => looked / 16,
            Goal::EveryMove => looked / 2,
            _ => looked,
        });
        while self.reach < FARTHEST && !self.searcher.meter.stopped {
            for index in 0..inquiry.moves.len() {
                let floor =
                    if inquiry.goal == Goal::EveryMove { -INFINITE } else { inquiry.range().0 };
                self.narrow(&mut inquiry.moves[index], floor);
            }
            if !self.searcher.meter.stopped {
                self.reach += 1 + self.reach / 8;
            }
        }
        inquiry.sort();
        self.reach < FARTHEST
    }
}
