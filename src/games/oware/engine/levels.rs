//! The levels: how far each sees, and how much its judgement wavers.

use super::evaluation::STONE;
use super::inquiry::{Goal, Inquiry};
use crate::link::Level;
use crate::random::{Random, Seeded};

/// The moves that a level looks ahead, its own included, and the most by which it overrates a move.
fn sight(level: Level) -> (i32, i32) {
    match level {
        Level::Beginner => (1, 24 * STONE),
        Level::Easy => (1, 3 * STONE),
        Level::Medium => (2, 6 * STONE),
        Level::Hard => (4, 3 * STONE),
        Level::Master => (Goal::PLAY.sight, STONE / 8),
    }
}

/// Gives each move its whim, and says how far to search.
pub fn prepare(inquiry: &mut Inquiry, level: Level, random: &mut Seeded) -> Goal {
    let (sight, waver) = sight(level);
    for one in &mut inquiry.moves {
        one.whim = random.below(waver as usize) as i32;
        if sight == 1 {
            // It sees what a move captures, and nothing else.
            one.guess = -one.next.lead() * STONE;
        }
    }
    match level {
        Level::Master if inquiry.moves.len() > 1 => Goal::PLAY,
        Level::Master => Goal { sight: 6, reach: 10, ..Goal::PLAY },
        _ => Goal { sight, reach: 0, ..Goal::PLAY },
    }
}
