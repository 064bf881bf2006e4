//! Reads the record of one game: tags or a board, and moves with their comments and variations.

use super::fault::{BadMove, Fault};
use super::ogn::{BOARD_TAG, PLAYER_TAGS, RESULT_TAG, UNKNOWN, VARIANT_TAG, as_words};
use super::tokens::{Token, tokens};
use super::written::Written;
use super::{Context, Reading, Taken, boards};
use crate::link::{MAX_LENGTH, MAX_MOVES, MAX_NAME, excerpt, read_name};
use crate::rules::sowing::{Move, Ruleset, SowingGame};
use crate::rules::{Line, Side};
use crate::session::study::{START, Study};
use crate::words::t;
use std::collections::HashMap;

/// Where one line of the record has got to.
#[derive(Default)]
struct Cursor<'a> {
    node: usize,
    /// Its moves that come after the game's ending.
    unplayed: Vec<&'a str>,
    /// How many such moves the lines before it had, where it branched off.
    unplayed_before: usize,
}

struct Reader<'a> {
    study: Study<SowingGame>,
    cursor: Cursor<'a>,
    /// The lines that wait for a variation to end.
    waiting: Vec<Cursor<'a>>,
    moves_read: usize,
    result: Option<&'a str>,
    /// Whether the moves are written as squares, once there has been one.
    has_squares: Option<bool>,
    /// By how much its moves' numbers are ahead, since a record from a board may start at any.
    numbers_ahead: Option<usize>,
}

impl<'a> Reader<'a> {
    fn moves_before(&self) -> usize {
        self.study.node(self.cursor.node).count
            + self.cursor.unplayed_before
            + self.cursor.unplayed.len()
    }

    fn fault(&self, found: &str, why: BadMove) -> Fault {
        Fault::at(self.moves_before() + 1, found, why)
    }

    fn play(&mut self, written: &Written<'a>) -> Result<(), BadMove> {
        if *self.has_squares.get_or_insert(written.last.is_some()) != written.last.is_some() {
            return Err(BadMove::Mixed);
        }
        match self.study.position(self.cursor.node).board().turn() {
            None => self.cursor.unplayed.push(written.text),
            Some(mover) if mover != written.side => return Err(BadMove::OutOfTurn),
            Some(_) => {
                let node = self.study.play(self.cursor.node, Move::Sow(written.pit));
                let node = node.map_err(BadMove::Illegal)?;
                let step = self.study.node(node).step.as_ref();
                step.and_then(|step| step.report.sowing())
                    .map_or(Ok(()), |it| written.check(it))?;
                if written.is_marked {
                    self.study.comment(node, written.text);
                }
                self.cursor.node = node;
            }
        }
        Ok(())
    }

    fn word(&mut self, word: &'a str) -> Result<(), Fault> {
        let size = self.study.position(START).board().size();
        let mut rest = word.trim_start_matches(is_joint);
        while !rest.is_empty() {
            let Some((written, after)) = Written::read(rest, size) else {
                let is_number = rest == word && word.bytes().all(|byte| byte.is_ascii_digit());
                return Err(
                    self.fault(word, if is_number { BadMove::Mixed } else { BadMove::Unreadable })
                );
            };
            // A word that only starts like a move is none.
            let next = after.trim_start_matches(is_joint);
            if !next.is_empty() && Written::read(next, size).is_none() {
                return Err(self.fault(rest, BadMove::Unreadable));
            }
            self.play(&written).map_err(|why| self.fault(written.text, why))?;
            self.moves_read += 1;
            if self.moves_read > MAX_LENGTH || self.moves_before() > MAX_MOVES {
                return Err(Fault::TooLong);
            }
            rest = next;
        }
        Ok(())
    }

    /// A number that is out of step tells of a lost line. If North began, some count that move alone
    /// as the first.
    fn number(&mut self, text: &str, number: usize) -> Result<(), Fault> {
        let start = self.study.position(START);
        let is_late = start.board().turn() == Some(Side::North);
        let counts = [0, usize::from(is_late)].map(|late| (self.moves_before() + late) / 2 + 1);
        let ahead = *self.numbers_ahead.get_or_insert(number.saturating_sub(counts[0]));
        if start.rules() == Ruleset::Oware && counts.iter().all(|count| count + ahead != number) {
            return Err(self.fault(text, BadMove::Numbered(counts[0] + ahead)));
        }
        Ok(())
    }

    /// A variation stands in place of the move before it.
    fn open(&mut self) -> Result<(), Fault> {
        let node = match self.cursor.node {
            node if !self.cursor.unplayed.is_empty() => node,
            START => return Err(self.fault("(", BadMove::Unreadable)),
            node => self.study.node(node).parent,
        };
        let unplayed_before =
            (self.cursor.unplayed_before + self.cursor.unplayed.len()).saturating_sub(1);
        let variation = Cursor { node, unplayed: Vec::new(), unplayed_before };
        self.waiting.push(std::mem::replace(&mut self.cursor, variation));
        Ok(())
    }

    /// The moves that could not be played are kept as a comment.
    fn end_line(&mut self) {
        let Cursor { node, unplayed, .. } = &self.cursor;
        if !unplayed.is_empty() {
            let note = t!("record-goes-on", count = unplayed.len(), moves = unplayed.join(" "));
            self.study.comment(*node, &note);
        }
    }

