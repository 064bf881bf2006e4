//! The worker's answers as signals.

use crate::browser::Entropy;
use crate::browser::jobs::JobQueue;
use crate::random::Random;
use crate::search::{Job, Reply, Request, unpack};
use leptos::prelude::*;
use std::rc::Rc;

#[derive(Clone, Copy)]
pub struct Jobs(StoredValue<JobQueue, LocalStorage>);

impl Default for Jobs {
    fn default() -> Self {
        Self(StoredValue::new_local(JobQueue::default()))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum JobState<J: Job> {
    /// Nothing is being asked.
    Idle,
    Working(Option<J::Progress>),
    Done(J::Output),
    /// The worker could not be started, or kept dying.
    Failed,
}

impl<J: Job> JobState<J> {
    fn after(reply: &Reply) -> Self {
        match reply {
            Reply::Progress(bytes) => Self::Working(unpack(bytes)),
            Reply::Done(bytes) => unpack(bytes).map_or(Self::Failed, Self::Done),
            Reply::Failed => Self::Failed,
        }
    }

    pub fn output(self) -> Option<J::Output> {
        match self {
            Self::Done(output) => Some(output),
            _ => None,
        }
    }

    pub fn is_working(&self) -> bool {
        matches!(self, Self::Working(_))
    }

    pub fn has_failed(&self) -> bool {
        matches!(self, Self::Failed)
    }
}

impl<J: Job<Progress = <J as Job>::Output>> JobState<J> {
    /// The answer, or as much of it as is known.
    pub fn so_far(self) -> Option<J::Output> {
        match self {
            Self::Working(progress) => progress,
            other => other.output(),
        }
    }
}

/// Keeps the worker on whatever `question` returns, and calls a job off when the question changes
/// or the component goes. The state is always that of the current question, never a late answer.
pub fn use_job<J: Job>(
    question: impl Fn() -> Option<J> + Send + Sync + 'static,
) -> Memo<JobState<J>> {
    let asked = Memo::new(move |_| question().map(|job| (Request::new(&job, 0), job.millis())));
    let reply = follow(asked);
    Memo::new(move |_| match &*reply.read() {
        _ if asked.read().is_none() => JobState::Idle,
        Some(reply) => JobState::after(reply),
        None => JobState::Working(None),
    })
}

/// The latest reply to a request, which comes with its budget in milliseconds.
fn follow(asked: Memo<Option<(Request, u32)>>) -> Memo<Option<Reply>> {
    let Jobs(queue) = expect_context();
    let heard = RwSignal::new(None);
    Effect::new(move |_| {
        heard.set(None);
        let (request, millis) = asked.get()?;
        let seeded = Request { seed: Entropy.bits(), ..request.clone() };
        let on_reply = Rc::new(move |reply| _ = heard.try_set(Some((request.clone(), reply))));
        Some(queue.read_value().add(seeded, millis, on_reply))
    });
    Memo::new(move |_| {
        let ((request, _), (answered, reply)) = asked.get().zip(heard.get())?;
        (request == answered).then_some(reply)
    })
}
