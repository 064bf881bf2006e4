//! What the games on the wooden board ask of the worker.

use super::coach::line::best_line;
use super::coach::parting::{PARTING_MILLIS, Parting, parting};
use super::coach::review::{REVIEW_MILLIS, Verdict, review};
use super::{Analysis, Engine, Memory, Valued};
use crate::date::Date;
use crate::link::{Level, Link};
use crate::rules::sowing::Move;
use crate::rules::sowing::SowingGame;
use crate::search::{Handler, Job, Report, Workspace};
use serde::{Deserialize, Serialize};

/// The worker's engine, with whatever tables its last job left.
pub fn engine(space: &mut Workspace) -> &mut Engine {
    space.engine(|| Engine::new(Memory::Page))
}

/// The jobs that every such game has.
pub fn handlers() -> Vec<Handler> {
    vec![
        Handler::new(Choose::run),
        Handler::new(Analyse::run),
        Handler::new(Review::run),
        Handler::new(Explain::run),
    ]
}

/// The move that a level plays.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Choose {
    pub link: Link<SowingGame>,
    pub level: Level,
    pub millis: u32,
}

impl Job for Choose {
    const NAME: &'static str = "choose";
    type Progress = ();
    type Output = Option<Valued>;

    fn game(&self) -> &str {
        self.link.name()
    }

    fn millis(&self) -> u32 {
        self.millis
    }
}

impl Choose {
    fn run(self, space: &mut Workspace, _: Report<Self>) -> Option<Valued> {
        let (budget, mut random) = (space.budget, space.random.clone());
        engine(space).choose(self.link.line.end(), self.level, &mut random, budget)
    }
}

/// The turns of an analysis's best line.
const LINE_TURNS: usize = 4;
/// The milliseconds before an analysis first reports.
const FIRST_REPORT: f64 = 60.0;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Findings {
    pub analysis: Analysis,
    /// How best play starts, in whole turns.
    pub line: Vec<Move>,
}

/// The value of each move.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Analyse {
    pub link: Link<SowingGame>,
    pub millis: u32,
}

impl Job for Analyse {
    const NAME: &'static str = "analyse";
    type Progress = Findings;
    type Output = Findings;

    fn game(&self) -> &str {
        self.link.name()
    }

    fn millis(&self) -> u32 {
        self.millis
    }
}

impl Analyse {
    /// The tables are kept, so each longer search starts where the last one stopped.
    fn run(self, space: &mut Workspace, report: Report<Self>) -> Findings {
        let (budget, game, mut millis) = (space.budget, self.link.line.end(), FIRST_REPORT);
        let engine = engine(space);
        let mut latest: Option<Findings> = None;
        loop {
            let slice = budget.at_most_millis(millis);
            let analysis = engine.analyse(game, slice);
            // A search that stops before its time has done all that it can.
            let is_last = analysis.is_proven() || !slice.is_spent(0) || budget.is_spent(u64::MAX);
            let proofs =
                |found: &Analysis| found.moves.iter().filter(|one| one.value.proven).count();
            let knows = |found: &Analysis| {
                (proofs(found), found.best().is_some_and(|best| best.value.proven), found.depth)
            };
            let findings = match latest {
                Some(earlier) if knows(&earlier.analysis) > knows(&analysis) => earlier,
                _ => {
                    let line = analysis.best().map_or_else(Vec::new, |best| {
                        best_line(engine, game, best.choice, LINE_TURNS, best.value.proven)
                    });
                    Findings { analysis, line }
                }
            };
            if is_last {
                return findings;
            }
            report(findings.clone());
            latest = Some(findings);
            millis = (millis * 2.0).min(f64::from(self.millis) / 3.0);
        }
    }
}

/// What each move of a game cost.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Review(pub Link<SowingGame>);

impl Job for Review {
    const NAME: &'static str = "review";
    type Progress = Vec<Verdict>;
    type Output = Vec<Verdict>;

    fn game(&self) -> &str {
        self.0.name()
    }

    fn millis(&self) -> u32 {
        REVIEW_MILLIS
    }
}

impl Review {
    fn run(self, space: &mut Workspace, report: Report<Self>) -> Vec<Verdict> {
        let budget = space.budget;
        review(engine(space), &self.0.line, budget, &mut |so_far| report(so_far.to_vec()))
    }
}

/// Why a move was worse than another.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Explain {
    /// The game before it.
    pub link: Link<SowingGame>,
    pub played: Move,
    pub better: Move,
    /// How much worse it is.
    pub cost: i32,
}

impl Job for Explain {
    const NAME: &'static str = "explain";
    type Progress = ();
    type Output = Option<Parting>;

    fn game(&self) -> &str {
        self.link.name()
    }

    fn millis(&self) -> u32 {
        PARTING_MILLIS
    }
}

impl Explain {
    fn run(self, space: &mut Workspace, _: Report<Self>) -> Option<Parting> {
        let (budget, moves) = (space.budget, [self.played, self.better]);
        parting(engine(space), self.link.line.end(), moves, self.cost, budget)
    }
}

/// A day's puzzle, for a game that has them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Daily {
    pub game: String,
    pub date: Date,
}

impl Job for Daily {
    const NAME: &'static str = "daily";
    type Progress = ();
    type Output = Link<SowingGame>;

    fn game(&self) -> &str {
        &self.game
    }

    fn millis(&self) -> u32 {
        2000
    }
}
