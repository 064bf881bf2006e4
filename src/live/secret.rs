//! A room's secret, and all that follows from it: its topics, its cipher and who opened it.

use super::identity::{Identity, Key, Seed};
use super::message::Message;
use crate::rules::Side;
use chacha20poly1305::aead::{Aead, KeyInit, Payload};
use chacha20poly1305::{XChaCha20Poly1305, XNonce};
use hkdf::Hkdf;
use sha2::Sha256;

const ROOT: &str = "pegs-and-pits";
const NONCE_BYTES: usize = 24;
/// Messages are padded to a multiple of this, so that their length tells little.
const BLOCK: usize = 256;
/// The lengths of a secret's two parts, in hexadecimal digits.
const VIEW_DIGITS: usize = 32;
const PASS_DIGITS: usize = 20;

pub fn derive<const N: usize>(input: &[u8], purpose: &str) -> [u8; N] {
    let mut bytes = [0; N];
    Hkdf::<Sha256>::new(Some(ROOT.as_bytes()), input)
        .expand(purpose.as_bytes(), &mut bytes)
        .expect("HKDF gives up to 8,160 bytes");
    bytes
}

fn view_of(founder: Key, side: Side) -> String {
    hex::encode(derive::<{ VIEW_DIGITS / 2 }>(&founder.0, side.into_str()))
}

#[derive(Clone)]
pub struct Secret {
    /// Lets one look on. It is also a fingerprint of the founder's key and side.
    pub view: String,
    /// Lets one speak. An invitation has it, and a link for watching has not.
    pass: Option<String>,
    /// What the broker knows the room by.
    pub id: String,
    cipher: XChaCha20Poly1305,
}

impl Secret {
    pub fn read(text: &str) -> Self {
        let text = text.to_ascii_lowercase();
        let parts =
            text.split_at_checked(VIEW_DIGITS).filter(|(_, pass)| pass.len() == PASS_DIGITS);
        let view = parts.map_or(&*text, |(view, _)| view);
        Self {
            view: view.to_owned(),
            pass: parts.map(|(_, pass)| pass.to_owned()),
            id: hex::encode(derive::<16>(view.as_bytes(), "topic")),
            cipher: XChaCha20Poly1305::new(&derive::<32>(view.as_bytes(), "key").into()),
        }
    }

    /// The text of a new room's secret, for the device that will hold this side in it.
    pub fn found(seed: &Seed, side: Side, luck: [u8; PASS_DIGITS / 2]) -> String {
        let pass = hex::encode(luck);
        view_of(Identity::new(seed, &pass).key(), side) + &pass
    }

    pub fn is_invitation(&self) -> bool {
        self.pass.is_some()
    }

    pub fn identity(&self, seed: &Seed) -> Option<Identity> {
        Some(Identity::new(seed, self.pass.as_ref()?))
    }

    /// The side with which this key opened the room, if it did.
    pub fn founders_side(&self, key: Key) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| view_of(key, side) == self.view)
    }

    /// What shows that this key's holder has the invitation, to others who have it.
    pub fn proof(&self, key: Key) -> Option<String> {
        let purpose = format!("proof {}", hex::encode(key.0));
        Some(hex::encode(derive::<16>(self.pass.as_ref()?.as_bytes(), &purpose)))
    }

    /// The luck of one of the room's later games.
    pub fn luck(&self, round: u32) -> u64 {
        u64::from_le_bytes(derive(self.view.as_bytes(), &format!("round {round}")))
    }

    /// Matches every topic of the room.
    pub fn filter(&self) -> String {
        format!("{ROOT}/{}/+", self.id)
    }

    /// For all but a player's own statements. Nothing is retained there.
    pub fn hall(&self) -> String {
        format!("{ROOT}/{}/hall", self.id)
    }

    pub fn topic(&self, speaker: Key) -> String {
        format!("{ROOT}/{}/{}", self.id, hex::encode(derive::<8>(&speaker.0, &self.view)))
    }

    /// A random nonce, then the ciphertext. It opens only on the same topic.
    pub fn seal(&self, topic: &str, message: &Message) -> Option<Vec<u8>> {
        let mut text = serde_json::to_vec(message).ok()?;
        text.resize(text.len().next_multiple_of(BLOCK), b' ');
        let mut nonce = [0; NONCE_BYTES];
        getrandom::fill(&mut nonce).ok()?;
        let payload = Payload { msg: &text, aad: topic.as_bytes() };
        Some([&nonce[..], &self.cipher.encrypt(&XNonce::from(nonce), payload).ok()?].concat())
    }

    pub fn open(&self, topic: &str, sealed: &[u8]) -> Option<Message> {
        let (nonce, text) = sealed.split_first_chunk::<NONCE_BYTES>()?;
        let payload = Payload { msg: text, aad: topic.as_bytes() };
        serde_json::from_slice(&self.cipher.decrypt(&XNonce::from(*nonce), payload).ok()?).ok()
    }
}
