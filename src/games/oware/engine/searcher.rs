//! What the two searches share: the line being looked at, the table and the budget.

use super::board::{Board, home};
use super::evaluation::STONE;
use super::table::{Slot, Table};
use crate::rules::oware::Oware;
use crate::rules::pits::OnBoard;
use crate::search::Budget;

/// The nodes between two looks at the budget.
const STRETCH: u64 = 256;

pub struct Searcher<'a> {
    pub table: Table<'a>,
    /// The boards before the one being searched, the game's own included, the latest last.
    pub path: Vec<Board>,
    /// What a won game scores beyond its margin.
    pub prize: i32,
    /// How often a proof has met a line that it could not follow to the end.
    pub doubts: u64,
    pub nodes: u64,
    /// Set when the search must unwind. What it returns then means nothing.
    pub stopped: bool,
    budget: Budget,
}

impl<'a> Searcher<'a> {
    /// Ready to search the boards that follow the game's.
    pub fn new(game: &Oware, slots: &'a mut [Slot], prize: i32, budget: Budget) -> Self {
        let mut path = vec![Board::of(game.board())];
        for board in game.earlier() {
            path.push(Board::of(board));
        }
        path.reverse();
        let stopped = budget.is_spent(0);
        Self { table: Table(slots), path, prize, doubts: 0, nodes: 0, stopped, budget }
    }

    pub fn tick(&mut self) {
        self.nodes += 1;
        if self.nodes.is_multiple_of(STRETCH) {
            self.stopped |= self.budget.is_spent(self.nodes);
        }
    }

    /// The score of a game that ends with this margin.
    pub fn score(&self, margin: i32) -> i32 {
        margin * STONE + margin.signum() * self.prize
    }

    /// Whether the move to this board was a capture, so that it has no history.
    pub fn is_fresh(&self, board: Board) -> bool {
        self.path.last().is_none_or(|before| home(before.mine) != home(board.theirs))
    }

    /// Whether the game ends as the path reaches this board.
    pub fn ends_at(&self, board: Board) -> bool {
        let mut before = &self.path[..];
        // Every other board has the same mover, and none from before a capture has these homes.
        while let [ref rest @ .., earlier, _] = *before {
            before = rest;
            if earlier == board {
                return true;
            }
            if home(earlier.mine + earlier.theirs) != home(board.mine + board.theirs) {
                break;
            }
        }
        board.is_over()
    }
}
