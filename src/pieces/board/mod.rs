//! The wooden board, with two rows of pits and two homes.

mod heaps;
mod layout;
mod playback;
#[cfg(target_arch = "wasm32")]
mod pointers;
#[cfg(target_arch = "wasm32")]
mod sower;
#[cfg(target_arch = "wasm32")]
mod stones;
#[cfg(target_arch = "wasm32")]
mod tag;
#[cfg(target_arch = "wasm32")]
mod views;

pub use heaps::Heaps;
pub use layout::Layout;
pub use playback::Beat;
#[cfg(target_arch = "wasm32")]
pub use {
    pointers::{Gesture, Handling},
    sower::Sower,
    tag::{Tag, TagKind},
    views::{Board, BoardArt, CellState},
};
