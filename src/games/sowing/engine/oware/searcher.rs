//! What the two searches share: the line being looked at, the table and the budget.

use super::board::{Board, home};
use crate::games::sowing::engine::inquiry::STONE;
use crate::games::sowing::engine::meter::Meter;
use crate::games::sowing::engine::table::Table;
use crate::rules::sowing::{SowingGame, enough};
use crate::search::Budget;

pub struct Searcher {
    pub table: Table,
    pub meter: Meter,
    /// The boards before the one being searched, the game's own included, the latest last.
    pub path: Vec<Board>,
    /// What a won game scores beyond its margin.
    pub prize: i32,
    /// How often a proof has met a line that it could not follow to the end.
    pub doubts: u64,
    /// What a home must hold to end the game.
    enough: i32,
}

impl Searcher {
    pub fn new(table_bytes: usize) -> Self {
        let (table, meter) = (Table::new(table_bytes), Meter::new(Budget::Unlimited));
        Self { table, meter, path: Vec::new(), prize: 0, doubts: 0, enough: 0 }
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
