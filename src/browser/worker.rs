//! The worker's side: the same bundle, answering jobs.

use crate::search::{Handler, Reply, Request, Workspace, pack, unpack};
use js_sys::Uint8Array;
use serde::Serialize;
use serde::de::DeserializeOwned;
use std::cell::RefCell;
use std::rc::Rc;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent, Response};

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

async fn fetch(name: &str) -> Option<Vec<u8>> {
    let response: Response = scope().fetch_with_str(name).await.ok()?.unchecked_into();
    Some(Uint8Array::new(&response.array_buffer().ok()?.await.ok()?).to_vec())
}

/// Runs a job, and returns its output.
async fn answer(
    event: &MessageEvent,
    handlers: &[Handler],
    fetch_others: &impl AsyncFn() -> Option<Vec<Handler>>,
    space: &RefCell<Workspace>,
) -> Option<Vec<u8>> {
    let request: Request = read_message(event)?;
    let is_asked = |handler: &&Handler| handler.name == request.job;
    let is_known = handlers.iter().any(|handler| is_asked(&handler));
    let others = if is_known { Vec::new() } else { fetch_others().await? };
    let handler = handlers.iter().chain(&others).find(is_asked)?;
    for file in handler.files(&request).iter().filter(|file| file.bytes().is_empty()) {
        if fetch(file.name).await.is_some_and(|bytes| file.accept(bytes)) {
            // Any engine that an earlier job left was built without the file.
            space.take();
        }
    }
    handler.run(&request, &mut space.borrow_mut(), super::now, &send)
}

pub fn serve(
    handlers: Vec<Handler>,
    fetch_others: impl AsyncFn() -> Option<Vec<Handler>> + 'static,
) {
    let shared = Rc::new((handlers, fetch_others, RefCell::default()));
    let on_message = Closure::<dyn FnMut(MessageEvent)>::new(move |event: MessageEvent| {
        let shared = shared.clone();
        spawn_local(async move {
            let (handlers, fetch_others, space) = &*shared;
            send(
                answer(&event, handlers, fetch_others, space)
                    .await
                    .map_or(Reply::Failed, Reply::Done),
            );
        });
    });
    scope().set_onmessage(Some(on_message.into_js_value().unchecked_ref()));
}
