//! What the games on the wooden board share: their links, table, coach, review and study board.
//!
//! All of it is written for one type, [`SowingGame`], so another game adds no second copy to the
//! bundle. A game joins with its rules, an [`Engine`] and a [`Variant`].

mod animation;
mod answers;
#[cfg(not(target_arch = "wasm32"))]
pub mod cli;
pub mod coach;
mod engine;
mod game;
mod graph;
pub mod jobs;
mod link;
mod readings;
mod setup;
mod variant;
#[cfg(target_arch = "wasm32")]
pub mod views;
pub mod words;

pub use animation::heaps_after;
pub use answers::{Analysis, Solution, THINKING_MILLIS, Value, Valued, best_of};
pub use engine::Engine;
pub use game::SowingGame;
pub use link::read_board;
pub use variant::{RuleSets, Variant};

/// The cell that a lesson's task names, and the one that its advice for another try names.
pub type NamedCells = (Option<usize>, Option<usize>);
