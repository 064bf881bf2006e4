//! A position as the mover sees it, in two words.

use crate::games::sowing::engine::row::{ONES, PITS, row_sum, stones_at};
use crate::games::sowing::engine::table::Key;
use crate::rules::{Side, sowing};

const HOME_SHIFT: u32 = 48;

/// A side is a byte a pit from its player's left, then a byte for the home. The top byte is empty.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Board {
    pub mine: u64,
    pub theirs: u64,
}

pub fn home(side: u64) -> i32 {
    (side >> HOME_SHIFT) as i32
}

/// A stone in each of a row's first pits.
fn first(pits: i32) -> u64 {
    ONES >> (48 - 8 * pits.clamp(0, 6))
}

impl Board {
    /// A finished game is seen from South.
    pub fn of(board: &sowing::Board) -> Self {
        let word = |side: Side| {
            u64::from_le_bytes(board.pits(side)) | u64::from(board.home(side)) << HOME_SHIFT
        };
        let mover = board.turn().unwrap_or(Side::South);
        Self { mine: word(mover), theirs: word(mover.other()) }
    }

    /// A question about this board, in the two bytes that it leaves empty.
    pub fn key(self, kind: u8, target: i32) -> Key {
        Key(self.mine | u64::from(kind) << 56, self.theirs | (target as u64) << 56)
    }

    /// The mover's home minus the other's.
    pub fn lead(self) -> i32 {
        home(self.mine) - home(self.theirs)
    }

    /// The stones in the pits.
    pub fn stones(self) -> i32 {
        row_sum(self.mine + self.theirs)
    }

    /// The mover's margin if the game ends here.
    pub fn swept(self) -> i32 {
        self.lead() + row_sum(self.mine) - row_sum(self.theirs)
    }

    /// Whether the game ends here, whatever came before, if a home of `enough` ends it.
    pub fn is_over(self, enough: i32) -> bool {
        // The top bit of a pit's byte is set if its stones reach the other row.
        let feeders = (self.mine + 0x7f7e_7d7c_7b7a) & (ONES << 7);
        home(self.mine.max(self.theirs)) >= enough
            || self.mine & PITS == 0
            || (self.theirs & PITS) | feeders == 0
    }

    /// Visits each board from which a move leads to this one, and captures nothing.
    #[inline(always)]
    pub fn each_before(self, mut visit: impl FnMut(Self)) {
        let large = (self.mine + ONES * (128 - 4)) & (ONES << 7);
        if self.mine & PITS == 0 {
            return;
        }
        for pit in 0..6 {
            if stones_at(self.theirs, pit) > 0 {
                continue;
            }
            // The stones are picked up again one by one, for as long as there is one to pick up.
            let mut before = Self { mine: self.theirs, theirs: self.mine };
            let mut last = pit;
            loop {
                last = (last + 1) % 12;
                let row = if last < 6 { &mut before.mine } else { &mut before.theirs };
                if last == pit {
                    continue;
                } else if stones_at(*row, last % 6) == 0 {
                    break;
                }
                *row -= 1 << (8 * (last % 6));
                before.mine += 1 << (8 * pit);
                let is_prey = last >= 6 && matches!(stones_at(self.mine, last - 6), 2 | 3);
                // Only a grand slam spares it.
                if !is_prey || (large == 0 && before.after(pit) == Some(self)) {
                    visit(before);
                }
            }
        }
    }

    /// The board that the other player then sees, if the move is legal.
    #[inline(always)]
    pub fn after(self, pit: usize) -> Option<Self> {
        let stones = i32::from((self.mine >> (8 * pit)) as u8);
        if stones == 0 {
            return None;
        }
        let laps = (stones - 1) / 11;
        // Counted from the mover's first pit, and on into the mover's row again.
        let last = pit as i32 + stones - 11 * laps;
        let everywhere = ONES * laps as u64;
        let near = first(last + 1) - first(pit as i32 + 1) + first(last - 11);
        let mut mine = (self.mine + everywhere + near) & !(0xff << (8 * pit));
        let mut theirs = self.theirs + everywhere + first(last - 5);

        let (mut left, mut taken, mut shift) = (theirs, 0, 8 * (last - 6));
        while (0..48).contains(&shift) && (left >> shift) & 0xfe == 2 {
            taken += (left >> shift) & 3;
            left &= !(3 << shift);
            shift -= 8;
        }
        if left & PITS != 0 {
            (mine, theirs) = (mine + (taken << HOME_SHIFT), left);
        }
        (theirs & PITS != 0).then_some(Self { mine: theirs, theirs: mine })
    }
}
