//! A guess at the final margin, from the board alone.

use super::board::Board;
use crate::games::sowing::engine::inquiry::STONE;

/// What each pit promises its owner, by the stones in it. The last column serves for larger heaps.
///
/// A least-squares fit to the engine's games against itself. It favours stones that can move without
/// leaving the row, and heaps that go round the board once and end in the other row.
#[rustfmt::skip]
static PROMISE: [[i8; 24]; 6] = [
    [0, 17, 30, 56, 56, 46, 45, 45, 41, 37, 30, 28, 29, 33, 46, 62, 73, 80, 97, 92, 92, 101, 106, 8],
    [0, 18, 33, 47, 46, 40, 39, 36, 31, 26, 24, 27, 43, 52, 67, 76, 86, 105, 100, 101, 100, 66, 0, 15],
    [0, 17, 30, 39, 33, 34, 28, 23, 18, 13, 15, 26, 39, 56, 70, 96, 111, 120, 124, 106, 63, -8, -4, 6],
    [0, 14, 24, 30, 27, 26, 17, 9, 5, 4, 12, 26, 40, 56, 73, 92, 101, 104, 93, 18, -14, -17, -12, 6],
    [0, 13, 19, 28, 17, 19, 16, 12, 8, 17, 26, 39, 56, 73, 85, 87, 85, 60, -8, -28, -22, -18, 2, 26],
    [0, 13, 19, 16, 9, 8, 7, 6, 15, 32, 48, 64, 80, 93, 100, 96, 87, -21, -37, -31, -14, -1, 19, 64],
];

/// The mover's score.
pub fn evaluate(board: Board) -> i32 {
    let (mut score, Board { mut mine, mut theirs }) = (board.lead() * STONE, board);
    for promise in &PROMISE {
        score += i32::from(promise[(mine as u8).min(23) as usize]);
        score -= i32::from(promise[(theirs as u8).min(23) as usize]);
        (mine, theirs) = (mine >> 8, theirs >> 8);
    }
    score
}
