//! A game to text and back. One form serves the address bar, saves, the worker and scripts.

mod cuant;
mod deal;
mod mancala;
mod query;
mod route;
#[cfg(test)]
mod tests;

use crate::date::Date;
use crate::rules::cuant::CuAnt;
use crate::rules::mancala::Mancala;
use crate::rules::{Game, Line, Named, named_enum};
pub use cuant::{CuantOptions, MAX_PLAYERS, rules_text};
pub use mancala::{Level, MancalaOptions, Opponent, read_board, read_cells, read_name};
#[cfg(not(target_arch = "wasm32"))]
pub use query::MAX_LENGTH;
use query::{Query, Writer};
pub use route::{Route, View};
use std::fmt;

named_enum! {
    pub enum Kind {
        CuAnt = "cuant",
        Mancala = "mancala",
    }
}

/// A game that links can hold.
pub trait Linked: Game {
    const KIND: Kind;
    /// How many characters one move takes.
    const MOVE_WIDTH: usize;
    /// How a move is written, for the message about one that is not.
    const MOVE_FORM: &'static str;
    /// What a link says beside the position, such as who plays.
    type Options: Clone + Default + PartialEq + fmt::Debug + Send + Sync;

    fn read_setup(query: &Query) -> Result<(Self, Self::Options), String>;
    fn read_move(text: &[char]) -> Option<Self::Move>;
    fn write_start(&self, writer: &mut Writer);
    fn write_options(options: &Self::Options, writer: &mut Writer);
}

/// A whole game. It displays as its canonical link.
#[derive(Clone, Debug, PartialEq)]
pub struct Link<G: Linked> {
    pub line: Line<G>,
    pub options: G::Options,
    /// The date whose puzzle this claims to be.
    pub daily: Option<Date>,
}

impl<G: Linked> Link<G> {
    /// These moves with the default options.
    pub fn plain(line: Line<G>) -> Self {
        Self { line, options: G::Options::default(), daily: None }
    }

    pub fn new(start: G, options: G::Options) -> Self {
        Self { line: Line::new(start), options, daily: None }
    }

    /// The same game, cut after its first `count` moves.
    pub fn up_to(&self, count: usize) -> Self {
        Self { line: self.line.up_to(count), options: self.options.clone(), daily: self.daily }
    }

    pub fn read(text: &str) -> Result<Self, String> {
        let query = Query::read(text)?;
        if query.path != G::KIND.name() {
            return Err(format!("This is not a {} link.", G::KIND.name()));
        }
        Self::from_query(&query)
    }

    fn from_query(query: &Query) -> Result<Self, String> {
        let (start, options) = G::read_setup(query)?;
        let daily = query.parsed("daily", "a date such as 2027-01-31", |text| text.parse().ok())?;
        let mut line = Line::new(start);
        let letters: Vec<char> = query.list("moves")?.unwrap_or_default().chars().collect();
        for (text, number) in letters.chunks(G::MOVE_WIDTH).zip(1..) {
            let choice = G::read_move(text).ok_or_else(|| {
                let text = String::from_iter(text);
                format!("Move {number} of “moves” is “{text}”, but a move is {}.", G::MOVE_FORM)
            })?;
            line.push(choice)
                .map_err(|why| format!("Move {number} of “moves” can't be played. {why}"))?;
        }
        Ok(Self { line, options, daily })
    }
}

impl<G: Linked> fmt::Display for Link<G> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut writer = Writer::new(G::KIND.name());
        self.line.start().write_start(&mut writer);
        let moves: String = self.line.moves().iter().map(ToString::to_string).collect();
        writer.optional("moves", Some(moves).filter(|moves| !moves.is_empty()));
        G::write_options(&self.options, &mut writer);
        writer.optional("daily", self.daily);
        f.write_str(&writer.finish())
    }
}

/// A link to either game.
#[derive(Clone, Debug, PartialEq)]
pub enum AnyLink {
    CuAnt(Link<CuAnt>),
    Mancala(Link<Mancala>),
}

impl AnyLink {
    pub fn read(text: &str) -> Result<Self, String> {
        Self::from_query(&Query::read(text)?)
    }

    fn from_query(query: &Query) -> Result<Self, String> {
        match Kind::named(&query.path) {
            Some(Kind::CuAnt) => Link::from_query(query).map(Self::CuAnt),
            Some(Kind::Mancala) => Link::from_query(query).map(Self::Mancala),
            None if query.path.is_empty() => {
                Err("There is no game in this link: it needs #/mancala or #/cuant.".to_owned())
            }
            None => Err(format!(
                "There is no game called “{}” here, only mancala and cuant.",
                query::excerpt(&query.path)
            )),
        }
    }

    /// The same game before its first move.
    pub fn unplayed(&self) -> Self {
        match self {
            Self::CuAnt(link) => Self::CuAnt(link.up_to(0)),
            Self::Mancala(link) => Self::Mancala(link.up_to(0)),
        }
    }

    /// Whether there is nothing left to play for.
    pub fn is_over(&self) -> bool {
        match self {
            Self::CuAnt(link) => link.line.end().is_over(),
            Self::Mancala(link) => link.line.end().is_over() || link.is_solved_puzzle(),
        }
    }
}

impl fmt::Display for AnyLink {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::CuAnt(link) => link.fmt(f),
            Self::Mancala(link) => link.fmt(f),
        }
    }
}
