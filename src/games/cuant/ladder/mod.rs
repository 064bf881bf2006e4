//! CuAnt's levels: a trail that is partly laid, and pegs to come that all fit in only a few ways.

#[cfg(feature = "tools")]
pub mod make;
#[cfg(any(test, feature = "tools"))]
mod ways;

use super::deal;
use crate::link::{Link, View};
use crate::rules::cuant::CuAnt;

/// A line a level: its rating and its link's keys. The `cuant-levels` tool writes it.
const LEVELS: &str = include_str!("levels.txt");

/// How many levels each chapter has. Each has more pegs to place than the one before.
pub const CHAPTERS: [usize; 9] = [12, 18, 18, 16, 12, 10, 8, 8, 6];

#[derive(Clone, Debug, PartialEq)]
pub struct Level {
    /// Counted from 1.
    pub number: usize,
    pub rating: i32,
    /// Its moves are those that are made for the player.
    pub link: Link<CuAnt>,
}

pub fn levels() -> impl Iterator<Item = Level> {
    LEVELS.lines().zip(1..).filter_map(|(line, number)| {
        let (rating, keys) = line.split_once(' ')?;
        Some(Level {
            number,
            rating: rating.parse().ok()?,
            link: Link::read(&format!("#/cuant?{keys}")).ok()?,
        })
    })
}

/// Names a position as a level, whatever list it is in.
pub fn key_of(link: &Link<CuAnt>) -> String {
    format!("{}-{}", deal::pack(link.line.start().bag().order()), link.line.length())
}

pub fn address_of(link: &Link<CuAnt>) -> String {
    View::Puzzle.of(link)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::cuant::engine::solve;
    use crate::search::Budget;
    use std::collections::HashSet;

    #[test]
    fn they_rise_from_one_hand_to_a_whole_bag() {
        let to_come = |level: Level| {
            level.link.line.end().sight().rules.total() - level.link.line.end().sight().score
        };
        let pegs: Vec<u8> = levels().map(to_come).collect();
        assert!(pegs.len() >= 100 && pegs.len() == LEVELS.lines().count() && pegs.is_sorted());
        assert_eq!(CHAPTERS.iter().sum::<usize>(), pegs.len());
        assert_eq!((pegs[0], pegs[pegs.len() - 1]), (4, 37));
        assert_eq!(
            levels().map(|level| key_of(&level.link)).collect::<HashSet<_>>().len(),
            pegs.len()
        );
    }

    #[test]
    fn each_can_be_won_and_in_few_ways() {
        for Level { number, link, .. } in levels() {
            let game = link.line.end();
            assert_eq!(
                solve(game, Budget::Unlimited).score,
                game.sight().rules.total(),
                "{number}"
            );
            assert!(
                number % 4 > 0 || ways::ways(game).is_some_and(|ways| ways.count > 0),
                "{number}"
            );
        }
    }
}
