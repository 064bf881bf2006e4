//! The legal moves, the most promising first.

use super::board::Board;
use super::searcher::Searcher;

#[derive(Clone, Copy, Default)]
pub struct Step {
    pub pit: usize,
    pub next: Board,
    /// Its score with no look-ahead.
    pub sight: i32,
}

/// The moves not yet tried.
pub struct Moves {
    steps: [Step; 6],
    count: usize,
    first: usize,
}

impl Moves {
    /// The pit `first` leads, and the others follow by how the board looks after them.
    pub fn new(searcher: &Searcher, board: Board, first: usize) -> Self {
        let mut moves = Self { steps: Default::default(), count: 0, first };
        for pit in 0..6 {
            if let Some(next) = board.after(pit) {
                moves.steps[moves.count] =
                    Step { pit, next, sight: -searcher.at_first_sight(next) };
                moves.count += 1;
            }
        }
        moves
    }
}

impl Iterator for Moves {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        self.count = self.count.checked_sub(1)?;
        let promise = |step: &Step| if step.pit == self.first { i32::MAX } else { step.sight };
        let mut best = self.count;
        for index in 0..self.count {
            if promise(&self.steps[index]) > promise(&self.steps[best]) {
                best = index;
            }
        }
        self.steps.swap(best, self.count);
        Some(self.steps[self.count])
    }
}
