//! What the two searches share: the line being looked at, the tables and the budget.

use super::board::{Board, home};
use super::endings::Endings;
use super::evaluation::{Evaluation, WEIGHTS};
use crate::games::sowing::engine::inquiry::STONE;
use crate::games::sowing::engine::meter::Meter;
use crate::games::sowing::engine::table::Table;
use crate::rules::sowing::{SowingGame, enough};
use crate::search::Budget;

pub struct Searcher {
    pub table: Table,
    pub endings: Endings,
    pub evaluation: Evaluation,
    pub meter: Meter,
    /// The boards before the one being searched, the game's own included, the latest last.
    pub path: Vec<Board>,
    /// What a won game scores beyond its margin.
    pub prize: i32,
    /// How often a proof has met a line that it could not follow to the end.
    pub doubts: u64,
    /// What a home must hold to end the game.
    pub enough: i32,
}

impl Searcher {
    pub fn new(table_bytes: usize, ending_bytes: usize) -> Self {
        Self {
            table: Table::new(table_bytes),
            endings: Endings::new(ending_bytes),
            evaluation: Evaluation::new(WEIGHTS),
            meter: Meter::new(Budget::Unlimited),
            path: Vec::new(),
            prize: 0,
            doubts: 0,
            enough: 0,
        }
    }

    /// Gets ready to search the boards that follow the game's.
    pub fn start(&mut self, game: &SowingGame, prize: i32) {
        self.path = vec![Board::of(&game.board())];
        self.path.extend(game.earlier().map(Board::of));
        self.path.reverse();
        self.prize = prize;
        self.enough = enough(game.board().total()).into();
    }

    pub fn tick(&mut self) {
        if self.meter.tick() {
            self.meter.check();
        }
    }

    /// The score of a game that ends with this margin.
    pub fn score(&self, margin: i32) -> i32 {
        margin * STONE + margin.signum() * self.prize
    }

    /// The mover's score with no look-ahead.
    pub fn at_first_sight(&self, board: Board) -> i32 {
        let stones = board.stones();
        let known = self.endings.estimate(board, stones);
        board.lead() * STONE + known.unwrap_or_else(|| self.evaluation.score(board, stones))
    }

    /// What the table of endings proves of the mover's margin, as the path reaches this board.
    pub fn bounds(&self, board: Board) -> (i32, i32) {
        if self.ends_at(board) {
            return (board.swept(), board.swept());
        }
        let is_older = |before: &Board| before.stones() != board.stones();
        let since = self.path.iter().rposition(is_older).map_or(0, |capture| capture + 1);
        self.endings.bounds(board, &self.path[since..], self.enough)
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
        board.is_over(self.enough)
    }
}
