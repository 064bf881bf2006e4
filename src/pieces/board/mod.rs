//! The wooden board, with two rows of pits and two homes.

mod heaps;
mod layout;
#[cfg(target_arch = "wasm32")]
mod marks;
mod playback;
#[cfg(target_arch = "wasm32")]
mod pointers;
mod route;
#[cfg(target_arch = "wasm32")]
mod sower;
mod spots;
#[cfg(target_arch = "wasm32")]
mod stones;
mod tag;
#[cfg(target_arch = "wasm32")]
mod views;

pub use heaps::Heaps;
pub use layout::Layout;
pub use playback::Beat;
pub use route::Route;
pub use tag::{Tag, TagKind};
#[cfg(target_arch = "wasm32")]
pub use {
    pointers::{Gesture, Handling},
    sower::Sower,
    views::{Board, BoardArt, CellState},
};
