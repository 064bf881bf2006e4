//! Boards like those inside a proof, with the cost of proving each move.

use crate::games::sowing::engine::Memory;
use crate::games::sowing::engine::mancala::board::{Board, Step};
use crate::games::sowing::engine::mancala::order::{self, ACTIVE, Order};
use crate::games::sowing::engine::mancala::searcher::Searcher;
use crate::games::sowing::engine::row::stones_at;
use crate::random::{Random, Seeded};
use crate::rules::sowing::Preset;

#[derive(Clone, Copy)]
pub struct Lesson {
    pub inputs: [u16; ACTIVE],
    pub legal: [bool; 6],
    /// How much each move deserves to be first. They add up to one.
    pub target: [f32; 6],
}

const ENDGAME: i32 = 10;
/// A move whose proof is this many times the shortest is as bad as one that fails.
const PATIENCE: u64 = 3;

pub fn gather(weights: &[u8], count: usize, random: &mut Seeded) -> Vec<Lesson> {
    let mut lessons = Vec::new();
    let parts = [
        (Preset::Printed, 6),
        (Preset::Kalah, 5),
        (Preset::EmptyCapture, 4),
        (Preset::Avalanche, 1),
    ];
    for (rules, sixteenths) in parts {
        let mut searcher = Searcher::new(rules, Memory::Custom { megabytes: 0, endgame: ENDGAME });
        searcher.order = Order::new(weights);
        searcher.build_endgame();
        let enough = lessons.len() + count * sixteenths / 16;
        while lessons.len() < enough {
            let board = board(&searcher, random);
            lessons.extend(lesson(&mut searcher, board, 16 << random.below(7)));
        }
    }
    lessons
}

fn steps(searcher: &Searcher, board: Board) -> [Option<Step>; 6] {
    let step = |pit| searcher.sower.play(board, board.stones(), pit);
    std::array::from_fn(|pit| (stones_at(board.own, pit) > 0).then(|| step(pit)))
}

fn inputs(searcher: &Searcher, board: Board, need: i32) -> [u16; ACTIVE] {
    let gains = steps(searcher, board).map(|step| step.map_or(0, |step| step.gain as u64));
    let gains = gains.iter().rev().fold(0, |word, gain| word << 8 | gain);
    order::inputs(searcher.sower.rules, board, gains, board.stones(), need)
}

/// In a proof one side plays its first choice, and the other tries everything.
fn board(searcher: &Searcher, random: &mut Seeded) -> Board {
    loop {
        let row = random.pick(&[3, 4, 4, 4, 4, 5]).unwrap_or(4) * 0x0101_0101_0101;
        let (mut board, mut proving) = (Board { own: row, other: row }, random.below(2) == 0);
        let mut seen = Vec::new();
        while board.stones() > ENDGAME + 2 {
            let moves = steps(searcher, board);
            let legal: Vec<usize> = (0..6).filter(|&pit| moves[pit].is_some()).collect();
            let mut pit = random.pick(&legal);
            if proving {
                seen.push(board);
                let scores = searcher.order.scores(&inputs(searcher, board, board.stones() / 2));
                if random.below(8) > 0 {
                    pit = legal.into_iter().max_by_key(|&pit| order::score(scores, pit));
                }
            }
            let Some(step) = pit.and_then(|pit| moves[pit]) else { break };
            (board, proving) = (step.board, proving == step.again);
        }
        if let Some(board) = random.pick(&seen) {
            return board;
        }
    }
}

/// Asks for the largest share that about `nodes` can prove, and times each move's proof of it.
fn lesson(searcher: &mut Searcher, board: Board, nodes: u64) -> Option<Lesson> {
    searcher.table.clear();
    searcher.meter.allow(nodes);
    let (mut need, started) = (0, searcher.meter.nodes);
    while let Some(share) = searcher.test(board, need + 1).filter(|&share| share > need) {
        need = share;
    }
    let moves = steps(searcher, board);
    if moves.iter().flatten().any(|step| step.gain >= need) {
        return None;
    }
    let inputs = inputs(searcher, board, need);
    let scores = searcher.order.scores(&inputs);
    let mut pits = [0, 1, 2, 3, 4, 5];
    pits.sort_by_key(|&pit| -order::score(scores, pit));
    let mut shortest = searcher.meter.nodes - started;
    let mut target = [0.0; 6];
    for pit in pits {
        let Some(step) = moves[pit] else { continue };
        searcher.table.clear();
        searcher.meter.allow(shortest * PATIENCE + 4);
        let started = searcher.meter.nodes;
        let next = searcher.test(step.board, step.next_need(need));
        if next.is_some_and(|next| step.share(next) >= need) {
            let cost = searcher.meter.nodes - started;
            shortest = shortest.min(cost);
            target[pit] = (cost as f32 + 2.0).powi(-3);
        }
    }
    let total: f32 = target.iter().sum();
    let legal = moves.map(|step| step.is_some());
    (total > 0.0).then(|| Lesson { inputs, legal, target: target.map(|part| part / total) })
}
