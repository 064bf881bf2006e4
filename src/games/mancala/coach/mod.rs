//! What the coach says about a Mancala game.

pub mod contrast;
pub mod line;
pub mod review;
pub mod tips;
