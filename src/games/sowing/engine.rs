//! What the table, the review and the command line ask of a game's search.

use super::{Analysis, Solution, SowingGame, Valued};
use crate::link::Level;
use crate::random::Seeded;
use crate::search::Budget;

/// It is given only positions of its own game, and may keep tables from call to call.
pub trait Engine {
    /// What a level plays; nothing once the game is over.
    fn choose(
        &mut self,
        game: &SowingGame,
        level: Level,
        random: &mut Seeded,
        budget: Budget,
    ) -> Option<Valued>;

    /// Values every legal move, until all are proven or the budget is spent.
    fn analyse(&mut self, game: &SowingGame, budget: Budget) -> Analysis;

    /// The value and a best move.
    fn solve(&mut self, game: &SowingGame, budget: Budget) -> Solution;

    /// The best move but for one whose value is given; nothing if there is no other. If that value
    /// is proven, a move that is no better need only be shown to be so.
    fn rival(&mut self, game: &SowingGame, known: Valued, budget: Budget) -> Option<Valued>;

    /// The mover's final margin, if it is proven already.
    fn recall(&self, _game: &SowingGame) -> Option<i32> {
        None
    }

    /// The nodes that the latest search took.
    fn nodes(&self) -> u64;

    /// Going cold forgets all that was learnt, and closes any book until it is turned off again.
    #[cfg(not(target_arch = "wasm32"))]
    fn set_cold(&mut self, is_cold: bool);
}