    /// A variation that repeats the move which it replaces has been joined to the main line. It
    /// must neither take that line's place nor make it longer.
    fn end_game(&mut self) {
        self.end_line();
        let end = self.cursor.node;
        self.study.promote(end);
        for further in self.study.node(end).children.clone() {
            let words = as_words(&self.study, further);
            self.study.comment(end, &words);
            self.study.cut(further);
        }
        if let Some(result) =
            self.result.filter(|&it| it != "*" && self.study.tag(RESULT_TAG).is_none())
        {
            self.study.tags.push((RESULT_TAG.to_owned(), result.to_owned()));
        }
    }

    fn take(&mut self, token: Token<'a>) -> Result<(), Fault> {
        match token {
            Token::Word(word) => self.word(word)?,
            Token::Number(text, number) => self.number(text, number)?,
            Token::Comment(words) => self.study.comment(self.cursor.node, words),
            Token::Open => self.open()?,
            Token::Close => {
                self.end_line();
                let line = self.waiting.pop();
                self.cursor = line.ok_or_else(|| self.fault(")", BadMove::Unreadable))?;
            }
            Token::Result(result) if !self.waiting.is_empty() => {
                self.study.comment(self.cursor.node, result);
            }
            Token::Result(result) => self.result = Some(result),
            Token::Tag(..) | Token::Board(_) => {}
            Token::Bad(fault) => return Err(fault),
        }
        Ok(())
    }
}

/// What may join the moves of one word.
fn is_joint(letter: char) -> bool {
    matches!(letter, ',' | ';' | '-' | '–')
}

/// The tags that say something, in their order. A bare board counts as its tag.
fn tags_of(text: &str) -> Result<Vec<(String, String)>, Fault> {
    let (mut tags, mut values) = (Vec::new(), HashMap::new());
    for (_, token) in tokens(text) {
        let (name, value) = match token {
            Token::Tag(name, value) => (name, value.trim().to_owned()),
            Token::Board(board) => (BOARD_TAG, board.to_owned()),
            _ => continue,
        };
        let mut known = [VARIANT_TAG, BOARD_TAG, RESULT_TAG].into_iter().chain(PLAYER_TAGS);
        let name = known.find(|known| known.eq_ignore_ascii_case(name)).unwrap_or(name);
        match values.insert(name, value.clone()) {
            Some(earlier) if earlier != value => return Err(Fault::RepeatedTag(excerpt(name))),
            None if !["", UNKNOWN, "*"].contains(&&*value) => tags.push((name.to_owned(), value)),
            _ => {}
        }
    }
    Ok(tags)
}

fn take_tag(tags: &mut Vec<(String, String)>, name: &str) -> Option<String> {
    let index = tags.iter().position(|(own, _)| own == name)?;
    Some(tags.remove(index).1)
}

/// Without a board, the first move says who began.
fn start_of(text: &str, board: Option<&str>, context: Context) -> Result<SowingGame, Fault> {
    if let Some(board) = board {
        return Ok(SowingGame::new(context.rules, boards::read(board)?));
    }
    let first_move = tokens(text).find_map(|(_, token)| match token {
        Token::Word(word) => Written::read(word, context.rules.size()),
        _ => None,
    });
    let first = first_move.map_or(context.first, |(written, _)| written.side);
    Context { first, ..context }.opening().ok_or(Fault::Empty)
}

/// A name that is too long for a link is cut short there, and stays whole among the tags.
fn player(tags: &mut Vec<(String, String)>, tag: &str) -> String {
    let whole = take_tag(tags, tag).unwrap_or_default();
    let name = read_name(&whole.chars().take(MAX_NAME).collect::<String>()).unwrap_or_default();
    if name != whole {
        tags.push((tag.to_owned(), whole));
    }
    name
}

pub fn read(text: &str, context: Context) -> Result<Reading, Fault> {
    let mut tags = tags_of(text)?;
    if let Some(variant) = take_tag(&mut tags, VARIANT_TAG) {
        let is_ours = |word: &str| ["oware", "abapa"].contains(&&*word.to_ascii_lowercase());
        if !variant.split_whitespace().all(is_ours) {
            return Err(Fault::Variant(excerpt(&variant)));
        }
    }
    let board = take_tag(&mut tags, BOARD_TAG);
    let mut study = Study::new(&Line::new(start_of(text, board.as_deref(), context)?));
    study.players = PLAYER_TAGS.map(|tag| player(&mut tags, tag));
    study.tags = tags;
    let mut reader = Reader {
        study,
        cursor: Cursor::default(),
        waiting: Vec::new(),
        moves_read: 0,
        result: None,
        has_squares: None,
        numbers_ahead: board.is_none().then_some(0),
    };
    tokens(text).try_for_each(|(_, token)| reader.take(token))?;
    if !reader.waiting.is_empty() {
        return Err(Fault::Unclosed("(".to_owned()));
    }
    reader.end_game();
    if !reader.study.fits_a_link() {
        return Err(Fault::TooLong);
    }
    let unplayed = reader.cursor.unplayed.len();
    Ok(Reading { taken: Taken::AsWritten, study: reader.study, unplayed })
}
