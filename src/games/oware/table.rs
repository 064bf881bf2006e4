//! The engine's answers for a game at the table.

use super::engine::Engine;
use crate::games::sowing::{self, Analysis, Solution, SowingGame, Valued};
use crate::link::Level;
use crate::random::Seeded;
use crate::search::Budget;

impl sowing::Engine for Engine {
    fn choose(
        &mut self,
        game: &SowingGame,
        level: Level,
        random: &mut Seeded,
        budget: Budget,
    ) -> Option<Valued> {
        Engine::choose(self, game.own(), level, random, budget)
    }

    fn analyse(&mut self, game: &SowingGame, budget: Budget) -> Analysis {
        Engine::analyse(self, game.own(), budget)
    }

    fn solve(&mut self, game: &SowingGame, budget: Budget) -> Solution {
        Engine::solve(self, game.own(), budget)
    }

    fn rival(&mut self, game: &SowingGame, known: Valued, budget: Budget) -> Option<Valued> {
        Engine::rival(self, game.own(), known, budget)
    }

    fn nodes(&self) -> u64 {
        Engine::nodes(self)
    }

    #[cfg(not(target_arch = "wasm32"))]
    fn set_cold(&mut self, is_cold: bool) {
        if is_cold {
            self.forget();
        }
    }
}
