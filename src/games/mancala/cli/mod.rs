//! Mancala on the command line.

#[cfg(feature = "tools")]
mod tools;

use super::coach::review::{REVIEW_MILLIS, Verdict, review};
use super::engine::{Engine, Memory, THINKING_MILLIS};
use super::{Listing, daily, ladder, pie};
use crate::date::Date;
use crate::games::listing::{Analyst, Commands, Question, budget, perft, read_link, texts};
use crate::link::{Level, Link, Query};
use crate::random::Seeded;
use crate::rules::Game;
use crate::rules::mancala::{Mancala, Pie, Side};
use crate::search::{Budget, clock};
use crate::session::Unreadable;
use serde_json::{Map, Value, json};
use std::hash::{BuildHasher, RandomState};

impl Commands for Listing {
    fn analyst(&self) -> Box<dyn Analyst> {
        Box::new(Engines { host: Engine::new(Memory::Host), page: Engine::new(Memory::Page) })
    }

    fn daily(&self, date: Date) -> Option<String> {
        Some(daily::puzzle(date).to_string())
    }

    fn puzzles(&self) -> Vec<(i32, String)> {
        ladder::puzzles().map(|puzzle| (puzzle.rating, ladder::address_of(puzzle.start))).collect()
    }

    #[cfg(feature = "tools")]
    fn bench(&self) {
        tools::bench();
    }

    #[cfg(feature = "tools")]
    fn add_tools(&self, command: clap::Command) -> clap::Command {
        <tools::Tool as clap::Subcommand>::augment_subcommands(command)
    }

    #[cfg(feature = "tools")]
    fn run_tool(&self, matches: &clap::ArgMatches) -> Option<std::io::Result<()>> {
        <tools::Tool as clap::FromArgMatches>::from_arg_matches(matches).ok().map(tools::Tool::run)
    }
}

/// Neither takes any memory until it is asked.
struct Engines {
    host: Engine,
    page: Engine,
}

impl Analyst for Engines {
    fn answer(&mut self, query: &Query, question: Question) -> Result<Value, Unreadable> {
        let link = read_link::<Mancala>(query)?;
        let game = link.line.end();
        Ok(match question {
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

/// A bound on the moves that are left. A move takes a stone home or brings some nearer to it in
/// their row, which each stone can have happen five times in a row at most.
fn longest(game: &Mancala) -> u32 {
    let position = game.position();
    let stones =
        u32::from(position.total() - position.home(Side::South) - position.home(Side::North));
    stones * (5 * stones + 1) + 1
}

fn replay(link: &Link<Mancala>) -> Value {
    let (game, turn) =
        (link.line.end(), link.line.end().position().turn().filter(|_| link.resigned.is_none()));
    json!({
        "board": game.position().cells(),
        "turn": turn,
        "legal": if turn.is_some() { texts(&game.legal()) } else { Vec::new() },
        "link": link.to_string(),
    })
}

fn solve(engine: &mut Engine, game: &Mancala, all: bool, budget: Budget, cold: bool) -> Value {
    engine.set_cold(cold);
    // Under the pie rule only the moves' values give the position's.
    let has_pie = game.pie() != Pie::Off && !game.is_over();
    let analysis = (all || has_pie).then(|| pie::analyse(engine, game, budget));
    let rest = if analysis.is_some() { Budget::Nodes(0) } else { budget };
    let solution = engine.solve(game.position(), rest);
    let mut answer = json!({
        "value": solution.value.margin,
        "best": solution.best.map(|pit| pit.to_string()),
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
        } else if has_pie {
            let total = i32::from(game.position().total());
            answer["bounds"] = json!((-total, total));
        }
    }
    if all {
        let moves =
            analysis.moves.iter().map(|one| (one.choice.to_string(), json!(one.value.margin)));
        answer["moves"] = Map::from_iter(moves).into();
    }
    answer["nodes"] = json!(solution.nodes + analysis.nodes);
    answer
}

fn costs(engine: &mut Engine, link: &Link<Mancala>, ms: u64) -> Value {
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

fn best(engine: &mut Engine, game: &Mancala, level: Level, ms: Option<u64>) -> Value {
    let budget = budget(ms).unwrap_or_else(|| Budget::millis(clock, THINKING_MILLIS.into()));
    // The lower levels waver as they do in the app: differently each time.
    let mut random = Seeded(RandomState::new().hash_one(()));
    let best = pie::choose(engine, game, level, &mut random, budget);
    json!({ "best": best.map(|best| best.choice.to_string()) })
}
