//! What the games on the wooden board share: their links, engine, table, coach, review and study
//! board. All of it is written for one type, [`SowingGame`], which holds its own rules.

mod animation;
#[cfg(feature = "tools")]
pub mod bench;
#[cfg(not(target_arch = "wasm32"))]
pub mod cli;
pub mod coach;
pub mod engine;
pub mod examples;
mod graph;
pub mod house;
pub mod jobs;
mod link;
pub mod puzzle;
mod readings;
pub mod rule_keys;
mod setup;
#[cfg(target_arch = "wasm32")]
pub mod views;
pub mod words;

use crate::link::Link;
use crate::rules::sowing::SowingGame;
use crate::session::{Scored, Scoring};
pub use animation::heaps_after;
pub use engine::{Analysis, Engine, Memory, THINKING_MILLIS, Value, Valued};
pub use link::read_board;

/// The cell that a lesson's task names, and the one that its advice for another try names.
pub type NamedCells = (Option<usize>, Option<usize>);

impl Scored for SowingGame {
    /// A board that someone set up says nothing about who is stronger. People may even a game up
    /// as they like, but a result against the computer counts only from a usual opening.
    fn scoring(link: &Link<Self>) -> Scoring {
        let start = link.line.start();
        let counts = match link.seating.level() {
            Some(_) => start.opening_stones().is_some(),
            None => start.board().has_equal_rows(),
        };
        let rules = rule_keys::in_record(start.rules());
        if counts { Scoring::Result { rules } } else { Scoring::Unranked }
    }
}
