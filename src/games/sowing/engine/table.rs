//! What a search remembers. A slot holds its whole key, so no two are ever confused.

/// A position, and which question about it a note answers.
#[derive(Clone, Copy)]
pub struct Key(pub u64, pub u64);

impl Key {
    fn index(self, slots: usize) -> usize {
        const ODD: u64 = 0x9e37_79b9_7f4a_7c15;
        let mixed = self.0.wrapping_mul(ODD).rotate_left(29) ^ self.1;
        let mixed = (mixed ^ (mixed >> 32)).wrapping_mul(ODD);
        ((mixed >> 32).wrapping_mul(slots as u64) >> 32) as usize
    }
}

/// The answer lies between `low` and `high`, as far as `depth` shows.
#[derive(Clone, Copy)]
pub struct Note {
    pub low: i32,
    pub high: i32,
    pub depth: i32,
    /// The index of the pit to try first.
    pub pit: usize,
}

impl Note {
    /// It has no depth, and names no pit.
    pub const BLANK: Self = Self { low: 0, high: 0, depth: 0, pit: u8::MAX as usize };
}

/// Plain words, so that the system hands over zeroed pages only as they are touched.
type Slot = [u64; 3];

/// It may have no slots, and then remembers nothing.
pub struct Table(Vec<Slot>);

impl Table {
    pub fn new(bytes: usize) -> Self {
        Self(vec![[0; 3]; bytes / size_of::<Slot>()])
    }

    #[cfg(any(test, feature = "tools"))]
    pub fn clear(&mut self) {
        self.0.fill([0; 3]);
    }

    pub fn get(&self, key: Key) -> Option<Note> {
        let &[first, second, word] = self.0.get(key.index(self.0.len()))?;
        let part = |shift: u32| i32::from((word >> shift) as i16);
        let note =
            Note { low: part(0), high: part(16), depth: part(32), pit: (word >> 48) as usize };
        (first == key.0 && second == key.1).then_some(note)
    }

    pub fn put(&mut self, key: Key, note: Note) {
        let part = |value: i32, shift: u32| u64::from(value as u16) << shift;
        let word = part(note.low, 0) | part(note.high, 16) | part(note.depth, 32);
        let index = key.index(self.0.len());
        if let Some(slot) = self.0.get_mut(index) {
            *slot = [key.0, key.1, word | (note.pit as u64) << 48];
        }
    }
}
