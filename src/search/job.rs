//! Questions that the page hands to its worker. Each answer has the type of its question.

use super::{Budget, Clock, DataFile};
use crate::random::Seeded;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::any::Any;

pub type Files = &'static [&'static DataFile];

/// A question that takes too long to answer between two frames.
pub trait Job: Clone + PartialEq + Serialize + DeserializeOwned + Send + Sync + 'static {
    /// Tells the worker which job a request is. No two may share one.
    const NAME: &'static str;
    /// What is known before the end.
    type Progress: Clone + PartialEq + Serialize + DeserializeOwned + Send + Sync;
    type Output: Clone + PartialEq + Serialize + DeserializeOwned + Send + Sync;

    /// The most milliseconds that it is given.
    fn millis(&self) -> u32;

    /// What the worker should fetch before it starts.
    fn files(&self) -> Files {
        &[]
    }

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

/// What crosses between the page and the worker is in postcard's format. Both ends are the same
/// build, so it needs no field names, and its readers are much smaller than JSON's.
pub fn pack(value: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(value).unwrap_or_default()
}

pub fn unpack<T: DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    postcard::from_bytes(bytes).ok()
}

/// A job as it crosses to the worker.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Request {
    pub job: String,
    /// The job, packed.
    pub question: Vec<u8>,
    pub seed: u64,
}

impl Request {
    pub fn new<J: Job>(job: &J, seed: u64) -> Self {
        Self { job: J::NAME.to_owned(), question: pack(job), seed }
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

/// Runs a job that is given packed, and returns its output packed.
type Run = fn(&[u8], &mut Workspace, Clock, &dyn Fn(Reply)) -> Option<Vec<u8>>;

/// The worker's way into one type of job.
pub struct Handler {
    pub name: &'static str,
    files: fn(&[u8]) -> Files,
    run: Run,
}

impl Handler {
    pub fn of<J: Job>() -> Self {
        let files = |question: &[u8]| unpack::<J>(question).map_or(&[][..], |job| job.files());
        Self { name: J::NAME, files, run: run::<J> }
    }

    pub fn files(&self, request: &Request) -> Files {
        (self.files)(&request.question)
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

fn run<J: Job>(
    question: &[u8],
    space: &mut Workspace,
    clock: Clock,
    send: &dyn Fn(Reply),
) -> Option<Vec<u8>> {
    let job: J = unpack(question)?;
    space.budget = Budget::millis(clock, job.millis().into());
    Some(pack(&job.run(space, &mut |progress| send(Reply::Progress(pack(&progress))))))
}
