//! The wooden board and the cube. Each is told what to show and says where it was touched; neither
//! knows a rule.

pub mod board;
pub mod cube;
