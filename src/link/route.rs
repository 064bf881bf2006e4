//! Which page an address stands for.

use super::{LinkError, Query};
use crate::date::Date;
use std::fmt::Display;
use strum::{IntoStaticStr, VariantArray};

/// How the page shows a linked game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase", const_into_str)]
pub enum View {
    Play,
    /// Played through from the start.
    Replay,
    Review,
    Analysis,
    /// The position after the moves, as a puzzle to solve.
    Puzzle,
}

impl View {
    pub fn read(query: &Query) -> Result<Self, LinkError> {
        Ok(query.named("view")?.unwrap_or(Self::Play))
    }

    /// The address that shows a canonical link this way.
    pub fn of(self, link: &dyn Display) -> String {
        match self {
            Self::Play => link.to_string(),
            _ => format!("{link}&view={}", self.into_str()),
        }
    }
}

/// A link to no game in particular, but to a new one with the choices that were last made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase", const_into_str)]
pub enum NewGameKey {
    /// Alone, or against the computer.
    Solo,
    /// For two people at this device.
    Two,
    /// The choices themselves, before any game.
    Options,
    /// The same, with a friend as the opponent.
    Friend,
}

impl NewGameKey {
    pub fn read(query: &Query) -> Result<Option<Self>, LinkError> {
        query.named("new")
    }
}

/// A page. `G` is whatever stands for a game in the caller's list of them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Route<G> {
    Home,
    /// The game reads the rest of the address itself.
    Table(G),
    Rules(G),
    /// The lessons of a game, at a step counted from 0.
    Learn(G, usize),
    /// The puzzles of a date, or of whatever day it is.
    Daily(Option<Date>),
    /// The ladders, and the player's progress.
    Puzzles,
    /// Whichever puzzle of a game's ladder comes next.
    NextPuzzle(G),
    Games,
    Settings,
}

impl<G> Route<G> {
    /// `find` looks a game up by its name.
    pub fn read(query: &Query, find: impl Fn(&str) -> Option<G>) -> Result<Self, LinkError> {
        let (page, topic) = query.path.split_once('/').unwrap_or((&query.path, ""));
        Ok(match (page, find(topic)) {
            ("", _) => Self::Home,
            ("daily", _) => Self::Daily(query.date("date")?),
            ("puzzles", Some(game)) => Self::NextPuzzle(game),
            ("puzzles", None) => Self::Puzzles,
            ("games", _) => Self::Games,
            ("settings", _) => Self::Settings,
            ("rules", Some(game)) => Self::Rules(game),
            ("learn", Some(game)) => {
                Self::Learn(game, query.number("step", 1..=99)?.map_or(0, |step| step - 1).into())
            }
            _ => Self::Table(find(&query.path).ok_or_else(|| query.unknown_game())?),
        })
    }
}
