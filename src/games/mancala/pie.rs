//! The engine's answers for a game at the table, where the pie rule may still be in play.
//!
//! Swapping hands the other player the very position that one faced, so it is worth minus that
//! position's value. The first player therefore ends their turn as near to level as they can.

use super::engine::{self, Engine};
use crate::games::sowing::{self, Analysis, Solution, SowingGame, Value, Valued, best_of};
use crate::link::Level;
use crate::random::Seeded;
use crate::rules::Game;
use crate::rules::mancala::{Mancala, Move, Pie, Position};
use crate::rules::pits::OnBoard;
use crate::search::Budget;
use std::cmp::Reverse;

/// Under a budget, the most ways of ending the first turn that are weighed for each first move.
/// Only an avalanche has more.
const MOST_ENDINGS: usize = 12;

impl From<engine::Choice> for Valued {
    fn from(engine::Choice { pit, value }: engine::Choice) -> Self {
        Self { choice: Move::Sow(pit), value }
    }
}

fn swap_beside(best: Value) -> Valued {
    Valued { choice: Move::Swap, value: Value { margin: -best.margin, ..best } }
}

/// Gathers the positions in which the first turn can end, until there are more than `most`.
fn gather_endings(game: Mancala, most: usize, endings: &mut Vec<Position>) {
    if game.pie() != Pie::FirstTurn {
        return endings.push(*game.position());
    }
    for next in game.legal().into_iter().filter_map(|choice| game.after(choice)) {
        if endings.len() <= most {
            gather_endings(next, most, endings);
        }
    }
}

/// Each move of the first turn, best first. `weigh` values a position for whoever is to move.
fn first_turn(
    game: &Mancala,
    budget: Budget,
    weigh: &mut dyn FnMut(&Position, Budget) -> Value,
) -> Vec<Valued> {
    let Some(first) = game.position().turn() else { return Vec::new() };
    let most = if matches!(budget, Budget::Unlimited) { usize::MAX } else { MOST_ENDINGS };
    let endings_after = |choice| {
        let mut endings = Vec::new();
        gather_endings(game.after(choice)?, most, &mut endings);
        Some((choice, endings))
    };
    let ways: Vec<_> = game.legal().into_iter().filter_map(endings_after).collect();
    let mut left: usize = ways.iter().map(|(_, endings)| endings.len()).sum();
    let mut moves = Vec::new();
    for (choice, endings) in ways {
        let mut best = Value { margin: i32::MIN, proven: endings.len() <= most };
        for ending in endings {
            let value = if ending.is_over() {
                Value { margin: ending.margin(first), proven: true }
            } else {
                let value = weigh(&ending, budget.share(1.0 / left as f64));
                Value { margin: -value.margin.abs(), ..value }
            };
            best = Value {
                margin: best.margin.max(value.margin),
                proven: best.proven && value.proven,
            };
            left -= 1;
        }
        moves.push(Valued { choice, value: best });
    }
    moves.sort_by_key(|one| Reverse(one.value.margin));
    moves
}

fn choose(
    engine: &mut Engine,
    game: &Mancala,
    level: Level,
    random: &mut Seeded,
    budget: Budget,
) -> Option<Valued> {
    // The weaker levels cannot tell who is ahead, so they judge the pie as `hard` does.
    let judge = if level == Level::Master { level } else { Level::Hard };
    match game.pie() {
        Pie::Off => engine.choose(game.position(), level, random, budget).map(Valued::from),
        Pie::Offered => match engine.choose(game.position(), judge, random, budget)? {
            best if best.value.margin < 0 => Some(swap_beside(best.value)),
            best if level == judge => Some(best.into()),
            _ => engine.choose(game.position(), level, random, budget).map(Valued::from),
        },
        Pie::FirstTurn => {
            let weigh = &mut |ending: &Position, budget| match judge {
                Level::Master => engine.solve(ending, budget).value,
                _ => engine
                    .choose(ending, judge, random, budget)
                    .map_or(Value::LEVEL, |best| best.value),
            };
            best_of(&first_turn(game, budget, weigh))
        }
    }
}

fn analyse(engine: &mut Engine, game: &Mancala, budget: Budget) -> Analysis {
    if game.pie() == Pie::FirstTurn {
        let mut nodes = 0;
        let moves = first_turn(game, budget, &mut |ending, budget| {
            let solution = engine.solve(ending, budget);
            nodes += solution.nodes;
            solution.value
        });
        return Analysis { moves, is_settled: false, depth: 1, nodes };
    }
    let found = engine.analyse(game.position(), budget);
    let mut moves: Vec<Valued> = found.moves.iter().copied().map(Valued::from).collect();
    if let Some(best) = found.moves.first().filter(|_| game.pie() == Pie::Offered) {
        let proven = found.moves.iter().all(|other| other.value.proven);
        moves.push(swap_beside(Value { proven, ..best.value }));
        moves.sort_by_key(|one| Reverse(one.value.margin));
    }
    let is_settled = found.is_settled && game.pie() == Pie::Off;
    Analysis { moves, is_settled, depth: found.depth, nodes: found.nodes }
}

