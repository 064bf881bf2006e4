//! CuAnt's warnings before a move, and the review of a game.

mod blame;
mod review;
#[cfg(test)]
mod tests;
mod warning;

pub use blame::Blame;
pub use review::{REVIEW_MILLIS, Review, review};
pub use warning::{Warning, warning};
