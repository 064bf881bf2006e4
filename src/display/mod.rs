//! What the page shows, decided without a browser: where stones lie, how the cube is posed and
//! picked, and what is said.

pub mod board;
pub mod cube;
pub mod graph;
pub mod words;
