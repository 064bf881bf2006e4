//! The page's side of the worker: a queue of jobs, each of which can be called off.

use super::Entropy;
use super::events::{Listener, Timer};
use crate::job::{Job, Question, Reply};
use crate::random::Random;
use std::cell::RefCell;
use std::rc::Rc;
use wasm_bindgen::JsValue;
use web_sys::{Event, MessageEvent, Worker, WorkerOptions, WorkerType};

/// How often one job may see a worker die before it fails.
const LIVES: u8 = 3;
/// How long past its budget a job may stay silent before its worker counts as dead.
const GRACE: u32 = 4000;

struct Errand {
    job: Job,
    lives: u8,
    hear: Rc<dyn Fn(Reply)>,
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
struct Thinker {
    running: Option<Running>,
    /// The first is with the worker while there is a watchdog.
    queue: Vec<Errand>,
    watchdog: Option<Timer>,
}

thread_local! {
    static THINKER: RefCell<Thinker> = RefCell::default();
}

/// A job in the queue. Dropping it calls the job off, and no more replies are heard.
#[must_use]
pub struct Thought(Rc<dyn Fn(Reply)>);

pub fn think(question: Question, link: String, hear: impl Fn(Reply) + 'static) -> Thought {
    let hear: Rc<dyn Fn(Reply)> = Rc::new(hear);
    let job = Job { question, link, seed: Entropy.bits() };
    THINKER.with_borrow_mut(|thinker| {
        thinker.queue.push(Errand { job, lives: LIVES, hear: hear.clone() });
        thinker.start_next();
    });
    Thought(hear)
}

impl Drop for Thought {
    fn drop(&mut self) {
        THINKER.with_borrow_mut(|thinker| {
            let place = thinker.queue.iter().position(|errand| Rc::ptr_eq(&errand.hear, &self.0));
            let Some(place) = place else { return };
            thinker.queue.remove(place);
            if place == 0 {
                // A busy worker cannot read a message, so ending it is the only way to stop it.
                thinker.stop();
                thinker.start_next();
            }
        });
    }
}

fn spawn() -> Option<Running> {
    let options = WorkerOptions::new();
    options.set_type(WorkerType::Module);
    let worker = Worker::new_with_options("worker.js", &options).ok()?;
    let glue = super::find("link[rel=modulepreload]")?.get_attribute("href")?;
    worker.post_message(&js_sys::Array::of2(&JsValue::from(glue), &wasm_bindgen::module())).ok()?;
    let heard = Listener::new(&worker, "message", |event: MessageEvent| {
        if let Ok(reply) = serde_json::from_str(&event.data().as_string().unwrap_or_default()) {
            deliver(reply);
        }
    });
    let died = Listener::new(&worker, "error", |event: Event| {
        event.prevent_default();
        revive();
    });
    Some(Running { worker, _listeners: [heard, died] })
}

fn deliver(reply: Reply) {
    let hear = THINKER.with_borrow_mut(|thinker| {
        let hear = thinker.queue.first()?.hear.clone();
        if matches!(reply, Reply::Done | Reply::Failed) {
            thinker.queue.remove(0);
            thinker.watchdog = None;
            thinker.start_next();
        }
        Some(hear)
    });
    if let Some(hear) = hear {
        hear(reply);
    }
}

fn revive() {
    let gave_up = THINKER.with_borrow_mut(|thinker| {
        thinker.stop();
        let Some(errand) = thinker.queue.first_mut() else { return false };
        errand.lives -= 1;
        let gave_up = errand.lives == 0;
        if !gave_up {
            thinker.start_next();
        }
        gave_up
    });
    if gave_up {
        deliver(Reply::Failed);
    }
}

impl Thinker {
    fn stop(&mut self) {
        self.running = None;
        self.watchdog = None;
    }

    fn start_next(&mut self) {
        let Some(errand) = self.queue.first().filter(|_| self.watchdog.is_none()) else { return };
        self.running = self.running.take().or_else(spawn);
        let text = JsValue::from(serde_json::to_string(&errand.job).unwrap_or_default());
        let sent = self.running.as_ref().is_some_and(|it| it.worker.post_message(&text).is_ok());
        let patience = if sent { errand.job.question.millis() + GRACE } else { 0 };
        self.watchdog = Some(Timer::new(patience, revive));
    }
}
