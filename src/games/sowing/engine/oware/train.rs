//! Fits the evaluation to self-play, which runs down into the table of endings.

use super::board::Board;
use super::endings::Endings;
use super::evaluation::{Evaluation, INPUTS, inputs};
use super::order::{Moves, Step};
use super::searcher::Searcher;
use crate::games::sowing::engine::inquiry::{INFINITE, STONE};
use crate::games::sowing::engine::network::fit::{Lesson, Report, fit};
use crate::games::sowing::engine::row::ONES;
use crate::games::sowing::engine::table::Table;
use crate::random::{Random, Seeded};

const PLAYERS: usize = 2;
const TABLE_BYTES: usize = 8 << 20;
const ENDING_STONES: i32 = 15;
/// A game stops here: smaller boards are soon looked up.
const FEWEST: i32 = 9;
/// The moves that the players look past their own.
const DEPTH: i32 = 5;
/// How much of what was learnt after a best move counts for the board before it.
const HINDSIGHT: f32 = 0.75;

/// Returns the weights.
pub fn train(rounds: usize, lessons_a_round: usize, report: Report) -> Vec<u8> {
    let player = |_| Searcher::new(0, Endings::bytes_for(ENDING_STONES));
    let mut players: [Searcher; PLAYERS] = std::array::from_fn(player);
    let gather = |searcher: &mut Searcher, weights: &[u8], random: &mut Seeded| {
        while searcher.endings.grow(ENDING_STONES) {}
        searcher.evaluation = Evaluation::new(weights);
        searcher.table = Table::new(TABLE_BYTES);
        // The network knows no homes, so no home ends these games.
        searcher.enough = i32::from(u8::MAX);
        let mut lessons = Vec::new();
        while lessons.len() < lessons_a_round / PLAYERS {
            lessons.extend(game(searcher, random));
        }
        lessons
    };
    fit(INPUTS, 1, rounds, &mut players, gather, report)
}

/// The move that looks best, and its score.
fn best(searcher: &mut Searcher, board: Board, steps: &[Step]) -> (Step, i32) {
    let mut best = (steps[0], -INFINITE);
    for &step in steps {
        let score = -searcher.guess(step.next, DEPTH, -INFINITE, -best.1);
        if score > best.1 {
            best = (step, score);
        }
    }
    let known = searcher.endings.estimate(board, board.stones());
    (best.0, known.map_or(best.1, |score| score + board.lead() * STONE))
}

fn game(searcher: &mut Searcher, random: &mut Seeded) -> Vec<Lesson> {
    let mut board = Board { mine: 4 * ONES, theirs: 4 * ONES };
    // A search meets boards after poor moves far more often than a game does.
    let slips_in_fifty = 1 + random.below(12);
    // Each board's lesson, and what its move took if the next board says more of its worth.
    let mut moves: Vec<(Lesson, Option<i32>)> = Vec::new();
    searcher.path.clear();
    while board.stones() >= FEWEST && !searcher.ends_at(board) {
        searcher.path.push(board);
        let steps: Vec<Step> = Moves::new(searcher, board, usize::MAX).collect();
        let (best, score) = best(searcher, board, &steps);
        let slips = moves.len() < 6 || random.below(50) < slips_in_fifty;
        let step = if slips { steps[random.below(steps.len())] } else { best };
        let stones = score as f32 / STONE as f32 - board.lead() as f32;
        let is_telling = step.pit == best.pit && board.stones() > ENDING_STONES;
        let taken = is_telling.then(|| board.stones() - step.next.stones());
        moves.push((Lesson { on: inputs(board), head: 0, stones }, taken));
        board = step.next;
        // Small boards are many and alike, and matter least.
        if board.stones() <= ENDING_STONES && random.below(12) == 0 {
            break;
        }
    }
    for index in (1..moves.len()).rev() {
        let next = moves[index].0.stones;
        if let (lesson, Some(taken)) = &mut moves[index - 1] {
            lesson.stones += HINDSIGHT * (*taken as f32 - next - lesson.stones);
        }
    }
    moves.into_iter().map(|(lesson, _)| lesson).collect()
}
