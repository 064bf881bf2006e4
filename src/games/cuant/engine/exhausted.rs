//! Remembers positions between hands that cannot beat the best line found.

use crate::search::memory::available;

/// Keys are whole, so a hit is never false. A newer entry evicts an older one.
#[derive(Default)]
pub struct Exhausted {
    entries: Vec<Key>,
}

/// Slots out of the ant's reach make no difference to what follows, so they are left out.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Key {
    pub room: u64,
    pub ant: u8,
    pub score: u8,
}

impl Exhausted {
    const MOST_ENTRIES: u64 = 1 << 20;
    /// Not worth asking for.
    const SMALL_BYTES: usize = 1 << 19;

    /// Makes room for about this many entries if it can, and keeps those that it holds.
    pub fn grow(&mut self, entries: u64) {
        let size = entries.min(Self::MOST_ENTRIES).next_power_of_two() as usize;
        // While it grows it holds the old entries too.
        let bytes = (size + self.entries.len()) * size_of::<Key>();
        if size > self.entries.len() && (bytes <= Self::SMALL_BYTES || available(bytes) == bytes) {
            for key in std::mem::replace(&mut self.entries, vec![Key::default(); size]) {
                if key.room != 0 {
                    self.insert(key);
                }
            }
        }
    }

    #[inline(always)]
    fn place(&self, key: Key) -> usize {
        let packed = key.room ^ (key.ant as u64) << 54 ^ key.score as u64;
        let mixed = (packed ^ packed >> 29).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        (mixed >> 40) as usize & self.entries.len().wrapping_sub(1)
    }

    #[inline(always)]
    pub fn holds(&self, key: Key) -> bool {
        self.entries.get(self.place(key)) == Some(&key)
    }

    #[inline(always)]
    pub fn insert(&mut self, key: Key) {
        let place = self.place(key);
        if let Some(entry) = self.entries.get_mut(place) {
            *entry = key;
        }
    }
}
