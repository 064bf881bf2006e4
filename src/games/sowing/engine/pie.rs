//! The engine's answers while the pie rule is in play.
//!
//! Swapping hands the other player the very position that one faced, so it is worth minus that
//! position's value. The first player therefore ends their turn as near to level as they can.

use super::{Analysis, Engine, Solution, Value, Valued, best_of};
use crate::link::Level;
use crate::random::Seeded;
use crate::rules::Game;
use crate::rules::sowing::{Move, Pie, SowingGame};
use crate::search::Budget;
use std::cmp::Reverse;

/// Under a budget, the most ways of ending the first turn that are weighed for each first move.
/// Only a relay has more.
const MOST_ENDINGS: usize = 12;

fn without_pie(game: &SowingGame) -> SowingGame {
    game.clone().with_pie(false)
}

fn swap_beside(best: Value) -> Valued {
    Valued { choice: Move::Swap, value: Value { margin: -best.margin, ..best } }
}

/// Gathers the positions in which the first turn can end, until there are more than `most`.
fn gather_endings(game: &SowingGame, most: usize, endings: &mut Vec<SowingGame>) {
    if game.pie() != Pie::FirstTurn {
        return endings.push(without_pie(game));
    }
    for next in game.legal().into_iter().filter_map(|choice| game.after(choice)) {
        if endings.len() <= most {
            gather_endings(&next, most, endings);
        }
    }
}

/// Each move of the first turn, best first. `weigh` values a position for whoever is to move.
fn first_turn(
    game: &SowingGame,
    budget: Budget,
    mut weigh: impl FnMut(&SowingGame, Budget) -> Value,
) -> Vec<Valued> {
    let Some(first) = game.board().turn() else { return Vec::new() };
    let most = if matches!(budget, Budget::Unlimited) { usize::MAX } else { MOST_ENDINGS };
    let endings_after = |choice| {
        let mut endings = Vec::new();
        gather_endings(&game.after(choice)?, most, &mut endings);
        Some((choice, endings))
    };
    let ways: Vec<_> = game.legal().into_iter().filter_map(endings_after).collect();
    let mut left: usize = ways.iter().map(|(_, endings)| endings.len()).sum();
    let mut moves = Vec::new();
    for (choice, endings) in ways {
        let mut best = Value { margin: i32::MIN, proven: endings.len() <= most };
        for ending in endings {
            let value = if ending.is_over() {
                Value { margin: ending.board().margin(first), proven: true }
            } else {
                let value = weigh(&ending, budget.share(1.0 / left as f64));
                Value { margin: -value.margin.abs(), ..value }
            };
            best.margin = best.margin.max(value.margin);
            best.proven &= value.proven;
            left -= 1;
        }
        moves.push(Valued { choice, value: best });
    }
    moves.sort_by_key(|one| Reverse(one.value.margin));
    moves
}

pub fn choose(
    engine: &mut Engine,
    game: &SowingGame,
    level: Level,
    random: &mut Seeded,
    budget: Budget,
) -> Option<Valued> {
    // The weaker levels cannot tell who is ahead, so they judge the pie as `hard` does.
    let judge = if level == Level::Master { level } else { Level::Hard };
    if game.pie() == Pie::FirstTurn {
        let weigh = |ending: &SowingGame, budget| match judge {
            Level::Master => engine.solve_pits(ending, budget).value,
            _ => engine
                .choose_pit(ending, judge, random, budget)
                .map_or(Value::LEVEL, |best| best.value),
        };
        return best_of(&first_turn(game, budget, weigh));
    }
    let game = without_pie(game);
    match engine.choose_pit(&game, judge, random, budget)? {
        best if best.value.margin < 0 => Some(swap_beside(best.value)),
        best if level == judge => Some(best),
        _ => engine.choose_pit(&game, level, random, budget),
    }
}

pub fn analyse(engine: &mut Engine, game: &SowingGame, budget: Budget) -> Analysis {
    if game.pie() == Pie::FirstTurn {
        let mut nodes = 0;
        let moves = first_turn(game, budget, |ending, budget| {
            let solution = engine.solve_pits(ending, budget);
            nodes += solution.nodes;
            solution.value
        });
        return Analysis { moves, is_settled: false, is_decided: false, depth: 1, nodes };
    }
    let mut analysis = engine.analyse_pits(&without_pie(game), budget);
    analysis.moves.extend(best_of(&analysis.moves).map(|best| swap_beside(best.value)));
    analysis.moves.sort_by_key(|one| Reverse(one.value.margin));
    Analysis { is_settled: false, is_decided: false, ..analysis }
}

/// Only the moves' values give the position's.
pub fn solve(engine: &mut Engine, game: &SowingGame, budget: Budget) -> Solution {
    let analysis = analyse(engine, game, budget);
    let Some(Valued { choice, value }) = analysis.best() else {
        return engine.solve_pits(game, budget);
    };
    let total = i32::from(game.board().total());
    let bounds = if value.proven { (value.margin, value.margin) } else { (-total, total) };
    Solution { value, best: Some(choice), bounds, nodes: analysis.nodes }
}
