//! CuAnt's solver, which knows the bag's order, and its coach, which does not.
//!
//! Both search over turns rather than pegs: see [`hand`].

mod advice;
mod ceilings;
mod exhausted;
pub mod features;
pub mod forecast;
pub mod grid;
pub mod hand;
pub mod net;
mod search;
mod solver;
#[cfg(test)]
mod tests;
mod weights;

pub use advice::{Advice, advise, weigh};
pub use solver::{Solution, solve, solve_up_to, winnable};

/// How long the coach thinks about a hand.
pub const COACH_MILLIS: u32 = 300;
