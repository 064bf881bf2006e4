//! What only Mancala asks of the worker.

use super::{NAME, daily};
use crate::games::sowing::Value;
use crate::games::sowing::jobs::{self, Daily};
use crate::link::Link;
use crate::parts::{Fetched, wasm_split};
use crate::rules::sowing::SowingGame;
use crate::search::{Handler, Job, Report, Workspace};
use serde::{Deserialize, Serialize};

#[wasm_split(engines, fallible)]
pub fn handlers() -> Fetched<Vec<Handler>> {
    let mut handlers = jobs::handlers();
    handlers.push(Handler::new(Solve::run));
    handlers.push(Handler::new(|job: Daily, _, _| daily::puzzle(job.date)));
    Ok(handlers)
}

/// A position's value without the book, and the nodes that it took. Only the benchmark asks.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Solve(Link<SowingGame>);

impl Job for Solve {
    const NAME: &'static str = "solve";
    type Progress = ();
    type Output = (Value, u64);

    fn game(&self) -> &str {
        NAME
    }

    fn millis(&self) -> u32 {
        120_000
    }
}

impl Solve {
    fn run(self, space: &mut Workspace, _: Report<Self>) -> (Value, u64) {
        let budget = space.budget;
        let engine = jobs::engine(space);
        engine.set_cold(true);
        let solution = engine.solve(self.0.line.end(), budget);
        engine.set_cold(false);
        (solution.value, solution.nodes)
    }
}
