//! The daily Mancala position: the pits of a random game, with the homes set so that South needs
//! every stone that a short forced line brings.

use super::board::{Board, stones, sum};
use super::endgame::{ANY, Endgame};
use crate::random::{Random, Seeded};
use crate::rules::sowing::SowingGame;
use std::ops::RangeInclusive;

const STONES: i32 = 48;
const MAJORITY: i32 = 25;
/// The most moves that South needs, after the sharp ones, to bring a majority home.
pub const LAST_MOVES: u8 = 2;

pub struct Difficulty {
    /// How many moves in a row are the only ones that win, against the best defence.
    pub moves: u8,
    pub in_pits: RangeInclusive<i32>,
}

/// From Monday to Sunday: a longer line, or one as long among more stones.
pub const WEEK: [Difficulty; 7] = [
    Difficulty { moves: 2, in_pits: 9..=10 },
    Difficulty { moves: 2, in_pits: 11..=13 },
    Difficulty { moves: 3, in_pits: 9..=10 },
    Difficulty { moves: 3, in_pits: 11..=12 },
    Difficulty { moves: 4, in_pits: 9..=10 },
    Difficulty { moves: 4, in_pits: 11..=12 },
    Difficulty { moves: 5, in_pits: 9..=11 },
];

/// Plays at random from the opening until South is to move with few enough stones in the pits.
fn natural(in_pits: &RangeInclusive<i32>, random: &mut Seeded) -> Option<Board> {
    let mut board = Board::OPENING;
    while board.in_pits() > *in_pits.end() || (!board.south_moves && board.in_pits() > 0) {
        let pit = random.below(6) as u32;
        if stones(board.movers_row(), pit) > 0 {
            board = board.after(pit).0;
        }
    }
    let lively = board.legal().count() >= 3 && sum(board.north) >= 3;
    (lively && in_pits.contains(&board.in_pits())).then_some(board)
}

/// The one move that takes `need` stones in the end, if South has a choice and only one does.
fn only_move(endgame: &mut Endgame, board: Board, need: i32) -> Option<u32> {
    let mut taking = board.legal().filter(|&pit| {
        let (next, gain) = board.after(pit);
        endgame.takes(next, need - gain, ANY)
    });
    taking.next().filter(|_| taking.next().is_none() && board.legal().count() > 1)
}

/// Whether each of South's next `moves` moves is the only one that wins, whichever of the best
/// defences North picks: those that leave South the fewest stones in the end.
fn is_sharp(endgame: &mut Endgame, board: Board, need: i32, moves: u8) -> bool {
    if need <= 0 || moves == 0 {
        return moves == 0;
    }
    if board.south_moves {
        return only_move(endgame, board, need).is_some_and(|key| {
            let (next, gain) = board.after(key);
            is_sharp(endgame, next, need - gain, moves - 1)
        });
    }
    let value = endgame.most(board, need, ANY);
    board.legal().all(|pit| {
        let (next, gain) = board.after(pit);
        endgame.takes(next, value + 1 - gain, ANY) || is_sharp(endgame, next, need - gain, moves)
    })
}

/// How many stones South must need for this board to be a puzzle of so many moves.
fn need(endgame: &mut Endgame, board: Board, moves: u8) -> Option<i32> {
    // A move that ends the game tempts no one, so it is not counted as greedy.
    let options = || board.legal().map(|pit| board.after(pit));
    let greediest = options().filter(|(next, _)| next.in_pits() > 0).map(|(_, gain)| gain).max()?;
    if options().all(|(_, gain)| gain >= greediest) {
        return None;
    }
    // A line that is sharp for a smaller need is sharp for the most that South can take, and
    // that is quicker to test.
    let most = endgame.most(board, 0, ANY);
    let gain = board.after(only_move(endgame, board, most)?).1;
    if gain >= greediest || !is_sharp(endgame, board, most, moves) {
        return None;
    }
    let need = endgame.most(board, 0, moves + LAST_MOVES);
    is_sharp(endgame, board, need, moves).then_some(need)
}

/// The first random board that makes a puzzle as hard as the day asks.
pub fn make(weekday: usize, random: &mut Seeded) -> SowingGame {
    let Difficulty { moves, in_pits } = &WEEK[weekday];
    let mut endgame = Endgame::new();
    loop {
        if let Some(board) = natural(in_pits, random)
            && let Some(need) = need(&mut endgame, board, *moves)
            && let home = MAJORITY - need
            && let Some(game) = board.game(home as u8, (STONES - board.in_pits() - home) as u8)
        {
            return game;
        }
    }
}
