//! A game on the wooden board, on the command line.

use super::coach::review::{REVIEW_MILLIS, Verdict, review};
use super::{Engine, Memory, THINKING_MILLIS};
use crate::games::commands::{Analyst, Question, budget, perft, texts};
use crate::games::listing::read_link;
use crate::link::{Level, Link, Query};
use crate::random::Seeded;
use crate::rules::Game;
use crate::rules::sowing::SowingGame;
use crate::search::{Budget, clock};
use crate::session::Unreadable;
use serde_json::{Map, Value, json};
use std::hash::{BuildHasher, RandomState};

/// Neither engine takes any memory until it is asked.
pub struct SowingAnalyst {
    host: Engine,
    /// An engine of the page's size.
    page: Engine,
}

impl Default for SowingAnalyst {
    fn default() -> Self {
        Self { host: Engine::new(Memory::Host), page: Engine::new(Memory::Page) }
    }
}

/// A bound on the moves that are left. A move of Mancala takes a stone home or brings some nearer
/// to it in their row. In Oware, stones can go round and round.
fn longest(game: &SowingGame) -> u32 {
    let stones = u32::from(game.board().in_pits());
    let steps = u32::from(game.board().size().pits_a_side()) - 1;
    if game.rules().sows_into_homes() { stones * (steps * stones + 1) + 1 } else { u32::MAX }
}

impl Analyst for SowingAnalyst {
    fn answer(&mut self, query: &Query, question: Question) -> Result<Value, Unreadable> {
        let link = read_link::<SowingGame>(query)?;
        let game = link.line.end();
        Ok(match question {
            Question::Perft { depth } if link.resigned.is_some() => perft(game, depth, 0),
            Question::Best { .. } if link.resigned.is_some() => json!({ "best": null }),
            Question::Solve { all, .. } if link.resigned.is_some() => given_up(&link, all),
            Question::Replay => replay(&link),
            Question::Perft { depth } => perft(game, depth, longest(game)),
            Question::Solve { all, ms, cold } => {
                solve(&mut self.host, game, all, budget(ms).unwrap_or(Budget::Unlimited), cold)
            }
            Question::Best { level, ms } => best(&mut self.host, game, level, ms),
            Question::Review { ms: None } => costs(&mut self.page, &link, REVIEW_MILLIS.into()),
            Question::Review { ms: Some(ms) } => costs(&mut self.host, &link, ms),
        })
    }
}

fn replay(link: &Link<SowingGame>) -> Value {
    let (game, turn) =
        (link.line.end(), link.line.end().board().turn().filter(|_| link.resigned.is_none()));
    json!({
        "board": game.board().counts(),
        "turn": turn,
        "legal": if turn.is_some() { texts(&game.legal()) } else { Vec::new() },
        "link": link.to_string(),
    })
}

/// A resignation leaves a winner, but no margin.
fn given_up(link: &Link<SowingGame>, all: bool) -> Value {
    let mut answer = json!({
        "value": null,
        "best": null,
        "proven": false,
        "bounds": null,
        "nodes": 0,
        "resigned": link.resigned,
    });
    if all {
        answer["moves"] = json!({});
    }
    answer
}

fn solve(engine: &mut Engine, game: &SowingGame, all: bool, budget: Budget, cold: bool) -> Value {
    engine.set_cold(cold);
    let analysis = all.then(|| engine.analyse(game, budget));
    let rest = if analysis.is_some() { Budget::Nodes(0) } else { budget };
    let solution = engine.solve(game, rest);
    let mut answer = json!({
        "value": solution.value.margin,
        "best": solution.best.map(|best| best.to_string()),
        "proven": solution.value.proven,
        "bounds": solution.bounds,
        "nodes": solution.nodes,
    });
    let Some(analysis) = analysis else { return answer };
    if let Some(best) = analysis.moves.first() {
        let margin = best.value.margin;
        answer["value"] = json!(margin);
        answer["best"] = json!(best.choice.to_string());
        answer["proven"] = json!(analysis.is_proven());
        if analysis.is_proven() {
            answer["bounds"] = json!((margin, margin));
        }
    }
    let moves = analysis.moves.iter().map(|one| (one.choice.to_string(), json!(one.value.margin)));
    answer["moves"] = Map::from_iter(moves).into();
    answer["nodes"] = json!(solution.nodes + analysis.nodes);
    answer
}

fn costs(engine: &mut Engine, link: &Link<SowingGame>, ms: u64) -> Value {
    let verdicts = review(engine, &link.line, Budget::millis(clock, ms as f64), &mut |_| {});
    let entry = |verdict: &Verdict| {
        json!({
            "cost": verdict.cost(),
            "best": verdict.best().to_string(),
            "proven": verdict.is_proven(),
        })
    };
    json!({ "moves": verdicts.iter().map(entry).collect::<Vec<_>>() })
}

fn best(engine: &mut Engine, game: &SowingGame, level: Level, ms: Option<u64>) -> Value {
    let budget = budget(ms).unwrap_or_else(|| Budget::millis(clock, THINKING_MILLIS.into()));
    // The lower levels waver as they do in the app: differently each time.
    let mut random = Seeded(RandomState::new().hash_one(()));
    let best = engine.choose(game, level, &mut random, budget);
    json!({ "best": best.map(|best| best.choice.to_string()) })
}
