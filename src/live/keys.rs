//! All that follows from a room's secret: its topics, its cipher and the names of its games.

use super::message::Message;
use super::{MAX_BYTES, SEATS};
use chacha20poly1305::aead::{Aead, KeyInit, Payload};
use chacha20poly1305::{XChaCha20Poly1305, XNonce};
use hkdf::Hkdf;
use sha2::Sha256;

const ROOT: &str = "pegs-and-pits";
pub const NONCE_BYTES: usize = 24;
/// Messages are padded to a multiple of this, so that their length tells little.
const BLOCK: usize = 256;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Seat(usize),
    /// For what is not retained: arrivals, departures and reactions.
    Hall,
}

#[derive(Clone)]
pub struct Keys {
    /// What the broker knows the room by.
    pub id: String,
    /// What the names of its rematches begin with. The broker never sees it.
    pub tag: String,
    cipher: XChaCha20Poly1305,
}

fn derive<const N: usize>(secret: &str, purpose: &str) -> [u8; N] {
    let mut bytes = [0; N];
    Hkdf::<Sha256>::new(Some(ROOT.as_bytes()), secret.as_bytes())
        .expand(purpose.as_bytes(), &mut bytes)
        .expect("HKDF gives up to 8,160 bytes");
    bytes
}

fn hexadecimal(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect()
}

impl Keys {
    pub fn of(secret: &str) -> Self {
        Self {
            id: hexadecimal(&derive::<16>(secret, "topic")),
            tag: hexadecimal(&derive::<8>(secret, "tag")),
            cipher: XChaCha20Poly1305::new(&derive::<32>(secret, "key").into()),
        }
    }

    /// Matches every topic of the room.
    pub fn filter(&self) -> String {
        format!("{ROOT}/{}/+", self.id)
    }

    pub fn name(&self, topic: Topic) -> String {
        match topic {
            Topic::Seat(seat) => format!("{ROOT}/{}/{seat}", self.id),
            Topic::Hall => format!("{ROOT}/{}/hall", self.id),
        }
    }

    pub fn topic(&self, name: &str) -> Option<Topic> {
        (0..SEATS).map(Topic::Seat).chain([Topic::Hall]).find(|&topic| self.name(topic) == name)
    }

    /// Which of the room's games has this name: 0 for the first, whose name is its own.
    pub fn round(&self, game: &str) -> u32 {
        game.strip_prefix(&self.tag).and_then(|number| number.parse().ok()).unwrap_or(0)
    }

    /// The name of the rematch of a game. Both players work it out alike.
    pub fn next_game(&self, game: &str) -> String {
        format!("{}{}", self.tag, self.round(game).saturating_add(1))
    }

    /// A random nonce, then the ciphertext. It opens only on the same topic.
    pub fn seal(&self, topic: Topic, message: &Message) -> Option<Vec<u8>> {
        let mut text = serde_json::to_vec(message).ok()?;
        text.resize(text.len().next_multiple_of(BLOCK), b' ');
        let mut nonce = [0; NONCE_BYTES];
        getrandom::fill(&mut nonce).ok()?;
        let payload = Payload { msg: &text, aad: &self.name(topic).into_bytes() };
        Some([&nonce[..], &self.cipher.encrypt(&XNonce::from(nonce), payload).ok()?].concat())
    }

    pub fn open(&self, topic: Topic, sealed: &[u8]) -> Option<Message> {
        let (nonce, text) =
            sealed.split_first_chunk::<NONCE_BYTES>().filter(|_| sealed.len() <= MAX_BYTES)?;
        let payload = Payload { msg: text, aad: &self.name(topic).into_bytes() };
        serde_json::from_slice(&self.cipher.decrypt(&XNonce::from(*nonce), payload).ok()?).ok()
    }
}
