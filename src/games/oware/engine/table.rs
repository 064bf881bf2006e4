//! What the searches remember. A slot holds its whole key, so no two are ever confused.

use super::board::Board;
use crate::search::memory::{available, limit};

/// Plain words, so that the system hands over zeroed pages only as they are touched.
pub type Slot = [u64; 3];

pub fn allocate(bytes: usize) -> Vec<Slot> {
    vec![[0; 3]; available(limit().unwrap_or(bytes)) / size_of::<Slot>()]
}

/// A board, and a question about it in the two bytes that a board leaves empty.
#[derive(Clone, Copy)]
pub struct Key(u64, u64);

impl Key {
    pub fn new(board: Board, kind: u8, target: i32) -> Self {
        Self(board.mine | u64::from(kind) << 56, board.theirs | (target as u64) << 56)
    }

    fn index(self, slots: usize) -> usize {
        const ODD: u64 = 0x9e37_79b9_7f4a_7c15;
        let mixed = self.0.wrapping_mul(ODD).rotate_left(29) ^ self.1;
        let mixed = (mixed ^ (mixed >> 32)).wrapping_mul(ODD);
        ((mixed >> 32).wrapping_mul(slots as u64) >> 32) as usize
    }
}

/// The answer lies between `low` and `high`, as far as `depth` moves show.
#[derive(Clone, Copy)]
pub struct Note {
    pub low: i32,
    pub high: i32,
    pub depth: i32,
    /// The move to try first.
    pub pit: usize,
}

/// It may have no slots, and then remembers nothing.
pub struct Table<'a>(pub &'a mut [Slot]);

impl Table<'_> {
    /// A note of depth 0, which names no pit, if there is none.
    pub fn get(&self, key: Key) -> Note {
        let word = match self.0.get(key.index(self.0.len())) {
            Some(&[first, second, word]) if first == key.0 && second == key.1 => word,
            _ => 6 << 48,
        };
        let part = |shift: u32| i32::from((word >> shift) as i16);
        Note { low: part(0), high: part(16), depth: part(32), pit: (word >> 48) as usize }
    }

    pub fn put(&mut self, key: Key, note: Note) {
        let part = |value: i32, shift: u32| u64::from(value as u16) << shift;
        let word = part(note.low, 0) | part(note.high, 16) | part(note.depth, 32);
        if let Some(slot) = self.0.get_mut(key.index(self.0.len())) {
            *slot = [key.0, key.1, word | (note.pit as u64) << 48];
        }
    }
}
