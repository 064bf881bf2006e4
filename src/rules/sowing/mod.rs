//! The games on the wooden board: Mancala under any house rules, and Oware.

mod board;
mod cells;
mod game;
mod history;
mod mancala;
mod moves;
mod oware;
mod ruleset;
#[cfg(test)]
mod tests;

pub use board::{Board, MAX_STONES, USUAL_STONES};
pub use cells::{Cell, Event, Pit, Size};
pub use game::SowingGame;
pub use moves::{Move, Pie, Refusal, Remark, Report, Sowing};
pub use oware::enough;
pub use ruleset::{Capture, Direction, HouseRules, Leftovers, Lifted, Preset, Ruleset};
