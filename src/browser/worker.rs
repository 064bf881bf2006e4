//! The worker's side: the same bundle, answering jobs.

use crate::parts::Coming;
use crate::search::{Handler, Reply, Request, Workspace, pack, unpack};
use js_sys::Uint8Array;
use serde::Serialize;
use serde::de::DeserializeOwned;
use std::cell::RefCell;
use std::rc::Rc;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

pub fn to_message(value: &impl Serialize) -> JsValue {
    Uint8Array::from(&pack(value)[..]).into()
}

pub fn read_message<T: DeserializeOwned>(event: &MessageEvent) -> Option<T> {
    unpack(&Uint8Array::new(&event.data()).to_vec())
}

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

fn send(reply: Reply) {
    let _ = scope().post_message(&to_message(&reply));
}

/// Fetches the engine of the game that is named, and gives the jobs that it does.
type FindJobs = fn(&str) -> Option<Coming<Vec<Handler>>>;

/// Runs a job, and returns its output.
async fn answer(
    event: &MessageEvent,
    find_jobs: FindJobs,
    space: &RefCell<Workspace>,
) -> Option<Vec<u8>> {
    let request: Request = read_message(event)?;
    let handlers = find_jobs(&request.game)?.await.ok()?;
    let handler = handlers.iter().find(|handler| handler.name == request.job)?;
    handler.run(&request, &mut space.borrow_mut(), super::now, &send)
}

pub fn serve(find_jobs: FindJobs) {
    let space = Rc::new(RefCell::default());
    let on_message = Closure::<dyn FnMut(MessageEvent)>::new(move |event: MessageEvent| {
        let space = space.clone();
        spawn_local(async move {
            let output = answer(&event, find_jobs, &space).await;
            send(output.map_or(Reply::Failed, Reply::Done));
        });
    });
    scope().set_onmessage(Some(on_message.into_js_value().unchecked_ref()));
}
