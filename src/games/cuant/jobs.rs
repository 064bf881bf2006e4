//! What CuAnt asks of the worker.

use super::coach;
use super::engine::{Advice, COACH_MILLIS, Solution, advise, solve, winnable};
use crate::date::Date;
use crate::link::Link;
use crate::parts::{Fetched, wasm_split};
use crate::rules::Line;
use crate::rules::cuant::CuAnt;
use crate::search::{Handler, Job, Report, Workspace};
use serde::{Deserialize, Serialize};

#[wasm_split(engines, fallible)]
pub fn handlers() -> Fetched<Vec<Handler>> {
    Ok(vec![
        Handler::new(Advise::run),
        Handler::new(Review::run),
        Handler::new(Solve::run),
        Handler::new(Winnable::run),
        Handler::new(Daily::run),
    ])
}

/// The coach's plan for the hand.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Advise(pub Link<CuAnt>);

impl Job for Advise {
    const NAME: &'static str = "advise";
    type Progress = ();
    type Output = Advice;

    fn game(&self) -> &str {
        CuAnt::NAME
    }

    fn millis(&self) -> u32 {
        COACH_MILLIS
    }
}

impl Advise {
    fn run(self, space: &mut Workspace, _: Report<Self>) -> Advice {
        advise(self.0.line.end().sight(), space.budget)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Review(pub Link<CuAnt>);

impl Job for Review {
    const NAME: &'static str = "review";
    type Progress = coach::Review;
    type Output = coach::Review;

    fn game(&self) -> &str {
        CuAnt::NAME
    }

    fn millis(&self) -> u32 {
        coach::REVIEW_MILLIS
    }
}

impl Review {
    fn run(self, space: &mut Workspace, report: Report<Self>) -> coach::Review {
        coach::review(&self.0.line, space.budget, &mut |so_far| report(so_far.clone()))
    }
}

/// The best that can be done from here, with the bag's order known.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Solve(pub Link<CuAnt>);

impl Job for Solve {
    const NAME: &'static str = "solve";
    type Progress = ();
    type Output = Solution;

    fn game(&self) -> &str {
        CuAnt::NAME
    }

    fn millis(&self) -> u32 {
        5000
    }
}

impl Solve {
    fn run(self, space: &mut Workspace, _: Report<Self>) -> Solution {
        solve(self.0.line.end(), space.budget)
    }
}

/// The same game with a bag that can be won, if one is found.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Winnable(pub Link<CuAnt>);

impl Job for Winnable {
    const NAME: &'static str = "winnable";
    type Progress = ();
    type Output = Option<Link<CuAnt>>;

    fn game(&self) -> &str {
        CuAnt::NAME
    }

    fn millis(&self) -> u32 {
        2000
    }
}

impl Winnable {
    fn run(self, space: &mut Workspace, _: Report<Self>) -> Option<Link<CuAnt>> {
        let start = self.0.line.start();
        let game =
            winnable(start.sight().rules, start.sight().ant, &mut space.random, space.budget)?;
        Some(self.0.with_line(Line::new(game.for_players(start.players()))))
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Daily(pub Date);

impl Job for Daily {
    const NAME: &'static str = "daily";
    type Progress = ();
    type Output = Link<CuAnt>;

    fn game(&self) -> &str {
        CuAnt::NAME
    }

    fn millis(&self) -> u32 {
        2000
    }
}

impl Daily {
    fn run(self, _: &mut Workspace, _: Report<Self>) -> Link<CuAnt> {
        super::daily::puzzle(self.0)
    }
}
