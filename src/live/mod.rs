//! Live play: rooms on an MQTT broker, as plain values with no socket and no clock.
//!
//! Each seat's whole game is a retained message on a topic of its own. `docs/live.md` has the
//! protocol.

mod guard;
mod keys;
mod message;
pub mod mqtt;
mod place;
mod room;
#[cfg(test)]
mod tests;

pub use keys::Keys;
pub use message::{Reaction, Report, lasting_name};
pub use place::{Member, Place};
pub use room::{Event, Room, Wish};

/// The most players in a room.
pub const SEATS: usize = 4;
/// A larger message is dropped unread.
pub const MAX_BYTES: usize = 4096;
