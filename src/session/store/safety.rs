//! When to offer to keep the player's games safe, on a device that may clear them.

use super::{Shelf, Store, decode, encode};

/// What there was to lose when the offer was last answered. It is about this device, so it is in
/// no backup.
const ANSWERED: &str = "pegs-and-pits:answered";
/// How much there must be to lose for the first offer, and how much more for each later one.
const FIRST_OFFER: usize = 3;
const NEXT_OFFER: usize = 20;

impl Store {
    /// Each result and each solved puzzle counts one, and each daily puzzle more, for the streak.
    fn worth(&self) -> usize {
        let count = |kind: &str| self.queue.names(&format!("{}{kind}:", super::NOTE)).len();
        self.tally().games + count("solved") + 2 * count("daily")
    }

    pub fn has_much_to_lose(&self) -> bool {
        let answered = self.queue.get(ANSWERED).and_then(|text| decode::<usize>(&text).ok());
        self.worth() >= answered.map_or(FIRST_OFFER, |worth| worth.saturating_add(NEXT_OFFER))
    }

    /// Notes that the player has a backup of all that is here, or wants none for now.
    pub fn answer_offer(&self) {
        self.queue.storage.put(ANSWERED, Some(&encode(&self.worth())));
    }

    /// Whether nothing has been played here, and the player has not said that this is right.
    pub fn is_blank(&self) -> bool {
        self.worth() == 0
            && self.page(Shelf::Playing, 0).total == 0
            && self.queue.get(ANSWERED).is_none()
    }
}
