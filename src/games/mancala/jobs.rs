//! What Mancala asks of the worker.

use super::coach::review::{Verdict, review};
use super::engine::{Engine, FILES, Memory, Value};
use super::pie::{self, Analysis, Valued};
use crate::date::Date;
use crate::link::{Level, Link};
use crate::rules::mancala::Mancala;
use crate::search::{Files, Handler, Job, Workspace};
use serde::{Deserialize, Serialize};

pub fn all() -> Vec<Handler> {
    vec![
        Handler::of::<Choose>(),
        Handler::of::<Analyse>(),
        Handler::of::<Solve>(),
        Handler::of::<Review>(),
        Handler::of::<Daily>(),
    ]
}

fn page_engine() -> Engine {
    Engine::new(Memory::Page)
}

/// The move that a level plays.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Choose {
    pub link: Link<Mancala>,
    pub level: Level,
    pub millis: u32,
}

impl Job for Choose {
    const NAME: &'static str = "mancala-choose";
    type Progress = ();
    type Output = Option<Valued>;

    fn millis(&self) -> u32 {
        self.millis
    }

    fn files(&self) -> Files {
        if self.level == Level::Master { FILES } else { &[] }
    }

    fn run(self, space: &mut Workspace, _: &mut dyn FnMut(())) -> Option<Valued> {
        let (budget, mut random) = (space.budget, space.random.clone());
        pie::choose(
            space.engine(page_engine),
            self.link.line.end(),
            self.level,
            &mut random,
            budget,
        )
    }
}

/// The value of each move.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Analyse {
    pub link: Link<Mancala>,
    pub millis: u32,
}

impl Job for Analyse {
    const NAME: &'static str = "mancala-analyse";
    type Progress = Analysis;
    type Output = Analysis;

    fn millis(&self) -> u32 {
        self.millis
    }

    fn files(&self) -> Files {
        FILES
    }

    fn run(self, space: &mut Workspace, report: &mut dyn FnMut(Analysis)) -> Analysis {
        let budget = space.budget;
        pie::analyse(space.engine(page_engine), self.link.line.end(), budget, report)
    }
}

/// A position's value without the book, and the nodes that it took. Only the benchmark asks.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Solve(Link<Mancala>);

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
        let solution = space.engine(page_engine).solve(self.0.line.end().position(), budget, true);
        (solution.value, solution.nodes)
    }
}

/// What each move of a game cost, the last first.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Review(pub Link<Mancala>);

impl Job for Review {
    const NAME: &'static str = "mancala-review";
    type Progress = Vec<Verdict>;
    type Output = Vec<Verdict>;

    fn millis(&self) -> u32 {
        7000
    }

    fn files(&self) -> Files {
        FILES
    }

    fn run(self, space: &mut Workspace, report: &mut dyn FnMut(Vec<Verdict>)) -> Vec<Verdict> {
        let (budget, mut verdicts) = (space.budget, Vec::new());
        review(space.engine(page_engine), &self.0.line, budget, &mut |verdict| {
            verdicts.push(verdict);
            report(verdicts.clone());
        });
        verdicts
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Daily(pub Date);

impl Job for Daily {
    const NAME: &'static str = "mancala-daily";
    type Progress = ();
    type Output = Link<Mancala>;

    fn millis(&self) -> u32 {
        2000
    }

    fn run(self, _: &mut Workspace, _: &mut dyn FnMut(())) -> Link<Mancala> {
        super::daily::puzzle(self.0)
    }
}
