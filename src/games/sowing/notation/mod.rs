//! Games as people write them down: what a text can stand for, and Oware's records in and out.
//!
//! Each notation is a small grammar that must account for all of the text.

mod boards;
mod fault;
mod numbers;
mod ogn;
mod record;
#[cfg(test)]
mod tests;
mod tokens;
mod written;

use super::rule_keys;
use crate::games::listing::unreadable;
use crate::link::{Link, Query};
use crate::rules::Side;
use crate::rules::sowing::{Ruleset, SowingGame, USUAL_STONES};
use crate::session::study::Study;
use crate::session::{Unreadable, text_of};
use crate::words::{Worded, t};
use fault::Fault;
use ogn::RESIGNED_TAG;
pub use ogn::{LISTED_TAGS, to_ogn};
pub use written::{letter, written_move};

/// A larger file is refused unread.
pub const MAX_BYTES: usize = 5_000_000;

/// What a text leaves unsaid.
#[derive(Clone, Copy)]
pub struct Context {
    pub rules: Ruleset,
    /// In each pit, before bare moves.
    pub stones: u8,
    /// Who plays the first of bare moves, or moves on a bare board.
    pub first: Side,
}

impl Context {
    pub const OWARE: Self =
        Self { rules: Ruleset::Oware, stones: USUAL_STONES, first: Side::South };

    fn opening(self) -> Option<SowingGame> {
        let opening = |stones| SowingGame::opening(self.rules, stones, self.first);
        opening(self.stones).or_else(|| opening(USUAL_STONES))
    }
}

/// How a text was taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Taken {
    /// As a link or a record, which says what it is.
    AsWritten,
    /// As moves, with the pits numbered from one number to another.
    Pits(u8, u8),
    /// As the counts of a board, in the order of sowing.
    Board,
    /// The same, but with both homes last.
    HomesLast,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Reading {
    pub taken: Taken,
    pub study: Study<SowingGame>,
    /// The recorded moves that come after the game's ending.
    pub unplayed: usize,
}

impl Reading {
    fn new(taken: Taken, study: Study<SowingGame>) -> Self {
        Self { taken, study, unplayed: 0 }
    }

    /// Its main line.
    pub fn link(&self) -> Link<SowingGame> {
        let link = self.study.link(self.study.end().node);
        let has_resigned = |side: &Side| self.study.tag(RESIGNED_TAG) == Some(side.into_str());
        let resigned = Side::BOTH.into_iter().find(has_resigned).filter(|_| !link.is_over());
        Link { resigned, ..link }
    }
}

/// All that the text of one game can be.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Readings {
    pub found: Vec<Reading>,
    /// Why it is not what it most looks like. One slip may have turned it into what was found.
    pub fault: Option<Unreadable>,
}

impl Readings {
    fn of(only: Result<Reading, Unreadable>) -> Self {
        Self { fault: only.as_ref().err().cloned(), found: only.into_iter().collect() }
    }

    fn offer(&mut self, reading: Reading) {
        if self.found.iter().all(|other| other.study != reading.study) {
            self.found.push(reading);
        }
    }

    /// The reading, if there is no doubt of it.
    pub fn certain(&self) -> Result<&Reading, Unreadable> {
        match (&self.fault, &self.found[..]) {
            (None, [only]) => Ok(only),
            (Some(fault), _) => Err(fault.clone()),
            (None, _) => Err(Unreadable(t!("record-ambiguous"))),
        }
    }
}

pub fn check_size(bytes: usize) -> Result<(), Unreadable> {
    if bytes > MAX_BYTES { Err(Fault::TooLarge.into()) } else { Ok(()) }
}

pub fn decode(file: &[u8]) -> Result<String, Unreadable> {
    check_size(file.len())?;
    text_of(file).ok_or(Fault::NotText.into())
}

