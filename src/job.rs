//! The thinking that the page hands to its worker, and the answers that come back.

use crate::coach::mancala::review::{Verdict, review};
use crate::coach::{self, daily};
use crate::date::Date;
use crate::engine::cuant::{Advice, advise, winnable};
use crate::engine::mancala::{Analysis, Choice, Engine, THINKING_MILLIS, Value};
use crate::engine::{Budget, Clock};
use crate::link::{Level, Link};
use crate::random::Seeded;
use crate::rules::cuant::CuAnt;
use crate::rules::mancala::Mancala;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub enum Question {
    /// The Mancala move that a level plays.
    Choose(Level),
    /// The value of each pit, for at most this many seconds.
    Analyse(u32),
    /// The value of a position without the book, as the benchmark asks for it.
    Solve,
    ReviewMancala,
    /// The CuAnt coach's plan.
    Advise,
    ReviewCuant,
    /// A bag that can be won, under the link's rules and from its start.
    Winnable,
    Daily(Date),
}

impl Question {
    /// The most milliseconds that it is given.
    pub fn millis(self) -> u32 {
        match self {
            Self::Choose(_) => THINKING_MILLIS as u32,
            Self::Analyse(seconds) => seconds * 1000,
            Self::Solve => 120_000,
            Self::ReviewMancala | Self::ReviewCuant => 7000,
            Self::Advise => 300,
            Self::Winnable | Self::Daily(_) => 2000,
        }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Job {
    pub question: Question,
    pub link: String,
    pub seed: u64,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Reply {
    Choice(Choice),
    Analysis(Analysis),
    /// The value, and the nodes that it took.
    Solved(Value, u64),
    Verdict(Verdict),
    Advice(Advice),
    Review(coach::cuant::Review),
    Link(String),
    /// Always the last reply to a job.
    Done,
    /// In place of `Done`, when the worker kept dying.
    Failed,
}

impl Job {
    /// Sends every reply but the last.
    pub fn run(&self, engine: &mut Engine, clock: Clock, send: &dyn Fn(Reply)) -> Option<()> {
        let budget = Budget::millis(clock, self.question.millis().into());
        let random = &mut Seeded(self.seed);
        let mancala = || Link::<Mancala>::read(&self.link).ok().map(|link| link.line);
        let cuant = || Link::<CuAnt>::read(&self.link).ok();
        match self.question {
            Question::Choose(level) => {
                send(Reply::Choice(engine.choose(mancala()?.end(), level, random, budget)?));
            }
            Question::Analyse(_) => {
                let report = &mut |analysis: &Analysis| send(Reply::Analysis(analysis.clone()));
                send(Reply::Analysis(engine.analyse(mancala()?.end(), budget, report)));
            }
            Question::Solve => {
                let solution = engine.solve(mancala()?.end(), budget, true);
                send(Reply::Solved(solution.value, solution.nodes));
            }
            Question::ReviewMancala => {
                review(engine, &mancala()?, budget, &mut |verdict| send(Reply::Verdict(verdict)));
            }
            Question::Advise => send(Reply::Advice(advise(cuant()?.line.end().sight(), budget))),
            Question::ReviewCuant => {
                let report =
                    &mut |review: &coach::cuant::Review| send(Reply::Review(review.clone()));
                send(Reply::Review(coach::cuant::review(&cuant()?.line, budget, report)));
            }
            Question::Winnable => {
                let link = cuant()?;
                let sight = link.line.start().sight();
                let game = winnable(sight.rules, sight.ant, random, budget)?;
                send(Reply::Link(Link::new(game, link.options).to_string()));
            }
            Question::Daily(date) => {
                send(Reply::Link(daily::cuant(date).to_string()));
                send(Reply::Link(daily::mancala(date).to_string()));
            }
        }
        Some(())
    }
}
