//! Mancala's keys.

use crate::link::{
    BadLink, Linked, PitList, Query, ReadError, Writer, Written, dashed, excerpt, leading,
    play_read,
};
use crate::rules::Line;
use crate::rules::mancala::{
    Cell, MAX_STONES, Mancala, Move, Pie, Position, Rules, STONES_A_PIT, Side, USUAL_STONES,
};

/// A link with none of these is the bare `#/mancala`.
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

pub fn read_board(text: &str, rules: Rules, first: Side) -> Result<Position, BadBoard> {
    Position::new(rules, read_cells(text)?, first).ok_or(BadBoard::TooMany)
}

impl Linked for Mancala {
    const NAME: &'static str = "mancala";
    const HAS_OPPONENT: bool = true;
    type Extras = ();
    type BadSetup = BadSetup;

    fn read_setup(query: &Query) -> Result<(Self, ()), BadLink<Self>> {
        let rules = query.named("rules")?.unwrap_or(Rules::Printed);
        let first = query.named("first")?.unwrap_or(Side::South);
        let position = match (
            query.phrase("board", &|words| leading(words, is_counts))?,
            query.number("stones", STONES_A_PIT)?,
        ) {
            (Some(_), Some(_)) => return Err(ReadError::Setup(BadSetup::BoardAndStones)),
            (Some(board), None) => read_board(&board, rules, first),
            (None, stones) => Position::opening(rules, stones.unwrap_or(USUAL_STONES), first)
                .ok_or(BadBoard::TooMany),
        };
        let position = position.map_err(|why| ReadError::Setup(BadSetup::Board(why)))?;
        Ok((Self::with_pie(position, query.flag("pie")?), ()))
    }

    fn read_moves(query: &Query, line: &mut Line<Self>) -> Result<(), BadLink<Self>> {
        let mut list = PitList::read(query)?;
        while let Some(written) = list.next(line.end().position().turn().unwrap_or(Side::South)) {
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
        let position = self.position();
        writer.key("rules", &position.rules().into_str());
        match position.opening_stones() {
            Some(stones) => writer.key("stones", &stones),
            None => writer.key("board", &dashed(&position.cells())),
        }
        writer.optional("first", position.turn().map(|side| side.into_str()));
        writer.flag("pie", self.pie() != Pie::Off);
    }

    fn solves_puzzle(&self) -> bool {
        self.position().majority() == Some(Side::South)
    }
}
