//! Oware's boards, as Aalina and PlayStrategy write them.

use super::fault::Fault;
use super::tokens::span;
use crate::games::sowing::link::{BadBoard, read_board};
use crate::link::{dashed, excerpt};
use crate::rules::Side;
use crate::rules::sowing::{Board, Size};

const PITS: usize = 6;

/// The counts and the side of Aalina's form: `4-4-4-4-4-4-4-4-4-4-4-4-0-0-S`.
fn aalinas(word: &str) -> Option<(&str, Side)> {
    let (counts, side) = word.rsplit_once('-')?;
    Some((counts, side_of(side)?)).filter(|_| counts.contains('-'))
}

fn side_of(letter: &str) -> Option<Side> {
    match letter {
        "S" | "s" => Some(Side::South),
        "N" | "n" => Some(Side::North),
        _ => None,
    }
}

pub fn starts_one(word: &str) -> bool {
    let is_rows = word.contains('/') && word.contains('S');
    word.starts_with(|letter: char| letter.is_ascii_digit()) && (is_rows || aalinas(word).is_some())
}

/// The board with which a text starts, and the rest. PlayStrategy's takes its whole line.
pub fn split_off<'a>(text: &'a str, first_word: &'a str) -> (&'a str, &'a str) {
    if aalinas(first_word).is_none() {
        return span(text, |letter| !matches!(letter, '\n' | '\r'));
    }
    let rest = &text[first_word.len()..];
    (first_word, rest.trim_start().strip_prefix("moves").unwrap_or(rest))
}

/// The same counts, taken as all the pits and then both homes.
pub fn with_homes_last(board: Board, mover: Side) -> Option<Board> {
    let mut counts = board.counts();
    let (home, last) = (board.size().number(Side::South.home()), counts.len() - 2);
    counts[home..=last].rotate_right(1);
    Board::new(&counts, mover)
}

fn count(word: &str) -> Result<u8, Fault> {
    word.parse().map_err(|_| Fault::Board(BadBoard::NotANumber(excerpt(word))))
}

/// From South's left: `4S` is four seeds, and a bare number is that many empty pits.
fn playstrategys_row(text: &str) -> Result<Vec<u8>, Fault> {
    let mut row = Vec::new();
    for item in text.split(',').take(2 * PITS) {
        match item.strip_suffix('S') {
            Some(seeds) => row.push(count(seeds)?),
            None => row.extend(std::iter::repeat_n(0, count(item)?.into())),
        }
    }
    if row.len() == PITS { Ok(row) } else { Err(Fault::Row(row.len())) }
}

pub fn read(text: &str) -> Result<Board, Fault> {
    let no_form = || Fault::BoardForm(excerpt(text));
    let words: Vec<&str> = text.split_whitespace().collect();
    let board = match words[..] {
        [word] => {
            let (counts, mover) = aalinas(word).ok_or_else(no_form)?;
            if counts.split('-').count() != 2 * PITS + 2 {
                return Err(no_form());
            }
            with_homes_last(read_board(counts, Size::USUAL, mover).map_err(Fault::Board)?, mover)
        }
        [rows, south_home, north_home, mover, number] if number.parse::<u32>().is_ok() => {
            let (north, south) = rows.split_once('/').ok_or_else(no_form)?;
            let mut counts = playstrategys_row(south)?;
            counts.push(count(south_home)?);
            counts.extend(playstrategys_row(north)?.iter().rev());
            counts.push(count(north_home)?);
            Board::new(&counts, side_of(mover).ok_or_else(no_form)?)
        }
        _ => return Err(no_form()),
    };
    board.ok_or(Fault::Board(BadBoard::TooMany))
}

/// In Aalina's form.
pub fn write(board: Board) -> String {
    let mut counts = board.counts();
    counts[PITS..=2 * PITS].rotate_left(1);
    let mover = if board.turn() == Some(Side::North) { 'N' } else { 'S' };
    format!("{}-{mover}", dashed(&counts))
}
