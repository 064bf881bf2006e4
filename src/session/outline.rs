//! What the store and the scores know of a game, whichever game it is.

use crate::link::{FIRST_SERIES, History, Link, Linked, Opponent, Relation, Seating};
use crate::rules::{Outcome, Side};
use serde::{Deserialize, Serialize};

/// How a game counts in the player's record.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Scoring {
    /// By its points, out of `top`, among games with the same `rules`.
    Points { rules: String, points: u8, top: u8 },
    /// As a win, a draw or a loss against its opponent, among games with the same `rules`.
    Result {
        rules: String,
        start: Start,
        /// Whether the players can take turns at starting, as in a match.
        is_even: bool,
    },
}

/// What a game for two started from. The record lists each kind apart.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, strum::IntoStaticStr,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", const_into_str)]
pub enum Start {
    #[default]
    Usual,
    /// A head start, a random board or any other position.
    Uneven,
    Daily,
}

/// A game that can be saved and scored.
pub trait Scored: Linked {
    fn scoring(link: &Link<Self>) -> Scoring;

    /// What a finished game adds to the chart of progress, if it says anything about that.
    fn figure(link: &Link<Self>) -> Option<i8>;

    /// A name for what the player learns by playing this game, and should not know beforehand.
    fn secret(link: &Link<Self>) -> Option<String> {
        link.daily.map(|date| format!("{date}:{}", link.name()))
    }

    /// Whether its link stands for one attempt, so that opening it again carries on with that.
    fn is_one_attempt(link: &Link<Self>) -> bool {
        link.daily.is_some()
    }
}

/// Why a stored link cannot be read. Only its game knows its faults, so this is already in words.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Unreadable(pub String);

#[derive(Clone, Debug, PartialEq)]
pub struct Outline {
    pub game: &'static str,
    pub seating: Seating,
    pub outcome: Option<Outcome>,
    pub scoring: Scoring,
    pub figure: Option<i8>,
    history: History,
}

/// FNV-1a. Stored names depend on it.
pub(super) fn fingerprint(text: &str) -> u64 {
    let step = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    text.bytes().fold(0xcbf2_9ce4_8422_2325, step)
}

impl Outline {
    pub fn of<G: Scored>(link: &Link<G>) -> Self {
        Self {
            game: link.name(),
            seating: link.seating.clone(),
            outcome: link.status().outcome(),
            scoring: G::scoring(link),
            figure: G::figure(link).filter(|_| link.is_over() && link.daily.is_none()),
            history: link.history(),
        }
    }

    pub fn is_over(&self) -> bool {
        self.outcome.is_some()
    }

    /// A number that stands for its start and its moves. It is never 0.
    pub fn ending(&self) -> u32 {
        let History { start, moves, resigned } = &self.history;
        let resigned = resigned.map_or("", |side| side.into_str());
        (fingerprint(&format!("{start} {moves} {resigned}")) >> 32).max(1) as u32
    }

    /// The name of its match. Two people who have given their names are always in one.
    pub fn series(&self) -> Option<&str> {
        let Seating { with, names, series, .. } = &self.seating;
        let is_pair = *with == Opponent::Friend && names.iter().all(|name| !name.is_empty());
        let is_even = matches!(self.scoring, Scoring::Result { is_even: true, .. });
        series.as_deref().or(is_pair.then_some(FIRST_SERIES)).filter(|_| is_even)
    }

    /// Sorted by this, a game is followed at once by those that continue it. Games with equal
    /// histories are the same game, whatever names they carry.
    pub fn history(&self) -> (&str, &'static str, Option<u8>, &str, Option<u8>) {
        let History { start, moves, resigned } = &self.history;
        let number = |side: Option<Side>| side.map(|side| side as u8);
        (start, self.seating.with.name(), number(self.seating.own_side()), moves, number(*resigned))
    }

    pub fn relation(&self, other: &Self) -> Relation {
        self.history.relation(&other.history)
    }
}

/// The name of the rematch of a game by message. Both players come to the same one.
pub fn rematch_name(game: &str) -> String {
    format!("{:012x}", fingerprint(&format!("rematch {game}")) >> 16)
}
