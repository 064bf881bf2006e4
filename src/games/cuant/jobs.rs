//! What CuAnt asks of the worker.

use super::coach;
use super::engine::{Advice, COACH_MILLIS, Solution, advise, solve, winnable};
use crate::date::Date;
use crate::link::Link;
use crate::rules::Line;
use crate::rules::cuant::CuAnt;
use crate::search::{Handler, Job, Workspace};
use serde::{Deserialize, Serialize};

pub fn for_playing() -> Vec<Handler> {
    vec![Handler::of::<Advise>()]
}

pub fn later() -> Vec<Handler> {
    vec![
        Handler::of::<Review>(),
        Handler::of::<Solve>(),
        Handler::of::<Winnable>(),
        Handler::of::<Daily>(),
    ]
}

/// The coach's plan for the hand.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Advise(pub Link<CuAnt>);

impl Job for Advise {
    const NAME: &'static str = "cuant-advise";
    type Progress = ();
    type Output = Advice;

    fn millis(&self) -> u32 {
        COACH_MILLIS
    }

    fn run(self, space: &mut Workspace, _: &mut dyn FnMut(())) -> Advice {
        advise(self.0.line.end().sight(), space.budget)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Review(pub Link<CuAnt>);

impl Job for Review {
    const NAME: &'static str = "cuant-review";
    type Progress = coach::Review;
    type Output = coach::Review;

    fn millis(&self) -> u32 {
        7000
    }

    fn run(self, space: &mut Workspace, report: &mut dyn FnMut(coach::Review)) -> coach::Review {
        coach::review(&self.0.line, space.budget, &mut |so_far| report(so_far.clone()))
    }
}

/// The best that can be done from here, with the bag's order known.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Solve(pub Link<CuAnt>);

impl Job for Solve {
    const NAME: &'static str = "cuant-solve";
    type Progress = ();
    type Output = Solution;

    fn millis(&self) -> u32 {
        5000
    }

    fn run(self, space: &mut Workspace, _: &mut dyn FnMut(())) -> Solution {
        solve(self.0.line.end(), space.budget)
    }
}

/// The same game with a bag that can be won, if one is found.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Winnable(pub Link<CuAnt>);

impl Job for Winnable {
    const NAME: &'static str = "cuant-winnable";
    type Progress = ();
    type Output = Option<Link<CuAnt>>;

    fn millis(&self) -> u32 {
        2000
    }

    fn run(self, space: &mut Workspace, _: &mut dyn FnMut(())) -> Option<Link<CuAnt>> {
        let start = self.0.line.start();
        let game =
            winnable(start.sight().rules, start.sight().ant, &mut space.random, space.budget)?;
        Some(self.0.with_line(Line::new(game.for_players(start.players()))))
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Daily(pub Date);

impl Job for Daily {
    const NAME: &'static str = "cuant-daily";
    type Progress = ();
    type Output = Link<CuAnt>;

    fn millis(&self) -> u32 {
        2000
    }

    fn run(self, _: &mut Workspace, _: &mut dyn FnMut(())) -> Link<CuAnt> {
        super::daily::puzzle(self.0)
    }
}
