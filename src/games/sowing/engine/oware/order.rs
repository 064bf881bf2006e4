//! The legal moves, the most promising first.

use super::board::Board;
use super::evaluation::evaluate;

/// The moves not yet tried.
pub struct Moves {
    boards: [Board; 6],
    /// 0 for a move that is illegal, or was tried.
    ranks: [i32; 6],
}

impl Moves {
    /// The pit `first` leads, and the others follow by how the board looks after them.
    pub fn new(board: Board, first: usize) -> Self {
        let mut moves = Self { boards: [board; 6], ranks: [0; 6] };
        for pit in 0..6 {
            if let Some(next) = board.after(pit) {
                moves.boards[pit] = next;
                moves.ranks[pit] = if pit == first { i32::MAX } else { (1 << 16) - evaluate(next) };
            }
        }
        moves
    }
}

impl Iterator for Moves {
    type Item = (usize, Board);

    fn next(&mut self) -> Option<Self::Item> {
        let mut best = 0;
        for pit in 1..6 {
            if self.ranks[pit] >= self.ranks[best] {
                best = pit;
            }
        }
        (std::mem::take(&mut self.ranks[best]) > 0).then_some((best, self.boards[best]))
    }
}
