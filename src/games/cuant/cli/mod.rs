//! CuAnt on the command line.

#[cfg(feature = "tools")]
mod tools;

use super::coach::{self, Blame, REVIEW_MILLIS};
use super::engine::{self, COACH_MILLIS, Solution};
use super::{daily, ladder};
use crate::date::Date;
#[cfg(feature = "tools")]
use crate::games::commands::Tools;
use crate::games::commands::{Analyst, Commands, Question, budget, perft, texts};
use crate::games::listing::read_link;
use crate::link::{Link, Query};
use crate::rules::Game;
use crate::rules::cuant::{CuAnt, Lettered, Placement, each_peg};
use crate::search::{Budget, clock};
use crate::session::Unreadable;
use serde_json::{Map, Value, json};

pub struct CommandLine;

impl Commands for CommandLine {
    fn analyst(&self) -> Box<dyn Analyst> {
        Box::new(Self)
    }

    fn daily(&self, date: Date) -> Option<String> {
        Some(daily::puzzle(date).to_string())
    }

    fn puzzles(&self) -> Vec<(i32, String)> {
        ladder::levels().map(|level| (level.rating, ladder::address_of(&level.link))).collect()
    }

    #[cfg(feature = "tools")]
    fn bench(&self) {
        tools::bench();
    }

    #[cfg(feature = "tools")]
    fn tools(&self) -> Option<Tools> {
        Some(Tools::of::<tools::Tool>())
    }
}

impl Analyst for CommandLine {
    fn answer(&mut self, query: &Query, question: Question) -> Result<Value, Unreadable> {
        let link = read_link::<CuAnt>(query)?;
        let game = link.line.end();
        Ok(match question {
            Question::Replay => replay(&link),
            Question::Perft { depth } => {
                perft(game, depth, (game.sight().rules.total() - game.sight().score).into())
            }
            Question::Solve { all, ms, .. } => {
                solve(game, all, budget(ms).unwrap_or(Budget::Unlimited))
            }
            Question::Best { ms, .. } => best(game, budget(ms)),
            Question::Review { ms } => costs(&link, ms.unwrap_or(REVIEW_MILLIS.into())),
        })
    }
}

fn replay(link: &Link<CuAnt>) -> Value {
    let sight = link.line.end().sight();
    json!({
        "path": texts(&link.line.path()),
        "hand": each_peg(sight.hand).map(Lettered::letter).collect::<String>(),
        "score": sight.score,
        "legal": texts(&sight.legal()),
        "link": link.to_string(),
    })
}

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
        let mut after = engine::solve_up_to(&next, ceiling, share);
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

fn solve(game: &CuAnt, all: bool, budget: Budget) -> Value {
    let mut solution = engine::solve(game, if all { budget.share(0.5) } else { budget });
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
    answer
}

fn best(game: &CuAnt, budget: Option<Budget>) -> Value {
    let budget = budget.unwrap_or_else(|| Budget::millis(clock, COACH_MILLIS.into()));
    json!({ "best": first_move(&engine::advise(game.sight(), budget).plan) })
}

fn costs(link: &Link<CuAnt>, ms: u64) -> Value {
    let review = coach::review(&link.line, Budget::millis(clock, ms as f64), &mut |_| {});
    let entry = |(index, played): (usize, Placement)| {
        let [(before, is_sure), (after, stays_sure)] =
            [index, index + 1].map(|at| review.ceilings[at]);
        let best = review.best_moves[index].filter(|_| after < before).unwrap_or(played);
        json!({ "cost": before - after, "best": best.to_string(), "proven": is_sure && stays_sure })
    };
    let lost = review
        .lost
        .as_ref()
        .map(|lost| json!({ "move": lost.index + 1, "luck": lost.blame == Blame::BadLuck }));
    json!({ "moves": link.line.moves().enumerate().map(entry).collect::<Vec<_>>(), "lost": lost })
}
