//! The mover's exact share of every board of a few stones, built a piece at a time.
//!
//! Boards are done in blocks: every row of `a` stones against every row of `b`. A move's result
//! has a rank that is one term from each row, so the terms are worked out once a row, and a
//! board then costs a few additions. An avalanche does not split so, and has no table.

use super::board::Sower;
use super::memory::{prefetch, reserve};
use super::rows::{Effect, Move, Reply, Rows};
use crate::games::sowing::engine::rank::Ranks;

/// The rows of the fuller side that are done at once: few enough to stay in the cache.
const BATCH: usize = 128;

/// A block under way.
struct Block {
    /// Every row of the side with fewer stones.
    light: Rows,
    /// The next row of the other side.
    heavy: Option<u64>,
    effects: [Vec<Effect>; 2],
}

pub struct Endgame {
    /// By rank. It reaches to the end of the layer that is being built.
    shares: Vec<u8>,
    /// Boards of up to this many stones are all done.
    pub stones: i32,
    most: i32,
    block: Option<Block>,
}

impl Block {
    fn new(light: i32, heavy: i32, sower: &Sower, ranks: &Ranks) -> Self {
        let mut effects = [Vec::new(), Vec::new()];
        let mut first = Some((light as u64) << 40);
        let light = Rows::new(&mut first, usize::MAX, heavy, &mut effects[0], sower, ranks);
        Self { light, heavy: Some((heavy as u64) << 40), effects }
    }
}

impl Endgame {
    pub fn new(most: i32, ranks: &Ranks) -> Self {
        let shares = reserve(ranks.below(most + 1) as usize);
        let mut endgame = Self { shares, stones: 0, most, block: None };
        endgame.clear();
        endgame
    }

    pub fn clear(&mut self) {
        self.shares.clear();
        self.shares.push(0);
        (self.stones, self.block) = (0, None);
    }

    #[inline(always)]
    pub fn entry(&self, rank: u64) -> &u8 {
        &self.shares[rank as usize]
    }

    /// Does a few milliseconds' work, unless that would start a layer that takes the table over
    /// `size` boards. Returns whether it did.
    pub fn grow(&mut self, size: u64, sower: &Sower, ranks: &Ranks) -> bool {
        let stones = self.stones + 1;
        let end = ranks.below(stones + 1);
        if sower.avalanche || stones > self.most || end > size {
            return false;
        }
        if self.shares.len() < end as usize {
            // Even touching fresh memory takes time, so that too is done in pieces.
            self.shares.resize((end as usize).min(self.shares.len() + (1 << 20)), 0);
            return true;
        }
        let mut block = self.block.take().unwrap_or_else(|| Block::new(0, stones, sower, ranks));
        let Block { light, heavy, effects: [light_effects, heavy_effects] } = &mut block;
        let mut batch = Rows::new(heavy, BATCH, light.stones, heavy_effects, sower, ranks);
        batch.meet(light_effects, ranks);
        light.meet(heavy_effects, ranks);
        fill(&mut self.shares, light, &batch);
        let next = light.stones + 1;
        if heavy.is_some() {
            self.block = Some(block);
        } else if 2 * next <= stones {
            self.block = Some(Block::new(next, stones - next, sower, ranks));
        } else {
            self.stones = stones;
        }
        true
    }
}

/// Eight shares to a word.
type Shares = [[u8; 8]; BATCH / 8];

/// Does every pair of rows, with either to move. A move that takes nothing home lowers the rank
/// of the mover's row and leaves the other row alone, so its result is always ready.
fn fill(shares: &mut [u8], light: &Rows, heavy: &Rows) {
    let count = heavy.places.len();
    let mut light_moves = light.moves.iter().peekable();
    let mut replies = Vec::new();
    let mut by_pit = [[[0; 8]; BATCH / 8]; 8];
    for (index, place) in light.places.iter().enumerate() {
        let mut best: Shares = [[0; 8]; BATCH / 8];
        while let Some(sowing) = light_moves.next_if(|sowing| sowing.row as usize == index) {
            let replies = &heavy.replies[sowing.effect as usize * count..][..count];
            one_move(&mut best, shares, *sowing, &light.terms[sowing.terms as usize..], replies);
        }
        let mut row = 0;
        while row < count {
            shares[place.moving + heavy.places[row].waiting] = best.as_flattened()[row % BATCH];
            row += 1;
        }

        // Against an empty row the game is over, and the mover keeps everything.
        best = [[if light.stones == 0 { heavy.stones as u8 } else { 0 }; 8]; BATCH / 8];
        replies.clear();
        replies.extend(light.replies.iter().skip(index).step_by(light.places.len()));
        every_move(&mut by_pit, shares, heavy, &replies);
        for shares in &by_pit[..6] {
            raise(&mut best, shares);
        }
        row = 0;
        while row < count {
            shares[heavy.places[row].moving + place.waiting] = best.as_flattened()[row % BATCH];
            row += 1;
        }
    }
}

/// Raises each share to its like in `other`, eight at a time.
#[inline(always)]
fn raise(best: &mut Shares, other: &Shares) {
    const TOPS: u64 = 0x8080_8080_8080_8080;
    let mut word = 0;
    while word < BATCH / 8 {
        let (old, new) = (u64::from_le_bytes(best[word]), u64::from_le_bytes(other[word]));
        let excess = (new | TOPS) - old;
        let larger = excess & TOPS;
        best[word] = (old + (excess & (larger - (larger >> 7)))).to_le_bytes();
        word += 1;
    }
}

/// One light row's move, against each heavy row.
#[inline(never)]
fn one_move(best: &mut Shares, shares: &[u8], sowing: Move, terms: &[usize], replies: &[Reply]) {
    let mut results: Shares = [[0; 8]; BATCH / 8];
    let mut row = 0;
    while row < replies.len() {
        let next = shares[replies[row].term + terms[replies[row].captured]];
        results.as_flattened_mut()[row % BATCH] = sowing.share(next);
        row += 1;
    }
    raise(best, &results);
}

/// The moves of every heavy row, against one light row. No result waits for another.
#[inline(never)]
fn every_move(by_pit: &mut [Shares; 8], shares: &[u8], heavy: &Rows, replies: &[Reply]) {
    let (moves, terms) = (&heavy.moves[..], &heavy.terms[..]);
    let mut at = 0;
    while at < moves.len() {
        let sowing = &moves[at];
        let reply = &replies[sowing.effect as usize];
        let rank = reply.term + terms[sowing.terms as usize + reply.captured];
        let next = shares[rank];
        // Later light rows read on from here, in more streams than the hardware follows.
        prefetch(shares.as_ptr().wrapping_add(rank + 64));
        by_pit[sowing.pit as usize & 7].as_flattened_mut()[sowing.row as usize % BATCH] =
            sowing.share(next);
        at += 1;
    }
}
