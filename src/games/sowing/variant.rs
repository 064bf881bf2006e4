//! What tells one game on the wooden board from another, besides its rules.

use super::SowingGame;
use crate::games;
use crate::rules::pits::Board;
use crate::words::game_title;
use std::fmt;
use std::ops::RangeInclusive;

/// The key and the link of the puzzle that a mistake in this position makes, if it makes one. It
/// is told whether the mistake is proven.
type PuzzleOfMistake = fn(&SowingGame, bool) -> Option<(String, String)>;

pub struct Variant {
    /// What follows `#/` in its links.
    pub name: &'static str,
    /// A game from this board, under a rule set and perhaps the pie rule.
    pub start: fn(Board, Option<&str>, bool) -> SowingGame,
    /// With none, its links have no `rules`.
    pub rule_sets: Option<RuleSets>,
    /// In each pit at the start. With no choice, its links have no `stones`.
    pub stones: RangeInclusive<u8>,
    pub has_pie: bool,
    pub has_head_start: bool,
    pub has_extra_turns: bool,
    /// The setting that holds the computer's level.
    pub level_setting: &'static str,
    pub puzzle_of_mistake: Option<PuzzleOfMistake>,
}

pub struct RuleSets {
    /// As links name them, the usual one first.
    pub names: &'static [&'static str],
    pub title: fn(&str) -> String,
    pub about: fn(&str) -> String,
}

impl Variant {
    pub fn named(name: &str) -> Option<&'static Self> {
        games::named(name)?.variant
    }

    pub fn has_daily_puzzles(&self) -> bool {
        games::named(self.name).is_some_and(|game| game.has_daily_puzzles)
    }

    pub fn title(&self) -> String {
        game_title(self.name)
    }

    pub fn rule_set_names(&self) -> &'static [&'static str] {
        self.rule_sets.as_ref().map_or(&[], |sets| sets.names)
    }

    /// The rule set of this name, or else the usual one.
    pub fn rule_set(&self, name: Option<&str>) -> Option<&'static str> {
        let names = self.rule_set_names();
        names.iter().find(|&&known| Some(known) == name).or(names.first()).copied()
    }

    pub fn has_choice_of_stones(&self) -> bool {
        self.stones.start() < self.stones.end()
    }
}

impl PartialEq for Variant {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl fmt::Debug for Variant {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name)
    }
}
