//! The Mancala board's stones: who they are, where they lie, and how a move carries them.

mod heaps;
mod layout;

pub use heaps::{Beat, Heaps, beats};
pub use layout::{Spot, centre, spots};
