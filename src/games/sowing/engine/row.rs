//! Six pits in one word: a byte a pit, with the player's first pit lowest.

pub const PITS: u64 = 0xffff_ffff_ffff;
/// A stone in each pit.
pub const ONES: u64 = 0x0101_0101_0101;

/// The stones in one pit of a row.
#[inline(always)]
pub fn stones_at(row: u64, pit: usize) -> usize {
    (row >> (8 * pit)) as usize & 127
}

/// Each byte holds the stones of the row up to and including that pit.
#[inline(always)]
pub fn running_sums(row: u64) -> u64 {
    row.wrapping_mul(ONES)
}

#[inline(always)]
pub fn row_sum(row: u64) -> i32 {
    stones_at(running_sums(row), 5) as i32
}

/// Bit 7 of each byte is set where the pit holds stones.
#[inline(always)]
pub fn filled(row: u64) -> u64 {
    (row + 127 * ONES) & (128 * ONES)
}
