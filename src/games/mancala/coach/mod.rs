//! What the coach says about a Mancala game.

pub mod review;
pub mod tips;
