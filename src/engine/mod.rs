//! Search: Mancala's solver and levels, and CuAnt's solver and coach.

mod budget;

pub mod cuant;

pub mod mancala;

pub use budget::{Budget, Clock};
