//! The keys of a game on the wooden board.

use super::rule_keys;
use crate::link::{
    BadLink, Linked, PitList, Query, ReadError, Writer, Written, dashed, excerpt, leading,
    play_read,
};
use crate::rules::Line;
use crate::rules::Side;
use crate::rules::sowing::{Board, Move, Pie, Size, SowingGame, USUAL_STONES};

/// A link with none of these is a game's bare address.
pub const KEYS: &[&str] = &[
    "rules",
    "stones",
    "board",
    "first",
    "pie",
    "moves",
    "with",
    "strict",
    "south",
    "north",
    "hints",
    "face",
    "resigned",
    "view",
    "lines",
    "near",
    "pits",
    "direction",
    "lifted",
    "relay",
    "capture",
    "evens",
    "leftovers",
];

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadBoard {
    #[error("{found} counts")]
    Length { found: usize, needed: usize },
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
pub fn is_gap(letter: char) -> bool {
    letter.is_whitespace() || ",;|/+[](){}<>".contains(letter)
}

fn is_counts(word: &str) -> bool {
    word.chars().all(|letter| letter.is_ascii_digit() || letter == '-' || is_gap(letter))
}

/// A board's counts in sowing order, or those of its pits alone, with both homes empty.
pub fn read_board(text: &str, size: Size, first: Side) -> Result<Board, BadBoard> {
    let mut words = Vec::new();
    for run in text.split(is_gap).filter(|run| !matches!(*run, "" | "-")) {
        // A dash before a number is a minus sign.
        if run.starts_with('-') { words.push(run) } else { words.extend(run.split('-')) }
    }
    let needed = size.cells().count();
    if words.len() == needed - 2 {
        Side::BOTH.iter().for_each(|side| words.insert(size.number(side.home()), "0"));
    }
    if words.len() != needed {
        return Err(BadBoard::Length { found: words.len(), needed });
    }
    let count = |word: &str| {
        if word.is_empty() || !word.bytes().all(|byte| byte.is_ascii_digit()) {
            return Err(BadBoard::NotANumber(excerpt(word)));
        }
        word.parse().map_err(|_| BadBoard::TooMany)
    };
    let counts = words.into_iter().map(count).collect::<Result<Vec<u8>, _>>()?;
    Board::new(&counts, first).ok_or(BadBoard::TooMany)
}

impl Linked for SowingGame {
    const HAS_OPPONENT: bool = true;
    type Extras = ();
    type BadSetup = BadSetup;

    fn name(&self) -> &'static str {
        rule_keys::game_of(self.rules())
    }

    fn read_setup(query: &Query) -> Result<(Self, ()), BadLink<Self>> {
        let rules = rule_keys::read(query)?;
        let first = query.named("first")?.unwrap_or(Side::South);
        let counts = query.phrase("board", &|words| leading(words, is_counts))?;
        let (stones, pie) = match rules.house() {
            Some(_) => (query.number("stones", rules.stones_a_pit())?, query.flag("pie")?),
            None => (None, false),
        };
        let board = match (counts, stones) {
            (Some(_), Some(_)) => return Err(ReadError::Setup(BadSetup::BoardAndStones)),
            (Some(counts), None) => read_board(&counts, rules.size(), first),
            (None, stones) => Board::opening(rules.size(), stones.unwrap_or(USUAL_STONES), first)
                .ok_or(BadBoard::TooMany),
        };
        let board = board.map_err(|why| ReadError::Setup(BadSetup::Board(why)))?;
        Ok((Self::new(rules, board).with_pie(pie), ()))
    }

    fn read_moves(query: &Query, line: &mut Line<Self>) -> Result<(), BadLink<Self>> {
        let mut list = PitList::read(query, line.start().board().size())?;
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
        rule_keys::write(self.rules(), writer);
        match self.opening_stones() {
            Some(stones) if self.rules().house().is_some() => writer.key("stones", &stones),
            Some(_) => {}
            None => writer.key("board", &dashed(&self.board().counts())),
        }
        writer.optional("first", self.board().turn().map(|side| side.into_str()));
        writer.flag("pie", self.pie() != Pie::Off);
    }

    fn has_daily_puzzles(&self) -> bool {
        self.rules().house().is_some()
    }

    fn solves_puzzle(&self) -> bool {
        self.board().majority() == Some(Side::South)
    }
}
