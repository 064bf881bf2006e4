//! The moves of a sowing game as people write them down.

use super::{LinkError, Query, is_separator, leading};
use crate::rules::Side;
use crate::rules::sowing::{Pit, Size};
use std::collections::VecDeque;
use strum::{IntoStaticStr, VariantArray};

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase", const_into_str)]
pub enum Numbering {
    /// From 1, in each row.
    Own,
    Zero,
    /// North's pits follow South's, up to 12 on the usual board.
    Twelve,
    /// The same, with a number for South's home between them.
    Thirteen,
}

impl Numbering {
    /// The number of a side's first pit.
    pub fn first(self, side: Side, size: Size) -> u8 {
        match (self, side) {
            (Self::Zero, _) => 0,
            (Self::Twelve, Side::North) => size.pits_a_side() + 1,
            (Self::Thirteen, Side::North) => size.pits_a_side() + 2,
            _ => 1,
        }
    }

    fn has_two_digits(self) -> bool {
        matches!(self, Self::Twelve | Self::Thirteen)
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
    size: Size,
    numbering: Numbering,
    items: VecDeque<String>,
    /// Whether the first item is what is left of a longer one.
    is_in_run: bool,
    read: usize,
}

/// An item that some numbering gives to a pit.
fn pit_number(item: &str, size: Size) -> Option<u8> {
    item.parse().ok().filter(|&number| number <= 2 * size.pits_a_side() + 1 && item.len() <= 2)
}

fn pit_of_letter(letter: char, size: Size) -> Option<Pit> {
    size.pit(('a'..='z').position(|one| one == letter)?)
}

/// Whether a word that is no move looks like a slip of the finger, as in "3 l 2" or "3 6o".
fn is_slip(word: &str, next: Option<&&str>, size: Size) -> bool {
    let has_digit = |word: &str| word.contains(|c: char| c.is_ascii_digit());
    let is_wordy = word.split(|c: char| !c.is_alphabetic()).any(|run| run.chars().count() > 1);
    !is_wordy && (has_digit(word) || next.is_some_and(|next| pit_number(next, size).is_some()))
}

/// Where there is doubt it takes in the first word that is no move, so that the list is refused.
fn extent(words: &[&str], size: Size) -> usize {
    let is_move = |c: char| c.is_ascii_digit() || c == 'x' || pit_of_letter(c, size).is_some();
    let is_moves = |word: &str| word.chars().all(|c| is_move(c) || is_separator(c));
    let is_no_word = |word: &&str| word.contains(|c: char| c.is_ascii_digit()) || *word == "x";
    let count = leading(words, is_moves);
    let Some(stranger) = words.get(count) else { return count };
    match (words[..count].iter().rposition(is_no_word), &words[..count]) {
        _ if is_slip(stranger, words.get(count + 1), size) => count + 1,
        // In "364 a bad start" the sentence has begun before the first word that is no move.
        (Some(last), _) => last + 1,
        // In "c f a bad start" there is no telling.
        (None, [_, .., last]) if *last == "a" || last.len() > 1 => count + 1,
        (None, _) => count,
    }
}

impl PitList {
    pub fn read(query: &Query, size: Size) -> Result<Self, LinkError> {
        let (given, items) =
            (query.named("numbering")?, query.items("moves", &|words| extent(words, size))?);
        let items = items.unwrap_or_default();
        let numbers: Option<Vec<u8>> =
            items.iter().filter(|&item| item != "x").map(|item| pit_number(item, size)).collect();
        if let (None, Some(numbers @ [_, _, ..])) = (given, numbers.as_deref())
            && let Some(&high) = numbers.iter().find(|&&number| number > size.pits_a_side())
        {
            return Err(LinkError::Numbering(high));
        }
        Ok(Self {
            size,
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
        if has_two_digits && !self.is_in_run && pit_number(&item, self.size).is_some() {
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
        let text = self.take(mover)?;
        let (size, first) = (self.size, self.numbering.first(mover, self.size));
        self.read += 1;
        let pit = match text.parse::<u8>() {
            Ok(found) => found.checked_sub(first).and_then(|index| size.pit(index.into())),
            Err(_) => text.parse().ok().and_then(|letter| pit_of_letter(letter, size)),
        };
        Some(match (pit, text.parse()) {
            (Some(pit), _) => Ok(Written::Pit(pit)),
            (None, Ok(found)) => {
                let pits = first..=first + size.pits_a_side() - 1;
                Err(LinkError::NoSuchPit { number: self.read, found, mover, pits })
            }
            (None, Err(_)) => Ok(Written::Other(text)),
        })
    }
}
