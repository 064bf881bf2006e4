//! Bare numbers, which may be a board, or moves under one numbering or another.

use super::fault::{BadMove, Fault};
use super::tokens::starts_a_record;
use super::{Context, Reading, Readings, Taken, boards, read_link};
use crate::games::listing::unreadable;
use crate::games::sowing::link::{is_gap, read_board};
use crate::link::{Link, MAX_LENGTH, Numbering, ReadError};
use crate::rules::sowing::{Ruleset, SowingGame};
use crate::rules::{Game, Line, Side};
use crate::session::Unreadable;
use crate::session::study::{START, Study};
use strum::VariantArray;

fn items(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter| is_gap(letter) || "-–".contains(letter)).filter(|item| !item.is_empty())
}

fn is_digits(item: &str) -> bool {
    item.bytes().all(|byte| byte.is_ascii_digit())
}

/// Whether it starts with a bare number, and not with a record's number or board.
pub fn is_numbers(text: &str) -> bool {
    !starts_a_record(text)
        && items(text).next().is_some_and(|item| item.starts_with(|c: char| c.is_ascii_digit()))
}

/// Whether it is Mancala's pits as letters of one case, which then tells no side.
pub fn is_letters(text: &str, context: Context) -> bool {
    let are_all = |test: fn(&u8) -> bool| items(text).all(|item| item.as_bytes().iter().all(test));
    context.rules != Ruleset::Oware
        && (are_all(u8::is_ascii_lowercase) || are_all(u8::is_ascii_uppercase))
}

fn numbered(address: &str, numbering: Numbering) -> String {
    address.replacen('?', &format!("?numbering={}&", numbering.into_str()), 1)
}

/// Adds each game that an address is, under one numbering or another.
pub fn offer_numberings(address: &str, readings: &mut Readings) {
    for &numbering in Numbering::VARIANTS {
        if let Ok(study) = read_link(&numbered(address, numbering)) {
            let size = study.position(START).board().size();
            let last = numbering.first(Side::North, size) + size.pits_a_side() - 1;
            let taken = Taken::Pits(numbering.first(Side::South, size), last);
            readings.offer(Reading::new(taken, study));
        }
    }
}

/// Adds each board that the text is, or says why it is none.
fn offer_boards(text: &str, context: Context, readings: &mut Readings) -> Result<(), Fault> {
    let Context { rules, first, .. } = context;
    let board = read_board(text, rules.size(), first).map_err(Fault::Board)?;
    // Oware's programs put both homes last, and join the counts with dashes.
    let has_homes = items(text).count() == rules.size().cells().count();
    let is_one_run = !text.contains(|letter| is_gap(letter) && !" ,".contains(letter));
    let may_be_theirs = has_homes && is_one_run && (rules == Ruleset::Oware || text.contains('-'));
    let theirs = boards::with_homes_last(board, first).filter(|_| may_be_theirs);
    let mut result = Err(Fault::GameOver);
    for (taken, board) in [(Taken::Board, Some(board)), (Taken::HomesLast, theirs)] {
        let start = board.map(|board| SowingGame::new(rules, board));
        if let Some(start) = start.filter(|start| !start.is_over()) {
            readings.offer(Reading::new(taken, Study::new(&Line::new(start))));
            result = Ok(());
        }
    }
    result
}

/// Why the moves of an address cannot be played, with the pits numbered as the app does.
fn usual_fault(address: &str, items: &[&str]) -> Option<Unreadable> {
    match Link::<SowingGame>::read(&numbered(address, Numbering::Own)).err()? {
        ReadError::Illegal { number, why } => {
            let found: String = items.concat().chars().skip(number - 1).take(1).collect();
            Some(Fault::at(number, &found, BadMove::Illegal(why)).into())
        }
        ReadError::Unreadable { number, found } => {
            Some(Fault::at(number, &found, BadMove::Unreadable).into())
        }
        other => Some(unreadable::<SowingGame>(other)),
    }
}

/// The first item that is no number, in a list that starts with one.
fn stranger(items: &[&str]) -> Option<Fault> {
    let index = items.iter().position(|item| !is_digits(item))?;
    // The pits' letters are those of hexadecimal.
    let is_move = |letter: char| letter.is_ascii_hexdigit();
    let why = if items[index].chars().all(is_move) { BadMove::Mixed } else { BadMove::Unreadable };
    Some(Fault::at(index + 1, items[index], why))
}

pub fn readings(text: &str, context: Context) -> Readings {
    let items: Vec<&str> = items(text).take(MAX_LENGTH).collect();
    let refusal = stranger(&items).filter(|_| is_numbers(text));
    let refusal = refusal.or((text.len() > MAX_LENGTH).then_some(Fault::TooLong));
    let (None, Some(start), false) = (&refusal, context.opening(), items.is_empty()) else {
        return Readings::of(Err(refusal.unwrap_or(Fault::Empty).into()));
    };
    // With a key after them, no part of the moves can be taken for words after a link.
    let opening = Link::plain(Line::new(start)).to_string();
    let address = opening.replacen('?', &format!("?moves={}&", items.join(",")), 1);
    let mut readings = Readings::default();
    let board_fault = offer_boards(text, context, &mut readings).err();
    offer_numberings(&address, &mut readings);

    let pits = context.rules.size().pits_a_side();
    let is_within = |range: std::ops::RangeInclusive<u8>, item: &&str| {
        item.parse().is_ok_and(|number| range.contains(&number))
    };
    let is_usual = match items[..] {
        [run] => run.bytes().all(|digit| (b'1'..=b'0' + pits).contains(&digit)),
        _ => items.iter().all(|item| is_within(1..=pits, item)),
    };
    let is_board_like = items.len().abs_diff(usize::from(2 * pits + 1)) <= 2
        || items.len() > 2 && items.iter().any(|item| is_within(2 * pits + 2..=99, item));
    readings.fault = match board_fault {
        _ if is_usual => usual_fault(&address, &items),
        _ if !readings.found.is_empty() => None,
        Some(fault) if is_board_like && is_numbers(text) => Some(fault.into()),
        _ => usual_fault(&address, &items),
    };
    readings
}
