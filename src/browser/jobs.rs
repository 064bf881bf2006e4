//! The page's side of the worker: a queue of jobs, each of which can be called off.

use super::events::{Listener, Timer};
use super::shell;
use super::worker::{read_message, to_message};
use crate::search::{Reply, Request};
use std::cell::RefCell;
use std::rc::{Rc, Weak};
use web_sys::{Event, MessageEvent, Worker};

/// How often one job may see a worker die before it fails.
const LIVES: u8 = 3;
/// How long past its budget a job may stay silent before its worker counts as dead.
const GRACE: u32 = 4000;

type OnReply = Rc<dyn Fn(Reply)>;

struct Queued {
    request: Request,
    millis: u32,
    lives: u8,
    on_reply: OnReply,
}

struct Running {
    worker: Worker,
    _listeners: [Listener; 2],
}

impl Drop for Running {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}

#[derive(Default)]
struct State {
    running: Option<Running>,
    /// The first is with the worker while there is a watchdog.
    queue: Vec<Queued>,
    watchdog: Option<Timer>,
}

/// Runs jobs one after another in a worker, which it starts when the first one comes.
#[derive(Clone, Default)]
pub struct JobQueue(Rc<RefCell<State>>);

/// A job in the queue. Dropping it calls the job off, and no more replies are heard.
#[must_use]
pub struct JobHandle {
    queue: JobQueue,
    on_reply: OnReply,
}

impl Drop for JobHandle {
    fn drop(&mut self) {
        let mut state = self.queue.0.borrow_mut();
        let place = state.queue.iter().position(|job| Rc::ptr_eq(&job.on_reply, &self.on_reply));
        let Some(place) = place else { return };
        state.queue.remove(place);
        if place == 0 {
            // A busy worker cannot read a message, so ending it is the only way to stop it.
            (state.running, state.watchdog) = (None, None);
            drop(state);
            self.queue.start_next();
        }
    }
}

impl JobQueue {
    /// `millis` is the job's budget.
    pub fn add(&self, request: Request, millis: u32, on_reply: OnReply) -> JobHandle {
        let job = Queued { request, millis, lives: LIVES, on_reply: on_reply.clone() };
        self.0.borrow_mut().queue.push(job);
        self.start_next();
        JobHandle { queue: self.clone(), on_reply }
    }

    /// For listeners and timers, which the queue owns and which must not own it in turn.
    fn weak(&self) -> impl Fn() -> Option<Self> + use<> {
        let state: Weak<_> = Rc::downgrade(&self.0);
        move || state.upgrade().map(Self)
    }

    fn spawn(&self) -> Option<Running> {
        let worker = shell::start_worker().ok()?;
        worker.post_message(&wasm_bindgen::module()).ok()?;
        let queue = self.weak();
        let heard = Listener::new(&worker, "message", move |event: MessageEvent| {
            if let (Some(queue), Some(reply)) = (queue(), read_message(&event)) {
                queue.deliver(reply);
            }
        });
        let queue = self.weak();
        let died = Listener::new(&worker, "error", move |event: Event| {
            event.prevent_default();
            queue().inspect(Self::restart);
        });
        Some(Running { worker, _listeners: [heard, died] })
    }

    fn start_next(&self) {
        let state = &mut *self.0.borrow_mut();
        let Some(job) = state.queue.first().filter(|_| state.watchdog.is_none()) else { return };
        state.running = state.running.take().or_else(|| self.spawn());
        let message = to_message(&job.request);
        let sent =
            state.running.as_ref().is_some_and(|it| it.worker.post_message(&message).is_ok());
        let (patience, queue) = (if sent { job.millis + GRACE } else { 0 }, self.weak());
        state.watchdog = Some(Timer::new(patience, move || _ = queue().inspect(Self::restart)));
    }

    fn deliver(&self, reply: Reply) {
        if reply == Reply::Failed {
            shell::look_for_new_release();
        }
        let mut state = self.0.borrow_mut();
        let Some(on_reply) = state.queue.first().map(|job| job.on_reply.clone()) else { return };
        if !matches!(reply, Reply::Progress(_)) {
            state.queue.remove(0);
            state.watchdog = None;
        }
        drop(state);
        self.start_next();
        on_reply(reply);
    }

    /// Gives the job of a dead worker to a new one, while the job has lives left.
    fn restart(&self) {
        let mut state = self.0.borrow_mut();
        (state.running, state.watchdog) = (None, None);
        let Some(job) = state.queue.first_mut() else { return };
        job.lives -= 1;
        let gives_up = job.lives == 0;
        drop(state);
        if gives_up { self.deliver(Reply::Failed) } else { self.start_next() }
    }
}
