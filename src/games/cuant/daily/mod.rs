//! The daily bag: a pure function of the date.
//!
//! A date's puzzle must never change, so this folder is frozen. It leans on the rules and on
//! [`Seeded`] alone, never on the engine.

mod bag;

use crate::date::Date;
use crate::link::{Link, Seating};
use crate::random::Seeded;
use crate::rules::cuant::CuAnt;

/// A classic bag that can be won.
pub fn puzzle(date: Date) -> Link<CuAnt> {
    let game = bag::make(date.weekday(), &mut Seeded::daily(date, 0));
    Link { daily: Some(date), ..Link::new(game, Seating::default()) }
}

/// `tests/cli/daily.rs` pins a year of puzzles. These tests confirm them with the real solver.
#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::cuant::engine::solve;
    use crate::rules::cuant::Preset;
    use crate::search::Budget;
    use crate::testing::pinned_puzzles;

    #[test]
    fn every_bag_is_winnable() {
        for (_, game) in pinned_puzzles::<CuAnt>("cuant") {
            assert_eq!(game.sight().rules.preset(), Some(Preset::Classic));
            assert_eq!(solve(&game, Budget::Unlimited).score, 37);
        }
    }

    #[test]
    fn with_fresh_tosses_the_plain_player_wins_less_each_day() {
        let (mut player, mut random) = (bag::PlainPlayer::new(), Seeded(1));
        let mut wins = [const { Vec::new() }; 7];
        for (weekday, game) in pinned_puzzles::<CuAnt>("cuant") {
            wins[weekday].extend((0..100).map(|_| f64::from(player.wins(&game, &mut random))));
        }
        let rates = wins.map(|wins| wins.iter().sum::<f64>() / wins.len() as f64);
        assert!(rates.is_sorted_by(|earlier, later| earlier > later), "{rates:?}");
    }
}
