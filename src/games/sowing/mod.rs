//! What the games on the wooden board share: their links, engine, table, coach, review and study
//! board. All of it is written for one type, [`SowingGame`], which holds its own rules.

mod animation;
#[cfg(feature = "tools")]
pub mod bench;
#[cfg(not(target_arch = "wasm32"))]
pub mod cli;
pub mod coach;
#[cfg(feature = "tools")]
pub mod data;
pub mod engine;
pub mod examples;
mod graph;
pub mod house;
pub mod jobs;
mod link;
pub mod notation;
pub mod puzzle;
pub mod rule_keys;
pub mod setup;
#[cfg(target_arch = "wasm32")]
pub mod views;
pub mod words;

use crate::link::Link;
use crate::rules::sowing::SowingGame;
use crate::session::{Scored, Scoring, Start};
pub use animation::heaps_after;
pub use engine::{Analysis, Engine, Memory, THINKING_MILLIS, Value, Valued};
pub use link::read_board;

/// The cell that a lesson's task names, and the one that its advice for another try names.
pub type NamedCells = (Option<usize>, Option<usize>);

impl Scored for SowingGame {
    fn scoring(link: &Link<Self>) -> Scoring {
        let opening = link.line.start();
        let start = match opening.opening_stones() {
            _ if link.daily.is_some() => Start::Daily,
            Some(_) => Start::Usual,
            None => Start::Uneven,
        };
        let is_even = opening.board().has_equal_rows() && link.daily.is_none();
        Scoring::Result { rules: rule_keys::in_record(opening.rules()), start, is_even }
    }

    /// The player's margin against someone else, from a usual opening to the last stone.
    fn figure(link: &Link<Self>) -> Option<i8> {
        let is_whole = link.resigned.is_none() && link.line.start().opening_stones().is_some();
        let own = link.seating.own_side().filter(|_| is_whole)?;
        link.line.end().board().margin(own).try_into().ok()
    }
}
