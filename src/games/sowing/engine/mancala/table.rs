//! Proven bounds on the mover's share, by board.
//!
//! A key is a one-to-one scramble of the board's rank. Its low bits pick the bucket and the rest
//! are stored, so two boards are never confused. The table grows a few buckets at a time (linear
//! hashing): small searches stay in the cache, and no growth spurt overruns a time limit.

use super::memory::{reserve, warm};
use crate::games::sowing::engine::rank::RANK_BITS;

/// The bits of a key that even the smallest table's bucket number holds.
const INDEX_BITS: u32 = 13;
const TAG_SHIFT: u32 = 64 - (RANK_BITS - INDEX_BITS);
const WAYS: usize = 4;

/// From the top: the tag, 3 bits of age, 5 of work, 7 of upper bound and 7 of lower. Zero is free.
type Entry = u64;

#[derive(Clone, Copy)]
#[repr(align(32))]
struct Bucket([Entry; WAYS]);

#[derive(Clone, Copy, Default)]
pub struct Key(u64);

impl Key {
    #[inline(always)]
    pub fn of(rank: u64) -> Self {
        let mixed = rank.wrapping_mul(0x9e37_79b9_7f4a_7c15) & ((1 << RANK_BITS) - 1);
        Self(mixed ^ (mixed >> 28))
    }

    #[inline(always)]
    fn tag(self) -> u64 {
        self.0 >> INDEX_BITS
    }
}

pub struct Table {
    buckets: Vec<Bucket>,
    most: usize,
    /// One less than the power of two that the table is growing towards.
    mask: usize,
    added: usize,
    age: u64,
}

impl Table {
    pub fn new(bytes: usize) -> Self {
        let most = (bytes / size_of::<Bucket>()).max(1 << INDEX_BITS);
        let mut table = Self { buckets: reserve(most), most, mask: 0, added: 0, age: 0 };
        table.clear();
        table
    }

    pub fn clear(&mut self) {
        self.buckets.clear();
        self.buckets.resize(1 << INDEX_BITS, Bucket([0; WAYS]));
        self.mask = (1 << INDEX_BITS) - 1;
        self.added = 0;
    }

    /// Makes what is stored so far a little cheaper to replace than what comes next.
    pub fn grow_older(&mut self) {
        self.age = (self.age + 1) & 7;
    }

    /// Splits buckets until there is one for each entry, or no more room.
    pub fn grow(&mut self) {
        while self.buckets.len() < self.added.min(self.most) {
            if self.buckets.len() > self.mask {
                self.mask = self.mask * 2 + 1;
            }
            let half = self.mask / 2 + 1;
            let source = self.buckets.len() - half;
            let bit = TAG_SHIFT + half.trailing_zeros() - INDEX_BITS;
            let mut moved = Bucket([0; WAYS]);
            for (old, new) in self.buckets[source].0.iter_mut().zip(&mut moved.0) {
                *new = *old * (*old >> bit & 1);
                *old -= *new;
            }
            self.buckets.push(moved);
        }
    }

    #[inline(always)]
    fn index(&self, key: Key) -> usize {
        let index = key.0 as usize & self.mask;
        index & (self.mask >> (index >= self.buckets.len()) as u32)
    }

    #[inline(always)]
    pub fn prefetch(&self, key: Key) {
        warm(&self.buckets[self.index(key)].0[0]);
    }

    /// The least and the most that the mover gets of the board's `stones`.
    #[inline(always)]
    pub fn bounds(&self, key: Key, stones: i32) -> (i32, i32) {
        let Bucket(bucket) = &self.buckets[self.index(key)];
        let found = if_tagged(bucket[0], key)
            | if_tagged(bucket[1], key)
            | if_tagged(bucket[2], key)
            | if_tagged(bucket[3], key);
        (found as i32 & 127, stones - (found as i32 >> 7 & 127))
    }

    /// Notes that the mover gets at least `own` stones and the other player at least `other`,
    /// which took `nodes` to prove. It must say no less than the board's entry did.
    #[inline(always)]
    pub fn store(&mut self, key: Key, own: i32, other: i32, nodes: u64) {
        let (index, age) = (self.index(key), self.age);
        let Bucket(bucket) = &mut self.buckets[index];
        let mut cheapest = u64::MAX;
        let mut way = 0;
        while way < WAYS {
            let entry = bucket[way];
            let worth = (entry >> 14 & 31) + 2 * (7 - (age.wrapping_sub(entry >> 19) & 7)) + 2;
            let worth = if entry == 0 { 1 } else { worth };
            let worth = if entry >> TAG_SHIFT == key.tag() { 0 } else { worth };
            let choice = worth << 2 | way as u64;
            cheapest = if choice < cheapest { choice } else { cheapest };
            way += 1;
        }
        self.added += (cheapest >> 2 != 0) as usize;
        let work = u64::from(63 - (nodes | 1).leading_zeros()).min(31);
        bucket[cheapest as usize & 3] =
            key.tag() << TAG_SHIFT | age << 19 | work << 14 | (other << 7 | own) as u64;
    }
}

/// The entry if it is this key's, or else zero, which reads as no bounds at all.
#[inline(always)]
fn if_tagged(entry: Entry, key: Key) -> Entry {
    entry & ((entry >> TAG_SHIFT == key.tag()) as u64).wrapping_neg()
}
