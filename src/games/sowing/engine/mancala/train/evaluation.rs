//! Fits the evaluation to self-play, with each board's value as well as it can be told.

use crate::games::sowing::engine::Memory;
use crate::games::sowing::engine::mancala::board::{Board, Step};
use crate::games::sowing::engine::mancala::evaluation::{
    Evaluation, FITTED, INPUTS, STONE, glance, inputs,
};
use crate::games::sowing::engine::mancala::searcher::Searcher;
use crate::games::sowing::engine::network::fit::{Lesson, Report, fit};
use crate::games::sowing::engine::row::stones_at;
use crate::random::{Random, Seeded};

#[derive(Clone, Copy)]
struct Judged {
    board: Board,
    /// The mover's share, in stones.
    share: f32,
}

const ENDGAME: i32 = 22;
/// The stones a pit, as often as each is to be played.
const STARTS: [u64; 16] = [3, 4, 4, 4, 4, 4, 4, 5, 5, 6, 6, 6, 7, 8, 9, 10];
/// The turns that the players look past a move.
const DEPTH: i32 = 3;
/// A board with at most this many stones more than the endgame table holds is proven.
const PROVEN: i32 = 4;
/// A game stops here: smaller boards are looked up long before the network is asked.
const FEWEST: i32 = 10;
/// How much of what was learnt after a best move counts for the board before it.
const HINDSIGHT: f32 = 0.6;

/// Returns the weights.
pub fn train(rounds: usize, lessons_a_round: usize, report: Report) -> Vec<u8> {
    let memory = Memory::Custom { megabytes: 32, endgame: ENDGAME };
    let mut searchers = FITTED.map(|rules| Searcher::new(rules, memory));
    let gather = |searcher: &mut Searcher, weights: &[u8], random: &mut Seeded| {
        let rules = searcher.sower.rules;
        let head = FITTED.iter().position(|&one| one == rules).expect("fitted");
        let lesson = |Judged { board, share }| {
            let thumb = glance(board, board.stones()) as f32 / STONE as f32;
            Lesson { on: inputs(board), head, stones: share - thumb }
        };
        searcher.evaluation = Evaluation::new(rules, weights);
        searcher.build_endgame();
        searcher.notes.clear();
        let mut lessons = Vec::new();
        while lessons.len() < lessons_a_round / FITTED.len() {
            lessons.extend(game(searcher, random).into_iter().map(lesson));
        }
        lessons
    };
    fit(INPUTS, FITTED.len(), rounds, &mut searchers, gather, report)
}

fn exact(searcher: &mut Searcher, board: Board, guess: i32) -> i32 {
    let (mut least, mut most) = searcher.known(board, board.stones());
    while least < most {
        let need = guess.clamp(least + 1, most);
        let bound = searcher.test(board, need).expect("no budget");
        *if bound >= need { &mut least } else { &mut most } = bound;
    }
    least
}

/// The move that looks best, and its score.
fn best(searcher: &mut Searcher, steps: &mut [Step]) -> (Step, i32) {
    steps.sort_by_cached_key(|step| -searcher.at_first_sight(step));
    let first = searcher.at_first_sight(&steps[0]);
    let depth = |step: &Step| DEPTH + i32::from(step.again);
    let mut best = (steps[0], searcher.guess_near(&steps[0], depth(&steps[0]), first));
    for step in &steps[1..] {
        if searcher.guess(step, depth(step), best.1, best.1 + 1) > best.1 {
            let score = searcher.guess_near(step, depth(step), best.1);
            best = if score > best.1 { (*step, score) } else { best };
        }
    }
    best
}

fn game(searcher: &mut Searcher, random: &mut Seeded) -> Vec<Judged> {
    let row = STARTS[random.below(STARTS.len())] * 0x0101_0101_0101;
    let mut board = Board { own: row, other: row };
    // A search meets boards after poor moves far more often than a game does.
    let slips_in_ten = 1 + random.below(7);
    let mut moves = Vec::new();
    while board.stones() >= FEWEST {
        let stones = board.stones();
        let pits = (0..6).filter(|&pit| stones_at(board.own, pit) > 0);
        let mut steps: Vec<_> = pits.map(|pit| searcher.sower.play(board, stones, pit)).collect();
        let is_proven = stones <= searcher.endgame.stones + PROVEN;
        let (best, mut score) = best(searcher, &mut steps);
        if is_proven {
            score = exact(searcher, board, score / STONE) * STONE;
        }
        let slips = moves.len() < 4 || random.below(10) < slips_in_ten;
        let step = if slips { steps[random.below(steps.len())] } else { best };
        let lesson = Judged { board, share: score as f32 / STONE as f32 };
        moves.push((lesson, Some(step).filter(|&step| step == best && !is_proven)));
        board = step.board;
    }
    for index in (1..moves.len()).rev() {
        let next = moves[index].0.share;
        if let (lesson, Some(step)) = &mut moves[index - 1] {
            let later = step.gain as f32 + if step.again { next } else { step.left as f32 - next };
            lesson.share += HINDSIGHT * (later - lesson.share);
        }
    }
    // Small boards are many and alike, and matter least.
    let is_kept = |lesson: &Judged| lesson.board.stones() > 16 || random.below(3) == 0;
    moves.into_iter().map(|(lesson, _)| lesson).filter(is_kept).collect()
}
