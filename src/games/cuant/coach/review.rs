//! The best that a bag allowed, and the move that let it go.

use super::blame::{Blame, judge};
use crate::games::cuant::engine::{Solution, solve, solve_up_to};
use crate::rules::cuant::{CuAnt, Placement};
use crate::rules::{Game, Line};
use crate::search::Budget;
use serde::{Deserialize, Serialize};

/// How long the page gives a review.
pub const REVIEW_MILLIS: u32 = 7000;
/// The part of what is left of the budget that one search may take. Few need any of it.
const SHARE: f64 = 0.25;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Finding {
    /// Of the move after which the bag's best score was out of reach.
    pub index: usize,
    pub blame: Blame,
    /// Whether it is proved that this is the move.
    pub proven: bool,
    /// From before that move, to the best score. It starts with the better move where it can.
    pub rescue: Vec<Placement>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Review {
    /// From the start.
    pub best: Solution,
    /// For each position so far, the top score still possible and whether that is proved.
    pub ceilings: Vec<(u8, bool)>,
    /// For each of them, a move that keeps that score.
    pub best_moves: Vec<Option<Placement>>,
    /// None while the work goes on, and if the best score is reached or still in reach.
    pub lost: Option<Finding>,
    pub done: bool,
}

/// Reviews a game, finished or not. `report` hears of each new search's result on the way.
pub fn review(line: &Line<CuAnt>, budget: Budget, report: &mut dyn FnMut(&Review)) -> Review {
    let mut solutions = vec![solve(line.start(), budget.share(SHARE))];
    report(&so_far(&solutions));
    for (index, played) in line.moves().enumerate() {
        let before = &solutions[index];
        let game = line.position(index + 1);
        if before.line.first() == Some(&played) && before.proven {
            solutions.push(Solution { line: before.line[1..].to_vec(), ..*before });
            continue;
        }
        let ceiling = if before.proven { before.score } else { game.sight().rules.total() };
        let mut after = solve_up_to(game, ceiling, budget.share(SHARE));
        if before.line.first() == Some(&played) && before.score > after.score {
            after = Solution { line: before.line[1..].to_vec(), ..*before };
        }
        solutions.push(after);
        carry_back(&mut solutions, line);
        report(&so_far(&solutions));
    }
    Review { lost: finding(line, &solutions, budget), done: true, ..so_far(&solutions) }
}

fn so_far(solutions: &[Solution]) -> Review {
    let ceilings = solutions.iter().map(|solution| (solution.score, solution.proven)).collect();
    let best_moves = solutions.iter().map(|solution| solution.line.first().copied()).collect();
    Review { best: solutions[0].clone(), ceilings, best_moves, lost: None, done: false }
}

/// A later position may show a better line than an earlier search had time to find.
fn carry_back(solutions: &mut [Solution], played: &Line<CuAnt>) {
    for index in (1..solutions.len()).rev() {
        let score = solutions[index].score;
        if score > solutions[index - 1].score {
            let line = [&[played.steps()[index - 1].choice], &solutions[index].line[..]].concat();
            solutions[index - 1] = Solution { score, line, proven: false };
        }
    }
    // A score is proved once it meets a bound: a win, or the proved score of an earlier position.
    let mut bound = played.start().sight().rules.total();
    for solution in solutions {
        solution.proven |= solution.score == bound;
        bound = if solution.proven { solution.score } else { bound };
    }
}

fn finding(line: &Line<CuAnt>, solutions: &[Solution], budget: Budget) -> Option<Finding> {
    let best = solutions[0].score;
    let index = solutions.iter().position(|solution| solution.score < best)? - 1;
    let (game, mut rescue) = (line.position(index), solutions[index].line.clone());
    let proven = solutions[0].proven && solutions[index + 1].proven;
    let blame = if game.sight().holds_no_surprise() && solutions[index + 1].proven {
        Blame::BadChoice { better: *rescue.first()?, certain: true }
    } else {
        judge(game.sight(), line.steps()[index].choice, budget.share(SHARE))
    };
    if let Blame::BadChoice { better, .. } = blame {
        let after = solve_up_to(&game.after(better)?, best, budget.share(SHARE));
        if after.score == best {
            rescue = [&[better], &after.line[..]].concat();
        }
    }
    Some(Finding { index, blame, proven, rescue })
}