fn solve(engine: &mut Engine, game: &Mancala, budget: Budget) -> Solution {
    // Under the pie rule only the moves' values give the position's.
    let analysis =
        if game.pie() == Pie::Off { Analysis::default() } else { analyse(engine, game, budget) };
    let Some(Valued { choice, value }) = analysis.best() else {
        let engine::Solution { value, best, bounds, nodes } = engine.solve(game.position(), budget);
        return Solution { value, best: best.map(Move::Sow), bounds, nodes };
    };
    let total = i32::from(game.position().total());
    let bounds = if value.proven { (value.margin, value.margin) } else { (-total, total) };
    Solution { value, best: Some(choice), bounds, nodes: analysis.nodes }
}

fn rival(engine: &mut Engine, game: &Mancala, known: Valued, budget: Budget) -> Option<Valued> {
    if let (Pie::Off, Move::Sow(pit)) = (game.pie(), known.choice) {
        let known = engine::Choice { pit, value: known.value };
        return engine.rival(game.position(), known, budget).map(Valued::from);
    }
    let mut moves = analyse(engine, game, budget).moves;
    moves.retain(|other| other.choice != known.choice);
    best_of(&moves)
}

impl sowing::Engine for Engine {
    fn choose(
        &mut self,
        game: &SowingGame,
        level: Level,
        random: &mut Seeded,
        budget: Budget,
    ) -> Option<Valued> {
        choose(self, game.own(), level, random, budget)
    }

    fn analyse(&mut self, game: &SowingGame, budget: Budget) -> Analysis {
        analyse(self, game.own(), budget)
    }

    fn solve(&mut self, game: &SowingGame, budget: Budget) -> Solution {
        solve(self, game.own(), budget)
    }

    fn rival(&mut self, game: &SowingGame, known: Valued, budget: Budget) -> Option<Valued> {
        rival(self, game.own(), known, budget)
    }

    fn recall(&self, game: &SowingGame) -> Option<i32> {
        Engine::recall(self, game.own::<Mancala>().position()).filter(|_| game.pie() == Pie::Off)
    }

    fn nodes(&self) -> u64 {
        Engine::nodes(self)
    }

    #[cfg(not(target_arch = "wasm32"))]
    fn set_cold(&mut self, is_cold: bool) {
        Engine::set_cold(self, is_cold);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::mancala::engine::Memory;
    use crate::random::Random;
    use crate::rules::mancala::{Rules, Side};
    use std::collections::HashMap;
    use strum::VariantArray;

    /// A side's final margin under best play, by the rules alone. `known` has South's.
    fn minimax(game: &Mancala, side: Side, known: &mut HashMap<Position, i32>) -> i32 {
        let position = *game.position();
        let sign = if side == Side::South { 1 } else { -1 };
        if let Some(value) = known.get(&position).filter(|_| game.pie() == Pie::Off) {
            return sign * value;
        }
        let children = game.legal().into_iter().map(|choice| game.after(choice).unwrap());
        let values = children.map(|child| minimax(&child, side, known));
        let value = match position.turn() {
            None => position.margin(side),
            Some(mover) if mover == side => values.max().unwrap(),
            Some(_) => values.min().unwrap(),
        };
        if game.pie() == Pie::Off {
            known.insert(position, sign * value);
        }
        value
    }

    #[test]
    fn both_seats_are_played_and_valued_as_the_rules_alone_would_have_it() {
        let (mut engine, mut random, mut swaps) = (Engine::new(Memory::Page), Seeded(1), 0);
        for _ in 0..60 {
            let mut cells = [0; 14];
            (0..7).for_each(|stone| cells[random.below(6) + stone % 2 * 7] += 1);
            let position = Position::new(random.pick(Rules::VARIANTS).unwrap(), cells, Side::South);
            let mut game = Mancala::with_pie(position.unwrap(), true);
            let known = &mut HashMap::new();
            while let Some(mover) = game.position().turn().filter(|_| game.pie() != Pie::Off) {
                let mut worth = |choice| minimax(&game.after(choice).unwrap(), mover, known);
                let moves = analyse(&mut engine, &game, Budget::Unlimited).moves;
                assert_eq!(moves.len(), game.legal().len());
                for Valued { choice, value } in moves {
                    assert_eq!(value, Value { margin: worth(choice), proven: true }, "{game:?}");
                }
                let chosen =
                    choose(&mut engine, &game, Level::Master, &mut random, Budget::Unlimited)
                        .unwrap();
                assert_eq!(worth(chosen.choice), minimax(&game, mover, known), "{game:?}");
                swaps += usize::from(chosen.choice == Move::Swap);
                game = game.after(chosen.choice).unwrap();
            }
        }
        assert!(swaps > 5);
    }

    #[test]
    fn every_level_takes_the_strongest_opening_and_leaves_the_weakest() {
        // Under `kalah`, pits 3 and 6 are the best opening, and pit 1 loses.
        for &level in Level::VARIANTS {
            for (moves, swaps) in [("36", true), ("1", false)] {
                let game = *crate::testing::position::<SowingGame>(&format!(
                    "#/mancala?rules=kalah&pie=1&moves={moves}"
                ))
                .own::<Mancala>();
                let engine = &mut Engine::new(Memory::Page);
                let chosen =
                    choose(engine, &game, level, &mut Seeded(2), Budget::Nodes(200_000)).unwrap();
                assert_eq!(chosen.choice == Move::Swap, swaps, "{level:?} after {moves}");
            }
        }
    }
}
