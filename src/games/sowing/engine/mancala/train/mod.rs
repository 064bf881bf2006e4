//! Fits the engine's two networks.

pub mod evaluation;
pub mod order;
