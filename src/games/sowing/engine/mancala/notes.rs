//! What the look-ahead has found, by board. A rare clash costs an estimate, never a proof.

use super::board::Board;

const FEWEST: usize = 1 << 16;
const MOST: usize = 1 << 19;
const AT_LEAST: u8 = 8;
const AT_MOST: u8 = 16;

#[derive(Clone, Copy, Default)]
pub struct Note {
    check: u32,
    score: i16,
    depth: u8,
    /// The best pit, with [`AT_LEAST`] and [`AT_MOST`].
    flags: u8,
}

impl Note {
    /// The result of a search between `alpha` and `beta`.
    #[inline(always)]
    pub fn new(score: i32, pit: usize, depth: i32, alpha: i32, beta: i32) -> Self {
        let flags =
            pit as u8 | (AT_LEAST * (score > alpha) as u8) | (AT_MOST * (score < beta) as u8);
        Self { check: 0, score: score as i16, depth: depth as u8, flags }
    }

    #[inline(always)]
    pub fn pit(self) -> usize {
        self.flags as usize & 7
    }

    /// The score, if it makes such a search needless.
    #[inline(always)]
    pub fn settles(self, depth: i32, alpha: i32, beta: i32) -> Option<i32> {
        let score = self.score as i32;
        let is_enough = (self.flags & AT_LEAST != 0 || score <= alpha)
            && (self.flags & AT_MOST != 0 || score >= beta);
        (self.depth as i32 >= depth && is_enough).then_some(score)
    }
}

pub struct Notes {
    slots: Vec<Note>,
    /// Part of every check, so that changing it forgets all notes at once.
    era: u32,
}

impl Notes {
    /// As many as fit in `bytes`, within the limits.
    pub fn new(bytes: usize) -> Self {
        let count = 1 << (bytes / size_of::<Note>()).clamp(FEWEST, MOST).ilog2();
        Self { slots: vec![Note::default(); count], era: 0 }
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.slots[..])
    }

    pub fn clear(&mut self) {
        self.era = self.era.wrapping_add(1);
    }

    #[inline(always)]
    fn place(&self, board: Board) -> (usize, u32) {
        let hash = board.own.wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(29) ^ board.other;
        let hash = hash.wrapping_mul(0xbf58_476d_1ce4_e5b9);
        ((hash >> 45) as usize & (self.slots.len() - 1), (hash >> 13) as u32 ^ self.era)
    }

    #[inline(always)]
    pub fn find(&self, board: Board) -> Option<Note> {
        let (slot, check) = self.place(board);
        Some(self.slots[slot]).filter(|note| note.check == check)
    }

    #[inline(always)]
    pub fn keep(&mut self, board: Board, note: Note) {
        let (slot, check) = self.place(board);
        self.slots[slot] = Note { check, ..note };
    }
}
