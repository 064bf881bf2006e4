//! Each row's part in the ranks that the endgame table is built from.

use super::board::{HOME, Sower};
use crate::games::sowing::engine::rank::{Ranks, next_row};
use crate::games::sowing::engine::row::{PITS, row_sum, stones_at};

/// What a move does to the other row. Many moves share one.
#[derive(Clone, Copy, PartialEq)]
pub struct Effect {
    sown: u64,
    /// The pit that is emptied, as a mask.
    captures: u64,
    /// For an extra turn, the stones left in the mover's row.
    again: Option<i32>,
}

/// A row's term of a board's rank, when its owner is to move and when not.
pub struct Place {
    pub moving: usize,
    pub waiting: usize,
}

/// The mover's half of a move.
#[derive(Clone, Copy)]
pub struct Move {
    pub row: u32,
    pub pit: u8,
    pub effect: u8,
    /// Where its terms start: one for each number of stones that it might capture.
    pub terms: u32,
    flip: u8,
    offset: u8,
}

impl Move {
    /// The mover's share, given the next mover's.
    #[inline(always)]
    pub fn share(&self, next: u8) -> u8 {
        (next ^ self.flip).wrapping_add(self.offset)
    }
}

/// The other row's half of a move.
#[derive(Clone, Copy)]
pub struct Reply {
    pub term: usize,
    pub captured: usize,
}

/// Rows of the same number of stones, in order of rank.
#[derive(Default)]
pub struct Rows {
    pub stones: i32,
    rows: Vec<u64>,
    pub places: Vec<Place>,
    pub moves: Vec<Move>,
    pub terms: Vec<usize>,
    /// By effect, then by row.
    pub replies: Vec<Reply>,
}

impl Rows {
    /// Up to `count` rows from `next` on, facing rows of `facing` stones. Lists new effects.
    pub fn new(
        next: &mut Option<u64>,
        count: usize,
        facing: i32,
        effects: &mut Vec<Effect>,
        sower: &Sower,
        ranks: &Ranks,
    ) -> Self {
        let mut rows = Self { stones: next.map_or(0, row_sum), ..Self::default() };
        while let Some(row) = next.filter(|_| rows.rows.len() < count) {
            for pit in (0..6).filter(|&pit| facing > 0 && stones_at(row, pit) > 0) {
                rows.add_move(row, pit, facing, effects, sower, ranks);
            }
            let (moving, waiting) = (ranks.moving(row), ranks.waiting(row, facing));
            rows.places.push(Place { moving: moving as usize, waiting: waiting as usize });
            rows.rows.push(row);
            *next = next_row(row);
        }
        rows
    }

    fn add_move(
        &mut self,
        row: u64,
        pit: usize,
        facing: i32,
        effects: &mut Vec<Effect>,
        sower: &Sower,
        ranks: &Ranks,
    ) {
        let (mut own, mut sown) = (row, 0);
        let last = sower.scatter(&mut own, &mut sown, pit, stones_at(row, pit));
        let (gain, own) = (stones_at(own, HOME) as u8, own & PITS);
        let (terms, others) = (self.terms.len(), facing + row_sum(sown));
        let mut effect = Effect { sown, captures: 0, again: None };
        // The mover gets all but the next mover's share: `all - next` is `!next + all + 1`.
        let (mut flip, mut offset) = (u8::MAX, (self.stones + facing + 1) as u8);
        if last == HOME {
            (effect.again, flip, offset) = (Some(row_sum(own)), 0, gain);
            self.terms.push(ranks.moving(own) as usize);
        } else if last < HOME && stones_at(own, last) == 1 {
            effect.captures = 0xff << (8 * (5 - last));
            for captured in 0..=others {
                let joins = u64::from(captured as u64 >= sower.joins_from) << (8 * last);
                self.terms.push(ranks.waiting(own - joins, others - captured) as usize);
            }
        } else {
            self.terms.push(ranks.waiting(own, others) as usize);
        }
        let effect = effects.iter().position(|known| *known == effect).unwrap_or_else(|| {
            effects.push(effect);
            effects.len() - 1
        });
        self.moves.push(Move {
            row: self.rows.len() as u32,
            pit: pit as u8,
            effect: effect as u8,
            terms: terms as u32,
            flip,
            offset,
        });
    }

    /// Works out the replies to those of the other side's effects that have none yet.
    pub fn meet(&mut self, effects: &[Effect], ranks: &Ranks) {
        for effect in &effects[self.replies.len() / self.rows.len()..] {
            for row in &self.rows {
                let row = row + effect.sown;
                let term = match effect.again {
                    Some(stones) => ranks.waiting(row, stones),
                    None => ranks.moving(row & !effect.captures),
                };
                let captured = row_sum(row & effect.captures) as usize;
                self.replies.push(Reply { term: term as usize, captured });
            }
        }
    }
}
