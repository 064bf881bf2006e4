//! Which page an address stands for.

use super::query::Query;
use super::{AnyLink, CuantOptions, Kind, cuant};
use crate::rules::cuant::{Ant, Rules};
use crate::rules::{Named, named_enum};

named_enum! {
    /// How the page shows a linked game.
    pub enum View {
        Play = "play",
        /// Played through from the start.
        Replay = "replay",
        Review = "review",
        Analysis = "analysis",
    }
}

impl View {
    /// The address that shows a canonical link this way.
    pub fn of(self, link: &dyn std::fmt::Display) -> String {
        match self {
            Self::Play => link.to_string(),
            _ => format!("{link}&view={}", self.name()),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Route {
    Home,
    /// Resumes the game in progress, or offers a new one.
    Bare(Kind),
    Game(AnyLink, View),
    /// A CuAnt set-up that leaves the shuffle to the page.
    Undealt(Rules, Ant, CuantOptions),
    Rules(Kind),
    /// The lessons of a game, at a step counted from 0.
    Learn(Kind, usize),
    Daily,
    Games,
    Settings,
}

const MANCALA_KEYS: &[&str] =
    &["rules", "stones", "board", "first", "moves", "with", "strict", "south", "north", "view"];
const CUANT_DEALT_KEYS: &[&str] = &["bag", "deal", "moves"];
const CUANT_TABLE_KEYS: &[&str] =
    &["rules", "red", "yellow", "green", "blue", "pegs", "hand", "start", "players"];

impl Route {
    pub fn read(text: &str) -> Result<Self, String> {
        let query = Query::read(text)?;
        let has_any = |keys: &[&str]| keys.iter().any(|key| query.has(key));
        let (page, topic) = query.path.split_once('/').unwrap_or((&query.path, ""));
        Ok(match (page, Kind::named(topic)) {
            ("", _) => Self::Home,
            ("daily", _) => Self::Daily,
            ("games", _) => Self::Games,
            ("settings", _) => Self::Settings,
            ("rules", Some(kind)) => Self::Rules(kind),
            ("learn", Some(kind)) => {
                Self::Learn(kind, query.number("step", 1..=99)?.map_or(0, |step| step - 1).into())
            }
            ("mancala", _) if !has_any(MANCALA_KEYS) => Self::Bare(Kind::Mancala),
            ("cuant", _) if !has_any(CUANT_DEALT_KEYS) => {
                let (rules, start, options) = cuant::read_table(&query)?;
                if has_any(CUANT_TABLE_KEYS) {
                    Self::Undealt(rules, start, options)
                } else {
                    Self::Bare(Kind::CuAnt)
                }
            }
            _ => {
                Self::Game(AnyLink::from_query(&query)?, query.named("view")?.unwrap_or(View::Play))
            }
        })
    }
}
