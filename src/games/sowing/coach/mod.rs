//! What the coach says about a game on the wooden board, from what its rules report.

pub mod guide;
pub mod line;
pub mod parting;
pub mod review;
pub mod tips;
