//! Questions that the page hands to its worker. Each answer has the type of its question.

use super::{Budget, Clock};
use crate::random::Seeded;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::any::Any;

/// A question that takes too long to answer between two frames.
pub trait Job: Clone + PartialEq + Serialize + DeserializeOwned + Send + Sync + 'static {
    /// Tells the worker which of a game's jobs a request is.
    const NAME: &'static str;
    /// What is known before the end.
    type Progress: Clone + PartialEq + Serialize + DeserializeOwned + Send + Sync;
    type Output: Clone + PartialEq + Serialize + DeserializeOwned + Send + Sync;

    /// The name of the game whose engine answers it.
    fn game(&self) -> &str;

    /// The most milliseconds that it is given.
    fn millis(&self) -> u32;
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

/// What crosses between the page and the worker is in postcard's format. Both ends are the same
/// build, so it needs no field names.
pub fn pack(value: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(value).unwrap_or_default()
}

pub fn unpack<T: DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    postcard::from_bytes(bytes).ok()
}

/// A job as it crosses to the worker.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Request {
    pub game: String,
    pub job: String,
    /// The job, packed.
    pub question: Vec<u8>,
    pub seed: u64,
}

impl Request {
    pub fn new<J: Job>(job: &J, seed: u64) -> Self {
        Self { game: job.game().to_owned(), job: J::NAME.to_owned(), question: pack(job), seed }
    }
}

/// What crosses back, with the job's own types packed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reply {
    Progress(Vec<u8>),
    /// The last reply to a job.
    Done(Vec<u8>),
    /// In place of `Done`: the job could not be run.
    Failed,
}

/// Where a running job sends what it knows so far.
pub type Report<'a, J> = &'a mut dyn FnMut(<J as Job>::Progress);

/// Runs a job that is given packed, and returns its output packed.
type Run = dyn Fn(&[u8], &mut Workspace, Clock, &dyn Fn(Reply)) -> Option<Vec<u8>>;

/// The worker's way into one type of job.
pub struct Handler {
    pub name: &'static str,
    run: Box<Run>,
}

impl Handler {
    pub fn new<J: Job>(work: impl Fn(J, &mut Workspace, Report<J>) -> J::Output + 'static) -> Self {
        let run: Box<Run> = Box::new(move |question, space, clock, send| {
            let job: J = unpack(question)?;
            space.budget = Budget::millis(clock, job.millis().into());
            let output = work(job, space, &mut |progress| send(Reply::Progress(pack(&progress))));
            Some(pack(&output))
        });
        Self { name: J::NAME, run }
    }

    /// Sends the job's progress, and returns its output.
    pub fn run(
        &self,
        request: &Request,
        space: &mut Workspace,
        clock: Clock,
        send: &dyn Fn(Reply),
    ) -> Option<Vec<u8>> {
        space.random = Seeded(request.seed);
        (self.run)(&request.question, space, clock, send)
    }
}
