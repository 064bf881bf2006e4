//! The four levels below `master`: short sight, and a wavering judgement.

use super::evaluation::STONE;
use super::inquiry::{Candidate, Goal, Inquiry};
use super::searcher::Searcher;
use super::{Choice, Value};
use crate::link::Level;
use crate::random::{Random, Seeded};
use crate::rules::mancala::Position;

/// The turns that a level looks ahead, its own included, and the most by which it overrates a
/// move, in parts of a stone.
fn sight(level: Level) -> (u32, i32) {
    match level {
        Level::Beginner => (1, 3 * STONE),
        Level::Easy => (1, 3 * STONE / 2),
        Level::Medium => (2, STONE),
        Level::Hard | Level::Master => (5, STONE / 3),
    }
}

/// A child's eye: big heaps are fun to sow, and counting to the home or to an empty pit works
/// only some of the time. It never looks at the reply.
fn appeal(game: &Position, candidate: &Candidate, random: &mut Seeded) -> i32 {
    let heap = game.turn().map_or(0, |mover| i32::from(game.stones(mover.cell(candidate.pit))));
    let counts_right = random.below(heap as usize + 3) == 0;
    let prize = candidate.step.gain.min(3) + i32::from(candidate.step.again);
    heap.min(8) * STONE / 16 + if counts_right { prize * STONE } else { 0 }
}

pub fn choose(
    game: &Position,
    level: Level,
    random: &mut Seeded,
    searcher: &mut Searcher,
) -> Option<Choice> {
    let mut inquiry = Inquiry::new(game, searcher)?;
    let (depth, waver) = sight(level);
    while inquiry.depth < depth && !searcher.meter.is_spent() {
        inquiry.deepen(Goal::EveryMove, searcher);
    }
    let chosen = inquiry.moves.iter().max_by_key(|candidate| {
        let merit = match level {
            Level::Beginner => appeal(game, candidate, random),
            _ => candidate.guess,
        };
        merit + random.below(waver as usize) as i32
    })?;
    let Choice { pit, value } = inquiry.choice(chosen);
    Some(Choice { pit, value: Value { proven: false, ..value } })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::mancala::engine::{Engine, Memory};
    use crate::rules::Game;
    use crate::rules::mancala::{Rules, Side};
    use crate::search::Budget;
    use strum::VariantArray;

    #[test]
    fn each_level_takes_most_of_the_points_from_the_one_below() {
        let (mut engine, mut random) = (Engine::new(Memory::Page), Seeded(1));
        for pair in Level::VARIANTS.windows(2) {
            let games = if pair[1] == Level::Master { 20 } else { 100 };
            let mut half_points = 0;
            for number in 0..games {
                let mut game =
                    Position::opening(Rules::Printed, 4, Side::VARIANTS[number % 2]).unwrap();
                while let Some(mover) = game.turn() {
                    let level = pair[mover as usize];
                    let choice = engine.choose(&game, level, &mut random, Budget::Nodes(20_000));
                    game = game.after(choice.unwrap().pit).unwrap();
                }
                half_points += (game.margin(Side::North).signum() + 1) as usize;
            }
            assert!(half_points * 50 >= 70 * games, "{pair:?}: {half_points} of {}", 2 * games);
        }
    }
}
