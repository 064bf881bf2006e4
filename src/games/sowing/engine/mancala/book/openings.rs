//! The exact value of every position in the first turn of each player, and at the end of those.

use super::Node;
use crate::games::sowing::engine::mancala::board::{Board, Sower};
use crate::games::sowing::engine::mancala::searcher::Searcher;
use crate::games::sowing::engine::row::stones_at;

/// A line an opening: the rules, the stones a pit, and the mover's share of each of its
/// [`boards`]. The `book` tool writes it.
const OPENINGS: &str = include_str!("openings.txt");
const TURNS: u32 = 2;

/// Each board comes after all those that follow from it.
pub fn boards(sower: &Sower, stones: u8) -> Vec<Board> {
    fn gather(board: Board, turns: u32, sower: &Sower, boards: &mut Vec<Board>) {
        for pit in (0..6).filter(|&pit| turns > 0 && stones_at(board.own, pit) > 0) {
            let step = sower.play(board, board.stones(), pit);
            gather(step.board, turns - u32::from(!step.again), sower, boards);
        }
        boards.push(board);
    }
    let mut boards = Vec::new();
    gather(Node::opening(stones).board, TURNS, sower, &mut boards);
    boards
}

/// The boards that are listed for the sower's rules, each with the mover's share.
pub fn shares(sower: &Sower) -> Vec<(Board, i32)> {
    let mut shares = Vec::new();
    for line in OPENINGS.lines() {
        let mut words = line.split(' ');
        if words.next() == Some(sower.rules.into_str()) {
            let mut numbers = words.map_while(|word| word.parse::<u8>().ok());
            let stones = numbers.next().unwrap_or(0);
            shares.extend(boards(sower, stones).into_iter().zip(numbers.map(i32::from)));
        }
    }
    shares
}

pub fn teach_openings(searcher: &mut Searcher) {
    for (board, share) in shares(&searcher.sower) {
        searcher.learn(board, share);
    }
}
