//! A game to text and back. One form serves the address bar, saves, the worker and scripts.

mod error;
mod history;
mod pits;
mod query;
mod route;
mod seating;
mod unwrap;

use crate::date::Date;
use crate::rules::{Game, Line, Outcome, Side, Status};
pub use error::{Expected, LinkError, ReadError};
pub use history::{History, Relation};
pub use pits::{Numbering, PitList, Written};
pub use query::{MAX_LENGTH, Query, Writer, dashed, excerpt, is_separator, leading, read_counts};
pub use route::{NewGameKey, Route, View};
pub use seating::{
    BEST_OF, FIRST_SERIES, Level, LongName, MAX_NAME, MatchScore, Opponent, Seating, read_name,
};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use std::error::Error;
use std::fmt;

/// A game stops here, which leaves its link room for a site's address, two names and a room.
pub const MAX_MOVES: usize = 7000;

/// Why a link to the game `G` is refused.
pub type BadLink<G> = ReadError<<G as Linked>::BadSetup, <G as Game>::Refusal>;

/// A game that links can hold.
pub trait Linked: Game {
    /// Whether it is played against someone, and so takes the keys of a [`Seating`].
    const HAS_OPPONENT: bool;
    /// What its links say beside the position and the seating.
    type Extras: Clone + Default + PartialEq + fmt::Debug + Send + Sync;
    /// What can be wrong with its own keys.
    type BadSetup: Error + Clone + PartialEq;

    /// What follows `#/` in its links. Stored notes use it too.
    fn name(&self) -> &'static str;

    /// Refuses the links of games that this type does not play.
    fn read_setup(query: &Query) -> Result<(Self, Self::Extras), BadLink<Self>>;
    /// Plays the link's `moves` on a line that has none yet, each with [`play_read`].
    fn read_moves(query: &Query, line: &mut Line<Self>) -> Result<(), BadLink<Self>>;
    /// Writes the keys that come before `moves`.
    fn write_start(&self, writer: &mut Writer);
    /// Writes the keys that come after `moves`.
    fn write_extras(&self, _extras: &Self::Extras, _writer: &mut Writer) {}

    /// If not, its links' `daily` is passed over.
    fn has_daily_puzzles(&self) -> bool {
        true
    }

    /// Whether a daily puzzle is solved here, although the rules would play on.
    fn solves_puzzle(&self) -> bool {
        false
    }
}

/// A whole game. It displays as its canonical link.
///
/// ```
/// # use pegs_and_pits::internals::*;
/// let link = Link::<SowingGame>::read("Your move: <https://example.org/#/Mancala?moves=3,6>").unwrap();
/// assert_eq!(link.line.length(), 2);
/// assert_eq!(link.to_string(), "#/mancala?rules=printed&stones=4&first=south&moves=36");
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Link<G: Linked> {
    pub line: Line<G>,
    pub seating: Seating,
    pub extras: G::Extras,
    /// The date whose puzzle this claims to be.
    pub daily: Option<Date>,
    /// Who gave up after the last move.
    pub resigned: Option<Side>,
}

impl<G: Linked> Link<G> {
    /// These moves, played on one device with nothing else agreed.
    pub fn plain(line: Line<G>) -> Self {
        let (seating, extras) = Default::default();
        Self { line, seating, extras, daily: None, resigned: None }
    }

    pub fn new(start: G, seating: Seating) -> Self {
        Self { seating, ..Self::plain(Line::new(start)) }
    }

    /// The game's name in links.
    pub fn name(&self) -> &'static str {
        self.line.start().name()
    }

    /// The same table with other moves on it.
    pub fn with_line(&self, line: Line<G>) -> Self {
        let (seating, extras) = (self.seating.clone(), self.extras.clone());
        Self { line, seating, extras, daily: self.daily, resigned: None }
    }

    /// The same game before its first move.
    pub fn unplayed(&self) -> Self {
        self.with_line(self.line.up_to(0))
    }

    /// The rules' status, unless a player has resigned or a puzzle is solved.
    pub fn status(&self) -> Status {
        match self.resigned {
            Some(side) => Status::Over(Outcome::Won(side.other().seat())),
            None if self.is_solved_early() => Status::Over(Outcome::Won(Side::South.seat())),
            None => self.line.end().status(),
        }
    }

    pub fn is_over(&self) -> bool {
        self.status().outcome().is_some()
    }

    /// Whether this is a daily puzzle that stops because its win is certain.
    pub fn is_solved_early(&self) -> bool {
        self.daily.is_some() && self.line.end().solves_puzzle()
    }

    pub fn read(text: &str) -> Result<Self, BadLink<G>> {
        Self::from_query(&Query::read(text)?)
    }

    /// Reads a link from a store or a room as one to the game of this name, and to no other.
    pub fn read_as(game: &str, text: &str) -> Option<Self> {
        Self::from_query(&Query::read(text).ok().filter(|query| query.path == game)?).ok()
    }

    pub fn from_query(query: &Query) -> Result<Self, BadLink<G>> {
        let (start, extras) = G::read_setup(query)?;
        let (seating, resigned) = if G::HAS_OPPONENT {
            (Seating::read(query)?, query.named("resigned")?)
        } else {
            Default::default()
        };
        let daily = query.date("daily")?.filter(|_| start.has_daily_puzzles());
        let mut line = Line::new(start);
        G::read_moves(query, &mut line)?;
        if resigned.is_some() && line.end().is_over() {
            return Err(LinkError::LateResignation.into());
        }
        Ok(Self { line, seating, extras, daily, resigned })
    }
}

/// Plays a move that was read, or refuses the text that stood in its place.
pub fn play_read<G: Linked>(
    line: &mut Line<G>,
    read: Result<G::Move, String>,
) -> Result<(), BadLink<G>> {
    let number = line.length() + 1;
    let choice = read.map_err(|found| ReadError::Unreadable { number, found })?;
    line.push(choice).map_err(|why| ReadError::Illegal { number, why })
}

/// Moves as a link writes them.
pub fn spell<M: fmt::Display>(moves: impl Iterator<Item = M>) -> String {
    moves.map(|choice| choice.to_string()).collect()
}

impl<G: Linked> fmt::Display for Link<G> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut writer = Writer::new(self.name());
        self.line.start().write_start(&mut writer);
        writer.optional("moves", (self.line.length() > 0).then(|| spell(self.line.moves())));
        self.line.start().write_extras(&self.extras, &mut writer);
        self.seating.write(&mut writer);
        writer.optional("resigned", self.resigned.map(|side| side.into_str()));
        writer.optional("daily", self.daily);
        f.write_str(&writer.finish())
    }
}

impl<G: Linked> Serialize for Link<G> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.to_string())
    }
}

impl<'de, G: Linked> Deserialize<'de> for Link<G> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::read(&String::deserialize(deserializer)?).map_err(serde::de::Error::custom)
    }
}
