//! The medals on the way to placing the whole bag.

use strum::{IntoStaticStr, VariantArray};

/// A smaller bag is over too soon to have any but the cup.
const SMALLEST_BAG: u8 = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase", const_into_str)]
pub enum Medal {
    Bronze,
    Silver,
    Gold,
    Cup,
}

impl Medal {
    /// Those of a bag of `total` pegs, each with the score that earns it.
    pub fn all(total: u8) -> impl Iterator<Item = (Self, u8)> {
        let score = move |medal| {
            let (part, whole) = match medal {
                Self::Bronze => (2, 5),
                Self::Silver => (5, 8),
                Self::Gold => (5, 6),
                Self::Cup => (1, 1),
            };
            (medal, (u16::from(total) * part).div_ceil(whole) as u8)
        };
        let is_given = move |medal: &Self| total >= SMALLEST_BAG || *medal == Self::Cup;
        Self::VARIANTS.iter().copied().filter(is_given).map(score)
    }

    pub fn earned(score: u8, total: u8) -> Option<Self> {
        Self::all(total).filter(|&(_, needed)| needed <= score).map(|(medal, _)| medal).max()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_medal_needs_more_than_the_one_before() {
        assert_eq!(Medal::all(37).map(|(_, score)| score).collect::<Vec<_>>(), [15, 24, 31, 37]);
        assert_eq!(
            [14, 15, 36].map(|it| Medal::earned(it, 37)),
            [None, Some(Medal::Bronze), Some(Medal::Gold)]
        );
        for total in 1..=52 {
            assert!(Medal::all(total).is_sorted_by(|a, b| a.1 < b.1), "{total}");
            assert_eq!(Medal::earned(total, total), Some(Medal::Cup));
        }
    }
}
