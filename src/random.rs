//! Unbiased choices from any source of random bits, and a seeded source.

use crate::date::Date;

/// A source of uniformly random bits.
pub trait Random {
    fn bits(&mut self) -> u64;

    /// A number from 0 up to, but not including, `bound`. Each is equally likely.
    fn below(&mut self, bound: usize) -> usize {
        let bound = bound as u64;
        let whole_rounds = u64::MAX - u64::MAX % bound;
        loop {
            let bits = self.bits();
            if bits < whole_rounds {
                return (bits % bound) as usize;
            }
        }
    }

    /// One of the items, or nothing if there are none.
    fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        (!items.is_empty()).then(|| items[self.below(items.len())])
    }

    fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

/// SplitMix64. The daily puzzles hang on this stream and on [`Random`]'s use of it, so
/// neither may ever change.
#[derive(Clone, Debug)]
pub struct Seeded(pub u64);

impl Seeded {
    /// The stream of a day's puzzle. Mixing the seed keeps neighbouring days' streams apart.
    pub fn daily(date: Date, game: u64) -> Self {
        Self(Self(u64::from(date.number()) * 2 + game).bits())
    }
}

impl Random for Seeded {
    fn bits(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mut mixed = self.0;
        mixed = (mixed ^ (mixed >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ (mixed >> 31)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::collections::HashMap;

    #[test]
    fn every_order_is_equally_likely() {
        let mut random = Seeded(1);
        let mut seen: HashMap<[u8; 4], f64> = HashMap::new();
        for _ in 0..48_000 {
            let mut items = [0, 1, 2, 3];
            random.shuffle(&mut items);
            *seen.entry(items).or_default() += 1.0;
        }
        let chi_squared: f64 = seen.values().map(|n| (n - 2000.0).powi(2) / 2000.0).sum();
        assert_eq!(seen.len(), 24);
        assert!(chi_squared < 49.7, "beyond the 99.9% point: {chi_squared}");
    }

    #[test]
    fn bits_past_the_last_whole_round_are_drawn_again() {
        struct Script(Vec<u64>);
        impl Random for Script {
            fn bits(&mut self) -> u64 {
                self.0.remove(0)
            }
        }
        assert_eq!(Script(vec![u64::MAX - 1, 13]).below(10), 3);
    }
}
