//! The keys of a game on the wooden board.

use super::{SowingGame, Variant};
use crate::link::{
    BadLink, LinkError, Linked, PitList, Query, ReadError, Writer, Written, dashed, excerpt,
    leading, play_read,
};
use crate::rules::Line;
use crate::rules::Side;
use crate::rules::pits::{Board, Cell, MAX_STONES, Move, Pie, USUAL_STONES};

/// A link with none of these is a game's bare address.
pub const KEYS: &[&str] = &[
    "rules", "stones", "board", "first", "pie", "moves", "with", "strict", "south", "north",
    "hints", "face", "resigned", "view", "lines",
];

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadBoard {
    #[error("{0} counts")]
    Length(usize),
    #[error("{0} is not a count")]
    NotANumber(String),
    #[error("too many stones")]
    TooMany,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadSetup {
    #[error("both board and stones")]
    BoardAndStones,
    #[error(transparent)]
    Board(BadBoard),
}

/// What may stand between counts, besides a dash.
fn is_gap(letter: char) -> bool {
    letter.is_whitespace() || ",;|/+[](){}<>".contains(letter)
}

fn is_counts(word: &str) -> bool {
    word.chars().all(|letter| letter.is_ascii_digit() || letter == '-' || is_gap(letter))
}

/// A board's 14 counts in sowing order, or the 12 of its pits with both homes empty.
pub fn read_cells(text: &str) -> Result<[u8; Cell::COUNT], BadBoard> {
    let mut words = Vec::new();
    for run in text.split(is_gap).filter(|run| !matches!(*run, "" | "-")) {
        // A dash before a number is a minus sign.
        if run.starts_with('-') { words.push(run) } else { words.extend(run.split('-')) }
    }
    if words.len() == Cell::COUNT - 2 {
        Side::BOTH.iter().for_each(|side| words.insert(side.home().index(), "0"));
    }
    let mut cells = [0; Cell::COUNT];
    if words.len() != cells.len() {
        return Err(BadBoard::Length(words.len()));
    }
    for (cell, word) in cells.iter_mut().zip(words) {
        if word.is_empty() || !word.bytes().all(|byte| byte.is_ascii_digit()) {
            return Err(BadBoard::NotANumber(excerpt(word)));
        }
        *cell = word.parse().map_err(|_| BadBoard::TooMany)?;
    }
    let total = cells.iter().try_fold(0_u8, |total, &stones| total.checked_add(stones));
    total.filter(|&total| total <= MAX_STONES).map(|_| cells).ok_or(BadBoard::TooMany)
}

pub fn read_board(text: &str, first: Side) -> Result<Board, BadBoard> {
    Board::new(read_cells(text)?, first).ok_or(BadBoard::TooMany)
}

/// A game with one way to play has no such key, and passes over it like any unknown one.
pub fn read_rule_set(query: &Query, variant: &Variant) -> Result<Option<&'static str>, LinkError> {
    match variant.rule_set_names() {
        [] => Ok(None),
        names => Ok(variant.rule_set(query.one_of("rules", names, |name| name)?)),
    }
}

impl Linked for SowingGame {
    const HAS_OPPONENT: bool = true;
    type Extras = ();
    type BadSetup = BadSetup;

    fn is_named(name: &str) -> bool {
        Variant::named(name).is_some()
    }

    fn name(&self) -> &'static str {
        self.variant().name
    }

    fn read_setup(query: &Query) -> Result<(Self, ()), BadLink<Self>> {
        let variant = Variant::named(&query.path).ok_or_else(|| query.unknown_game())?;
        let rule_set = read_rule_set(query, variant)?;
        let first = query.named("first")?.unwrap_or(Side::South);
        let counts = query.phrase("board", &|words| leading(words, is_counts))?;
        let stones =
            variant.has_choice_of_stones().then(|| query.number("stones", variant.stones.clone()));
        let board = match (counts, stones.transpose()?.flatten()) {
            (Some(_), Some(_)) => return Err(ReadError::Setup(BadSetup::BoardAndStones)),
            (Some(counts), None) => read_board(&counts, first),
            (None, stones) => {
                Board::opening(stones.unwrap_or(USUAL_STONES), first).ok_or(BadBoard::TooMany)
            }
        };
        let board = board.map_err(|why| ReadError::Setup(BadSetup::Board(why)))?;
        Ok(((variant.start)(board, rule_set, variant.has_pie && query.flag("pie")?), ()))
    }

    fn read_moves(query: &Query, line: &mut Line<Self>) -> Result<(), BadLink<Self>> {
        let mut list = PitList::read(query)?;
        while let Some(written) = list.next(line.end().board().turn().unwrap_or(Side::South)) {
            let read = match written? {
                Written::Pit(pit) => Ok(Move::Sow(pit)),
                Written::Other(text) if text == "x" => Ok(Move::Swap),
                Written::Other(text) => Err(text),
            };
            play_read(line, read)?;
        }
        Ok(())
    }

    fn write_start(&self, writer: &mut Writer) {
        writer.optional("rules", self.rule_set());
        match self.opening_stones() {
            Some(stones) if self.variant().has_choice_of_stones() => writer.key("stones", &stones),
            Some(_) => {}
            None => writer.key("board", &dashed(&self.board().cells())),
        }
        writer.optional("first", self.board().turn().map(|side| side.into_str()));
        writer.flag("pie", self.pie() != Pie::Off);
    }

    fn has_daily_puzzles(&self) -> bool {
        self.variant().has_daily_puzzles()
    }

    fn solves_puzzle(&self) -> bool {
        self.board().majority() == Some(Side::South)
    }
}
