//! One move, as a letter or as PlayStrategy's two squares.

use super::fault::BadMove;
use super::tokens::span;
use crate::rules::sowing::{Cell, Pit, Size, Sowing, SowingGame};
use crate::rules::{Side, Step};

/// `A` is South's first pit, and `a` North's.
pub fn letter(side: Side, pit: Pit) -> char {
    let first = if side == Side::South { b'A' } else { b'a' };
    char::from(first + pit.index() as u8)
}

/// "F", or "b+2" for a move that captures.
pub fn written_move(step: &Step<SowingGame>) -> String {
    let Some(sowing) = step.report.sowing() else { return step.choice.to_string() };
    match (letter(sowing.mover, sowing.pit), sowing.captured) {
        (letter, 0) => letter.to_string(),
        (letter, count) => format!("{letter}+{count}"),
    }
}

pub struct Written<'a> {
    /// All of it.
    pub text: &'a str,
    pub side: Side,
    pub pit: Pit,
    /// Where its last seed falls, if it is written as squares.
    pub last: Option<Cell>,
    captured: Option<u8>,
    /// With "!?" or the like.
    pub is_marked: bool,
}

/// Rank 1 is South's, and the files run from South's left on both ranks.
fn square(text: &str) -> Option<(Side, Pit)> {
    let (side, index) = match *text.as_bytes() {
        [file @ b'a'..=b'f', b'1'] => (Side::South, file - b'a'),
        [file @ b'a'..=b'f', b'2'] => (Side::North, b'f' - file),
        _ => return None,
    };
    Some((side, Size::USUAL.pit(index.into())?))
}

fn squares(text: &str) -> Option<[(Side, Pit); 2]> {
    Some([square(text.get(..2)?)?, square(text.get(2..4)?)?])
}

pub fn is_squares(word: &str) -> bool {
    squares(word).is_some()
}

fn lettered(text: &str, size: Size) -> Option<(Side, Pit)> {
    let mut all = Side::BOTH.into_iter().flat_map(|side| size.pits().map(move |pit| (side, pit)));
    all.find(|&(side, pit)| text.starts_with(letter(side, pit)))
}

impl<'a> Written<'a> {
    /// The move with which a word starts, and the rest of the word.
    pub fn read(word: &'a str, size: Size) -> Option<(Self, &'a str)> {
        let ((side, pit), last, rest) = match squares(word) {
            Some([from, (side, pit)]) => (from, Some(side.cell(pit)), &word[4..]),
            None => (lettered(word, size)?, None, &word[1..]),
        };
        let (captured, rest) = match rest.strip_prefix('+') {
            Some(counted) => {
                let (digits, rest) = span(counted, |letter| letter.is_ascii_digit());
                (Some(digits.parse().ok()?), rest)
            }
            None => (None, rest),
        };
        let (marks, rest) = span(rest, |letter| "!?".contains(letter));
        let text = &word[..word.len() - rest.len()];
        Some((Self { text, side, pit, last, captured, is_marked: !marks.is_empty() }, rest))
    }

    /// Holds what is written against what the move does. Aualé counts the sweep with the last capture.
    pub fn check(&self, sowing: &Sowing) -> Result<(), BadMove> {
        let swept = sowing.swept.map_or(0, |swept| swept[self.side as usize]);
        let counts = [sowing.captured, sowing.captured + swept];
        if self.captured.is_some_and(|count| !counts.contains(&count)) {
            return Err(BadMove::Captures(sowing.captured));
        }
        if self.last.is_some_and(|last| last != sowing.last) {
            return Err(BadMove::Landing);
        }
        Ok(())
    }
}
