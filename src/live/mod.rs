//! Live play: rooms on an MQTT broker, as plain machines with no socket and no clock.
//!
//! Each player signs their whole game, and the broker retains it on a topic of their own. A
//! [`Room`] gathers these statements, and a [`Party`] draws its conclusions from them. No
//! conclusion depends on the order in which they came. `docs/live.md` has the protocol.

mod duel;
mod identity;
mod message;
pub mod mqtt;
mod onlooker;
mod party;
mod race;
mod room;
mod seats;
mod secret;
mod statements;
#[cfg(test)]
mod tests;

pub use duel::{Duel, Friend, Rematch, Request};
pub use identity::Key;
pub use message::Reaction;
pub use onlooker::Onlooker;
pub use party::{Effect, Event, Party, Wish};
pub use race::{MOST_RACERS, NextRace, Race, RaceView, Racer};
pub use room::{Room, Signal};
pub use secret::Secret;
