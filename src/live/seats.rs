//! Who holds the two seats. It is a chain of deeds that anyone can check against the room's secret.

use super::identity::{Identity, Key, Signature};
use super::secret::Secret;
use crate::rules::Side;
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;

/// So many fit into a message beside the longest game.
const MOST_DEEDS: usize = 24;

/// A seat is given to a key. The first deed is the founder's own, and each later one is signed by
/// someone who then held a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Deed {
    side: Side,
    to: Key,
    signature: Signature,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Seats {
    deeds: Vec<Deed>,
}

impl Seats {
    pub fn deeds(&self) -> &[Deed] {
        &self.deeds
    }

    pub fn holder(&self, side: Side) -> Option<Key> {
        self.deeds.iter().rfind(|deed| deed.side == side).map(|deed| deed.to)
    }

    pub fn side_of(&self, key: Key) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.holder(side) == Some(key))
    }

    pub fn has_held(&self, key: Key) -> bool {
        self.deeds.iter().any(|deed| deed.to == key)
    }

    pub fn can_change(&self) -> bool {
        self.deeds.len() < MOST_DEEDS
    }

    /// What the next deed's signature covers. It holds the one before, and so the whole chain.
    fn wording(&self, side: Side, to: Key) -> String {
        let before = self.deeds.last().map(|deed| hex::encode(deed.signature.0));
        format!("deed {} {} {}", side.into_str(), hex::encode(to.0), before.unwrap_or_default())
    }

    pub fn give(&mut self, by: &Identity, side: Side, to: Key) {
        let signature = by.sign(&self.wording(side, to));
        self.deeds.push(Deed { side, to, signature });
    }

    fn admits(&self, deed: Deed, secret: &Secret) -> bool {
        let wording = self.wording(deed.side, deed.to);
        let has_signed = |key: Key| key.has_signed(&wording, deed.signature);
        if self.deeds.is_empty() {
            return secret.founders_side(deed.to) == Some(deed.side) && has_signed(deed.to);
        }
        let mut holders = Side::BOTH.into_iter().filter_map(|side| self.holder(side));
        self.can_change() && self.side_of(deed.to).is_none() && holders.any(has_signed)
    }

    /// Takes another chain if it is sound, and better. Both holders may sign a deed at once, so
    /// of two chains of one length the same one must win everywhere.
    pub fn learn(&mut self, deeds: &[Deed], secret: &Secret) {
        let rank = |deeds: &[Deed]| (deeds.len(), Reverse(deeds.last().map(|it| it.signature)));
        if rank(deeds) <= rank(&self.deeds) {
            return;
        }
        let shared = self.deeds.iter().zip(deeds).take_while(|(own, other)| own == other).count();
        let mut chain = Self { deeds: deeds[..shared].to_vec() };
        for &deed in &deeds[shared..] {
            if !chain.admits(deed, secret) {
                return;
            }
            chain.deeds.push(deed);
        }
        *self = chain;
    }
}
