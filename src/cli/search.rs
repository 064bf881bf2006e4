//! `solve` and `best` for Mancala.

use super::{budget, clock};
use crate::engine::Budget;
use crate::engine::mancala::{Engine, THINKING_MILLIS};
use crate::link::Level;
use crate::random::Seeded;
use crate::rules::mancala::Mancala;
use serde_json::{Map, Value, json};
use std::hash::{BuildHasher, RandomState};

pub fn solve(engine: &mut Engine, game: &Mancala, all: bool, ms: Option<u64>, cold: bool) -> Value {
    let budget = budget(ms).unwrap_or(Budget::Unlimited);
    // With `all`, the first half of the time goes to the value and the rest to the other moves.
    let solution = engine.solve(game, budget.share(if all { 0.5 } else { 1.0 }), cold);
    let mut answer = json!({
        "value": solution.value.margin,
        "best": solution.best.map(|pit| pit.to_string()),
        "proven": solution.value.proven,
        "bounds": solution.bounds,
        "nodes": solution.nodes,
    });
    if all {
        let analysis = engine.analyse(game, budget, &mut |_| {});
        if let Some(best) = analysis.moves.first() {
            answer["value"] = json!(best.value.margin);
            answer["best"] = json!(best.pit.to_string());
            answer["proven"] = json!(analysis.moves.iter().all(|choice| choice.value.proven));
        }
        let moves = analysis.moves.iter().map(|m| (m.pit.to_string(), json!(m.value.margin)));
        answer["moves"] = Map::from_iter(moves).into();
        answer["nodes"] = json!(solution.nodes + analysis.nodes);
    }
    answer
}

pub fn best(engine: &mut Engine, game: &Mancala, level: Level, ms: Option<u64>) -> Value {
    let budget = budget(ms).unwrap_or_else(|| Budget::millis(clock, THINKING_MILLIS));
    // The lower levels waver as they do in the app: differently each time.
    let mut random = Seeded(RandomState::new().hash_one(()));
    let choice = engine.choose(game, level, &mut random, budget);
    json!({ "best": choice.map(|choice| choice.pit.to_string()) })
}
