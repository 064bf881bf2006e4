//! What the coach says about a game on the wooden board, from what its rules report.

pub mod contrast;
pub mod guide;
pub mod line;
pub mod review;
pub mod tips;
