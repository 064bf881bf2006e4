//! The fast search for Oware: one part estimates, and one proves.

mod board;
mod evaluation;
mod guess;
mod order;
mod proof;
mod searcher;
#[cfg(test)]
mod tests;

use super::inquiry::{Candidate, Goal, INFINITE, Inquiry, STONE, Search};
use super::meter::Meter;
use crate::rules::sowing::{Pit, Size, SowingGame};
use board::Board;
use evaluation::evaluate;
use searcher::Searcher;

/// In play, a sure win comes before any hope of a wider one, and any hope before a sure loss.
const PRIZE: i32 = 200 * STONE;
/// With no more stones in the pits than this, proofs get as many nodes as estimates.
const FEW_STONES: i32 = 8;
/// The most moves that a proof looks ahead. It bounds the stack.
const FARTHEST: i32 = 500;

pub struct OwareSearch {
    searcher: Searcher,
    /// The board that was opened.
    board: Board,
    /// How many moves ahead its next proofs look.
    reach: i32,
}

impl OwareSearch {
    pub fn new(table_bytes: usize) -> Self {
        Self { searcher: Searcher::new(table_bytes), board: Board::default(), reach: 1 }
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
            let is_over = self.searcher.ends_at(next);
            let (middle, open) =
                if is_over { (-next.swept(), 0) } else { (-next.lead(), next.stones()) };
            Some(Candidate {
                pit,
                least: middle - open,
                most: middle + open,
                guess: -evaluate(next),
            })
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
