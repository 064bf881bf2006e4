//! Exact answers about boards with few stones. The table speeds them up and cannot change them.

use super::board::{Board, stones};

const TABLE_BITS: u32 = 16;
/// In place of a number of moves: as many as the game lasts.
pub const ANY: u8 = 15;

/// What South is known to be able to bring home from a board.
#[derive(Clone, Copy, Default)]
struct Entry {
    key: u64,
    at_least: i8,
    at_most: i8,
}

pub struct Endgame {
    table: Vec<Entry>,
}

impl Endgame {
    pub fn new() -> Self {
        Self { table: vec![Entry::default(); 1 << TABLE_BITS] }
    }

    /// Whether South can bring `need` more stones home against any defence, with at most `moves`
    /// moves of their own. An extra turn is a move.
    pub fn takes(&mut self, board: Board, need: i32, moves: u8) -> bool {
        let in_pits = board.in_pits();
        if need <= 0 || need > in_pits || moves == 0 {
            return need <= 0;
        }
        // The rows interleave, four bits a pit, so a board must hold fewer than 16 stones.
        let key =
            (board.south | board.north << 4) << 5 | (moves as u64) << 1 | board.south_moves as u64;
        let place = (key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - TABLE_BITS)) as usize;
        let mut entry = self.table[place];
        if entry.key != key {
            entry = Entry { key, at_least: 0, at_most: in_pits as i8 };
        } else if need <= entry.at_least as i32 || need > entry.at_most as i32 {
            return need <= entry.at_least as i32;
        }
        let takes = self.search(board, need, moves);
        if takes {
            entry.at_least = need as i8;
        } else {
            entry.at_most = need as i8 - 1;
        }
        self.table[place] = entry;
        takes
    }

    /// Tries the extra turns first, then the other pits from the home backwards.
    #[inline(always)]
    fn search(&mut self, board: Board, need: i32, moves: u8) -> bool {
        let moves = moves - (board.south_moves && moves != ANY) as u8;
        let (row, mut step) = (board.movers_row(), 12);
        while step > 0 {
            step -= 1;
            let (pit, extra_turns) = (step % 6, step >= 6);
            let lifted = stones(row, pit);
            if lifted > 0 && (pit + lifted == 6) == extra_turns {
                let (next, gain) = board.after(pit);
                if self.takes(next, need - gain, moves) == board.south_moves {
                    return board.south_moves;
                }
            }
        }
        !board.south_moves
    }

    /// The most that South can be sure of within `moves`, given that it is at least `known`.
    pub fn most(&mut self, board: Board, mut known: i32, moves: u8) -> i32 {
        while self.takes(board, known + 1, moves) {
            known += 1;
        }
        known
    }
}
