//! Questions that the page hands to its worker. Each answer has the type of its question.

use super::{Budget, Clock};
use crate::random::Seeded;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::any::Any;

/// A question that takes too long to answer between two frames.
pub trait Job: Clone + PartialEq + Serialize + DeserializeOwned + Send + Sync + 'static {
    /// Tells the worker which job a request is. No two may share one.
    const NAME: &'static str;
    /// What is known before the end.
    type Progress: Clone + PartialEq + Serialize + DeserializeOwned + Send + Sync;
    type Output: Clone + PartialEq + Serialize + DeserializeOwned + Send + Sync;

    /// The most milliseconds that it is given.
    fn millis(&self) -> u32;

    fn run(self, space: &mut Workspace, report: &mut dyn FnMut(Self::Progress)) -> Self::Output;
}

/// What a running job may use.
pub struct Workspace {
    pub budget: Budget,
    pub random: Seeded,
    /// The engine of the last job that needed one, with its tables.
    engine: Option<Box<dyn Any>>,
}

impl Default for Workspace {
    fn default() -> Self {
        Self { budget: Budget::Unlimited, random: Seeded(0), engine: None }
    }
}

impl Workspace {
    /// The engine of this type, which `make` builds unless an earlier job left one.
    pub fn engine<E: 'static>(&mut self, make: fn() -> E) -> &mut E {
        self.engine.take_if(|engine| !engine.is::<E>());
        let engine = self.engine.get_or_insert_with(|| Box::new(make()));
        engine.downcast_mut().expect("an engine of another type was just dropped")
    }
}

/// A job as it crosses to the worker.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Request {
    pub job: String,
    /// The job, as JSON.
    pub question: String,
    pub seed: u64,
}

impl Request {
    pub fn new<J: Job>(job: &J, seed: u64) -> Self {
        let question = serde_json::to_string(job).unwrap_or_default();
        Self { job: J::NAME.to_owned(), question, seed }
    }
}

/// What crosses back, with the job's own types as JSON.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reply {
    Progress(String),
    /// The last reply to a job.
    Done(String),
    /// In place of `Done`: the job could not be run.
    Failed,
}

/// Runs a job that is given as JSON, and returns its output as JSON.
type Run = fn(&str, &mut Workspace, Clock, &dyn Fn(Reply)) -> Option<String>;

/// The worker's way into one type of job.
pub struct Handler {
    pub name: &'static str,
    run: Run,
}

impl Handler {
    pub fn of<J: Job>() -> Self {
        Self { name: J::NAME, run: run::<J> }
    }
}

fn run<J: Job>(
    question: &str,
    space: &mut Workspace,
    clock: Clock,
    send: &dyn Fn(Reply),
) -> Option<String> {
    let job: J = serde_json::from_str(question).ok()?;
    space.budget = Budget::millis(clock, job.millis().into());
    let report =
        &mut |progress| send(Reply::Progress(serde_json::to_string(&progress).unwrap_or_default()));
    serde_json::to_string(&job.run(space, report)).ok()
}

/// Answers a request with the handler for its job.
pub fn serve(
    request: &Request,
    handlers: &[Handler],
    space: &mut Workspace,
    clock: Clock,
    send: &dyn Fn(Reply),
) {
    space.random = Seeded(request.seed);
    let handler = handlers.iter().find(|handler| handler.name == request.job);
    let output = handler.and_then(|handler| (handler.run)(&request.question, space, clock, send));
    send(output.map_or(Reply::Failed, Reply::Done));
}
