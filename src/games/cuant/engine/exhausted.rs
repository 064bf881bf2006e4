//! Remembers positions between hands that cannot beat the best line found.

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

    /// Makes room for about this many entries, and keeps those that it holds.
    pub fn grow(&mut self, entries: u64) {
        let size = entries.min(Self::MOST_ENTRIES).next_power_of_two() as usize;
        if size > self.entries.len() {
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
