//! The moves of a sowing game as people write them down.

use super::{LinkError, Query, is_separator, leading};
use crate::rules::Side;
use crate::rules::pits::Pit;
use std::collections::VecDeque;
use strum::{IntoStaticStr, VariantArray};

/// The highest number that any numbering gives a pit.
const HIGHEST: u8 = 13;

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase", const_into_str)]
enum Numbering {
    /// 1 to 6 from the mover's left.
    Own,
    Zero,
    /// North's pits follow South's.
    Twelve,
    /// The same, with South's home as number 7.
    Thirteen,
}

impl Numbering {
    /// The number of a side's first pit.
    fn first(self, side: Side) -> u8 {
        match (self, side) {
            (Self::Zero, _) => 0,
            (Self::Twelve, Side::North) => 7,
            (Self::Thirteen, Side::North) => 8,
            _ => 1,
        }
    }

    fn has_two_digits(self) -> bool {
        self.first(Side::North) > 1
    }
}

/// One move of the list.
pub enum Written {
    Pit(Pit),
    /// Anything else, which the game may know.
    Other(String),
}

/// A link's `moves`, which can be read only beside the game: a number means a pit of the mover's.
pub struct PitList {
    numbering: Numbering,
    items: VecDeque<String>,
    /// Whether the first item is what is left of a longer one.
    is_in_run: bool,
    read: usize,
}

fn pit_number(item: &str) -> Option<u8> {
    item.parse().ok().filter(|&number| number <= HIGHEST && item.len() <= 2)
}

/// Whether a word that is no move looks like a slip of the finger, as in "3 l 2" or "3 6o".
fn is_slip(word: &str, next: Option<&&str>) -> bool {
    let has_digit = |word: &str| word.contains(|c: char| c.is_ascii_digit());
    let is_wordy = word.split(|c: char| !c.is_alphabetic()).any(|run| run.chars().count() > 1);
    !is_wordy && (has_digit(word) || next.is_some_and(|next| pit_number(next).is_some()))
}

/// Where there is doubt it takes in the first word that is no move, so that the list is refused.
fn extent(words: &[&str]) -> usize {
    let is_moves =
        |word: &str| word.chars().all(|c| c.is_ascii_hexdigit() || c == 'x' || is_separator(c));
    let is_no_word = |word: &&str| word.contains(|c: char| c.is_ascii_digit()) || *word == "x";
    let count = leading(words, is_moves);
    let Some(stranger) = words.get(count) else { return count };
    match (words[..count].iter().rposition(is_no_word), &words[..count]) {
        _ if is_slip(stranger, words.get(count + 1)) => count + 1,
        // In "364 a bad start" the sentence has begun before the first word that is no move.
        (Some(last), _) => last + 1,
        // In "c f a bad start" there is no telling.
        (None, [_, .., last]) if *last == "a" || last.len() > 1 => count + 1,
        (None, _) => count,
    }
}

impl PitList {
    pub fn read(query: &Query) -> Result<Self, LinkError> {
        let (given, items) = (query.named("numbering")?, query.items("moves", &extent)?);
        let items = items.unwrap_or_default();
        let numbers: Option<Vec<u8>> =
            items.iter().filter(|&item| item != "x").map(|item| pit_number(item)).collect();
        if let (None, Some(numbers @ [_, _, ..])) = (given, numbers.as_deref())
            && let Some(&high) = numbers.iter().find(|&&number| number > 6)
        {
            return Err(LinkError::Numbering(high));
        }
        Ok(Self {
            numbering: given.unwrap_or(Numbering::Own),
            items: items.into(),
            is_in_run: false,
            read: 0,
        })
    }

    /// The text of the next move. A number on its own is one move. In a longer run of digits only
    /// North's numbers have two, and those start with 1.
    fn take(&mut self, mover: Side) -> Option<String> {
        let mut item = self.items.pop_front()?;
        let has_two_digits = self.numbering.has_two_digits();
        if has_two_digits && !self.is_in_run && pit_number(&item).is_some() {
            return Some(item);
        }
        let width =
            if has_two_digits && mover == Side::North && item.starts_with('1') { 2 } else { 1 };
        let rest = item.split_off(item.char_indices().nth(width).map_or(item.len(), |(at, _)| at));
        self.is_in_run = !rest.is_empty();
        if self.is_in_run {
            self.items.push_front(rest);
        }
        Some(item)
    }

    pub fn next(&mut self, mover: Side) -> Option<Result<Written, LinkError>> {
        let (text, first) = (self.take(mover)?, self.numbering.first(mover));
        self.read += 1;
        let pit = |index: Option<u8>| Pit::ALL.get(usize::from(index?)).copied().map(Written::Pit);
        Some(match (text.as_bytes(), text.parse::<u8>()) {
            (&[letter @ b'a'..=b'f'], _) => Ok(Written::Pit(Pit::ALL[usize::from(letter - b'a')])),
            (_, Ok(found)) if self.numbering != Numbering::Own => pit(found.checked_sub(first))
                .ok_or(LinkError::NoSuchPit { number: self.read, found, mover, first }),
            (_, number) => Ok(pit(number.ok().and_then(|it| it.checked_sub(first)))
                .unwrap_or(Written::Other(text))),
        })
    }
}
