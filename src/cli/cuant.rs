//! `solve` and `best` for CuAnt.

use super::clock;
use super::lines::Answer;
use super::replay::texts;
use crate::engine::Budget;
use crate::engine::cuant::{self, Solution};
use crate::rules::Game;
use crate::rules::cuant::{CuAnt, Placement};
use serde_json::{Map, Value, json};

/// As long as the coach thinks in the app.
const COACH_MILLIS: f64 = 300.0;

fn first_move(line: &[Placement]) -> Option<String> {
    line.first().map(ToString::to_string)
}

/// Each legal move's value. A line that beats `whole` replaces it.
fn each_move(game: &CuAnt, whole: &mut Solution, budget: Budget) -> Map<String, Value> {
    let ceiling = if whole.proven { whole.score } else { game.sight().rules.total() };
    let legal = game.legal();
    let (mut values, mut all_proven) = (Map::new(), true);
    for (index, &placement) in legal.iter().enumerate() {
        let Some(next) = game.after(placement) else { continue };
        let share = budget.share(1.0 / (legal.len() - index) as f64);
        let mut after = cuant::solve_up_to(&next, ceiling, share);
        after.line.insert(0, placement);
        if whole.line.first() == Some(&placement) && (whole.proven || whole.score > after.score) {
            after = whole.clone();
        }
        all_proven &= after.proven;
        values.insert(placement.to_string(), after.score.into());
        if after.score > whole.score {
            *whole = after;
        }
    }
    whole.proven = all_proven;
    values
}

pub fn solve(game: &CuAnt, all: bool, budget: Budget) -> Answer {
    let mut solution = cuant::solve(game, if all { budget.share(0.5) } else { budget });
    let moves = all.then(|| each_move(game, &mut solution, budget));
    let mut answer = json!({
        "value": solution.score,
        "best": first_move(&solution.line),
        "proven": solution.proven,
        "line": texts(&solution.line),
    });
    if let Some(moves) = moves {
        answer["moves"] = moves.into();
    }
    Ok(answer)
}

pub fn best(game: &CuAnt, budget: Option<Budget>) -> Answer {
    let budget = budget.unwrap_or_else(|| Budget::millis(clock, COACH_MILLIS));
    Ok(json!({ "best": first_move(&cuant::advise(game.sight(), budget).plan) }))
}