/// A record's tags and comments may hold a `#` too.
fn is_links(text: &str) -> bool {
    let before = text.find('#').or_else(|| text.find("%23")).map(|at| &text[..at]);
    before.is_some_and(|before| !before.contains('{') && !tokens::starts_with_tag(before))
}

/// Each link, and any records on the lines between them. Other words only came with a link.
fn games_among_links(text: &str) -> Vec<&str> {
    let records =
        |text| if tokens::starts_a_record(text) { tokens::games(text) } else { Vec::new() };
    let (mut games, mut start, mut at) = (Vec::new(), 0, 0);
    for line in text.split_inclusive(['\n', '\r']) {
        if is_links(line) {
            games.extend(records(&text[start..at]));
            let links: Vec<&str> =
                line.split_whitespace().filter(|word| word.contains("#/")).collect();
            games.extend(if links.len() > 1 { links } else { vec![line] });
            start = at + line.len();
        }
        at += line.len();
    }
    games.extend(records(&text[start..]));
    games
}

/// The text of each game, of which there is at least one.
pub fn games(text: &str) -> Vec<&str> {
    let games = if is_links(text) {
        games_among_links(text)
    } else if numbers::is_numbers(text) {
        Vec::new()
    } else {
        tokens::games(text)
    };
    if games.len() > 1 { games } else { vec![text] }
}

fn read_link(text: &str) -> Result<Study<SowingGame>, Unreadable> {
    study_in(&Query::read(text).map_err(|why| Unreadable(why.words()))?)
}

fn study_in(query: &Query) -> Result<Study<SowingGame>, Unreadable> {
    if rule_keys::read(query).is_err_and(|why| why == query.unknown_game()) {
        return Err(Unreadable(t!("editor-other-game")));
    }
    Ok(Study::read(query).map_err(unreadable::<SowingGame>)?.0)
}

fn links(text: &str) -> Readings {
    let read = read_link(text).map(|study| Reading::new(Taken::AsWritten, study));
    let mut readings = Readings::of(read);
    if readings.fault.is_some() {
        let fragment = &text[text.find('#').unwrap_or(0)..];
        numbers::offer_numberings(fragment, &mut readings);
    }
    readings
}

/// Letters alone may be the moves of either game.
fn records(text: &str, context: Context) -> Readings {
    let read = |context| record::read(text, context).map_err(Unreadable::from);
    if context.rules == Ruleset::Oware || tokens::is_only_for_oware(text) {
        return Readings::of(read(Context::OWARE));
    }
    let mut readings = Readings::of(read(context));
    if readings.fault.is_some() || text.contains('.') {
        readings.found.extend(read(Context::OWARE));
    }
    readings
}

/// Reads the text of one game.
pub fn readings(text: &str, context: Context) -> Readings {
    let text = text.trim_matches(tokens::is_space);
    match text {
        "" => Readings::of(Err(Fault::Empty.into())),
        _ if is_links(text) => links(text),
        _ if numbers::is_numbers(text) || numbers::is_letters(text, context) => {
            numbers::readings(text, context)
        }
        _ => records(text, context),
    }
}

/// Reads one game of Oware, where no one can be asked to choose between readings.
#[cfg(not(target_arch = "wasm32"))]
pub fn import(text: &str) -> Result<Reading, Unreadable> {
    readings(text, Context::OWARE).certain().cloned()
}

/// The game at an address, with its side lines, as OGN.
#[cfg(not(target_arch = "wasm32"))]
pub fn export(address: &str) -> Result<String, Unreadable> {
    let query = Query::read(address).map_err(|why| Unreadable(why.words()))?;
    if query.path != rule_keys::OWARE {
        return Err(Unreadable(t!("export-other-game")));
    }
    let mut study = study_in(&query)?;
    let resigned = query.named::<Side>("resigned").map_err(|why| Unreadable(why.words()))?;
    study.tags.extend(resigned.map(|side| (RESIGNED_TAG.into(), side.into_str().into())));
    Ok(to_ogn(&study))
}
