//! Mancala's pits under the printed rules, without the homes: a byte a pit, a word a row.

use crate::rules::Side;
use crate::rules::sowing::{self, Preset, SowingGame};

const EACH_PIT: u64 = 0x0101_0101_0101;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board {
    pub south: u64,
    pub north: u64,
    pub south_moves: bool,
}

/// A one in each of the first `pits` pits of a row, or in all six.
#[inline(always)]
fn first(pits: u32) -> u64 {
    if pits >= 6 { EACH_PIT } else { EACH_PIT & ((1 << (8 * pits)) - 1) }
}

#[inline(always)]
pub fn sum(row: u64) -> i32 {
    (row.wrapping_mul(EACH_PIT) >> 40 & 0xff) as i32
}

#[inline(always)]
pub fn stones(row: u64, pit: u32) -> u32 {
    (row >> (8 * pit) & 0xff) as u32
}

impl Board {
    pub const OPENING: Self = Self { south: 4 * EACH_PIT, north: 4 * EACH_PIT, south_moves: true };

    #[inline(always)]
    pub fn in_pits(self) -> i32 {
        sum(self.south + self.north)
    }

    #[inline(always)]
    pub fn movers_row(self) -> u64 {
        if self.south_moves { self.south } else { self.north }
    }

    /// The pits that the mover may play.
    pub fn legal(self) -> impl Iterator<Item = u32> {
        (0..6).filter(move |&pit| stones(self.movers_row(), pit) > 0)
    }

    /// The board after a legal move, and the stones that went to South's home. A finished board
    /// is swept empty.
    #[inline(always)]
    pub fn after(self, pit: u32) -> (Self, i32) {
        let (mut own, mut other) =
            if self.south_moves { (self.south, self.north) } else { (self.north, self.south) };
        // A lap is twelve cells, as it passes over the lifted pit. `last` counts on from the
        // mover's first pit: 6 is their home, and 13 their first pit again.
        let lifted = stones(own, pit);
        let (laps, last) = ((lifted - 1) / 12, pit + 1 + (lifted - 1) % 12);
        own += laps as u64 * EACH_PIT + (first(last + 1) - first(pit + 1));
        own = (own + first(last.saturating_sub(12))) & !(0xff << (8 * pit));
        other += laps as u64 * EACH_PIT + first(last.saturating_sub(6));
        let mut earned = laps + (last >= 6) as u32;
        if last % 13 < 6 && stones(own, last % 13) == 1 {
            earned += stones(other, 5 - last % 13);
            other &= !(0xff << (8 * (5 - last % 13)));
        }
        let (south, north, gain) =
            if self.south_moves { (own, other, earned as i32) } else { (other, own, 0) };
        let south_moves = self.south_moves == (last == 6);
        if south == 0 || north == 0 {
            (Self { south: 0, north: 0, south_moves }, gain + sum(south))
        } else {
            (Self { south, north, south_moves }, gain)
        }
    }

    /// The game with these homes.
    pub fn game(self, south_home: u8, north_home: u8) -> Option<SowingGame> {
        let mut cells = [south_home; 14];
        cells[..6].copy_from_slice(&self.south.to_le_bytes()[..6]);
        cells[7..13].copy_from_slice(&self.north.to_le_bytes()[..6]);
        cells[13] = north_home;
        let first = if self.south_moves { Side::South } else { Side::North };
        Some(SowingGame::new(Preset::Printed.ruleset(), sowing::Board::new(&cells, first)?))
    }
}
