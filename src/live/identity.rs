//! Who a device is in a room: an Ed25519 key.

use super::secret::derive;
use ed25519_dalek::{Signer, SigningKey, VerifyingKey};
use serde::{Deserialize, Serialize};

/// A device's own secret. It never leaves the device, not even in a backup.
pub type Seed = [u8; 32];

/// The public half of an [`Identity`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Key(#[serde(with = "hex")] pub [u8; 32]);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Signature(#[serde(with = "hex")] pub [u8; 64]);

impl Key {
    pub fn has_signed(self, text: &str, signature: Signature) -> bool {
        let signature = ed25519_dalek::Signature::from_bytes(&signature.0);
        let key = VerifyingKey::from_bytes(&self.0);
        key.is_ok_and(|key| key.verify_strict(text.as_bytes(), &signature).is_ok())
    }

    /// Four digits by which two people can tell that they mean the same device.
    pub fn code(self) -> String {
        format!("{:04}", u32::from_le_bytes(derive(&self.0, "code")) % 10_000)
    }
}

/// It differs from room to room, so no one can follow a player between them.
#[derive(Clone)]
pub struct Identity(SigningKey);

impl Identity {
    pub fn new(seed: &Seed, pass: &str) -> Self {
        Self(SigningKey::from_bytes(&derive(seed, &format!("identity {pass}"))))
    }

    pub fn key(&self) -> Key {
        Key(self.0.verifying_key().to_bytes())
    }

    pub fn sign(&self, text: &str) -> Signature {
        Signature(self.0.sign(text.as_bytes()).to_bytes())
    }
}
