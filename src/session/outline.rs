//! What the store and the scores know of a game, whichever game it is.

use crate::link::{Link, Linked, Seating, spell};
use crate::rules::{Outcome, Side};

/// How a game counts in the player's record.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Scoring {
    /// By its points, out of `top`, among games with the same `rules`.
    Points {
        rules: String,
        points: u8,
        top: u8,
    },
    /// As a win, a draw or a loss against its opponent, among games with the same `rules`.
    Result {
        rules: String,
    },
    Unranked,
}

/// A game that can be saved and scored.
pub trait Scored: Linked {
    fn scoring(link: &Link<Self>) -> Scoring;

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
    /// The canonical link of the starting position.
    start: String,
    moves: String,
    resigned: Option<Side>,
}

impl Outline {
    pub fn of<G: Scored>(link: &Link<G>) -> Self {
        Self {
            game: link.name(),
            seating: link.seating.clone(),
            outcome: link.status().outcome(),
            scoring: G::scoring(link),
            start: Link::plain(link.line.up_to(0)).to_string(),
            moves: spell(link.line.moves()),
            resigned: link.resigned,
        }
    }

    pub fn is_over(&self) -> bool {
        self.outcome.is_some()
    }

    /// Sorted by this, a game is followed at once by those that continue it. Games with equal
    /// histories are the same game, whatever names they carry.
    pub fn history(&self) -> (&str, &'static str, Option<u8>, &str, Option<u8>) {
        let (own, resigned) = (self.seating.own_side(), self.resigned);
        let number = |side: Option<Side>| side.map(|side| side as u8);
        (&self.start, self.seating.with.name(), number(own), &self.moves, number(resigned))
    }

    /// Whether this game is `earlier`, or `earlier` played on.
    pub fn continues(&self, earlier: &Self) -> bool {
        self.start == earlier.start
            && match earlier.resigned {
                Some(_) => (&self.moves, self.resigned) == (&earlier.moves, earlier.resigned),
                None => self.moves.starts_with(&earlier.moves),
            }
    }
}
