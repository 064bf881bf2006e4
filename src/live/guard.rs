//! Drops messages that repeat an earlier one, or come too often.

use super::keys::NONCE_BYTES;
use std::collections::VecDeque;

/// The most messages a second that one topic is heard for. A player's tab sends at most 17.
pub const MOST_A_SECOND: u32 = 40;
const REMEMBERED: usize = 256;

/// One topic's. Only messages that were sealed with the room's key reach it, so a stranger's
/// flood never crowds a player out.
#[derive(Default)]
pub struct Guard {
    nonces: VecDeque<Vec<u8>>,
    second: f64,
    count: u32,
}

impl Guard {
    pub fn admits(&mut self, sealed: &[u8], now: f64) -> bool {
        let nonce = sealed[..NONCE_BYTES.min(sealed.len())].to_vec();
        if self.nonces.contains(&nonce) {
            return false;
        }
        self.nonces.push_front(nonce);
        self.nonces.truncate(REMEMBERED);
        if now - self.second >= 1000.0 {
            (self.second, self.count) = (now, 0);
        }
        self.count += 1;
        self.count <= MOST_A_SECOND
    }
}
