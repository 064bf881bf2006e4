//! A board's moves, handed out best first. Most are never asked for, so they are not sorted.

/// Each item is a promise with the pit in its low three bits.
#[derive(Default)]
pub struct Queue {
    items: [i32; 8],
    len: usize,
}

impl Queue {
    #[inline(always)]
    pub fn push(&mut self, pit: usize, promise: i32) {
        self.items[self.len & 7] = promise << 3 | pit as i32;
        self.len += 1;
    }

    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// The most promising pit. The queue must not be empty.
    #[inline(always)]
    pub fn pop(&mut self) -> usize {
        self.len -= 1;
        let mut top = self.items[self.len & 7];
        let mut index = 0;
        while index < self.len {
            let item = self.items[index & 7];
            (top, self.items[index & 7]) = if item > top { (item, top) } else { (top, item) };
            index += 1;
        }
        top as usize & 7
    }
}
