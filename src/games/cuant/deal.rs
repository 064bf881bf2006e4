//! Packs a bag's order so that a glance gives nothing away. It hides; it does not protect.
//!
//! The first letter is a checksum of the order. Each later one holds two pegs, shifted by the
//! letter before it and by its place. Links in the wild depend on every constant here.

use crate::rules::cuant::Colour;
use strum::VariantArray;

const LETTERS: &[u8; 32] = b"0123456789abcdefghjkmnpqrstvwxyz";

fn shift(before: usize, place: usize) -> usize {
    (before * 5 + place * 11 + 7) % 32
}

/// The number of letters that this many pegs pack to.
pub fn length(pegs: usize) -> usize {
    1 + pegs.div_ceil(2)
}

pub fn pack(order: &[Colour]) -> String {
    let mut digits = vec![order.iter().fold(0, |sum, &peg| (sum * 3 + peg as usize + 1) % 31)];
    for (place, pair) in order.chunks(2).enumerate() {
        let pegs = pair.iter().rev().fold(0, |pegs, &peg| pegs * 4 + peg as usize);
        digits.push((pegs + shift(digits[place], place)) % 32);
    }
    digits.into_iter().map(|digit| char::from(LETTERS[digit])).collect()
}

/// The order of `count` pegs that packs to this lower-case text, if there is one.
pub fn unpack(text: &str, count: usize) -> Option<Vec<Colour>> {
    let digit = |letter: u8| LETTERS.iter().position(|&known| known == letter);
    let digits: Vec<usize> = text.bytes().map(digit).collect::<Option<_>>()?;
    let pairs = digits.windows(2).enumerate().flat_map(|(place, pair)| {
        let pegs = pair[1] + 32 - shift(pair[0], place);
        [Colour::VARIANTS[pegs % 4], Colour::VARIANTS[pegs / 4 % 4]]
    });
    let order: Vec<Colour> = pairs.take(count).collect();
    (order.len() == count && pack(&order) == text).then_some(order)
}
