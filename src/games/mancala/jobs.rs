//! Mancala's engine in the worker, and what only Mancala asks of it.

use super::engine::{Engine, FILES, Memory};
use super::position_of;
use crate::date::Date;
use crate::games::sowing::{SowingGame, Value};
use crate::link::Link;
use crate::search::{Files, Handler, Job, Workspace};
use serde::{Deserialize, Serialize};

pub fn later() -> Vec<Handler> {
    vec![Handler::of::<Solve>(), Handler::of::<Daily>()]
}

pub fn page_engine(space: &mut Workspace) -> &mut Engine {
    space.engine(|| Engine::new(Memory::Page))
}

/// A position's value without the book, and the nodes that it took. Only the benchmark asks.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Solve(Link<SowingGame>);

impl Job for Solve {
    const NAME: &'static str = "mancala-solve";
    type Progress = ();
    type Output = (Value, u64);

    fn millis(&self) -> u32 {
        120_000
    }

    fn files(&self) -> Files {
        FILES
    }

    fn run(self, space: &mut Workspace, _: &mut dyn FnMut(())) -> (Value, u64) {
        let budget = space.budget;
        let engine = page_engine(space);
        engine.set_cold(true);
        let solution = engine.solve(&position_of(self.0.line.end()), budget);
        engine.set_cold(false);
        (solution.value, solution.nodes)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Daily(pub Date);

impl Job for Daily {
    const NAME: &'static str = "mancala-daily";
    type Progress = ();
    type Output = Link<SowingGame>;

    fn millis(&self) -> u32 {
        2000
    }

    fn run(self, _: &mut Workspace, _: &mut dyn FnMut(())) -> Link<SowingGame> {
        super::daily::puzzle(self.0)
    }
}
