//! The worker's side: the same bundle, answering jobs.

use crate::search::{self, Handler, Reply, Workspace};
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

pub fn serve(handlers: Vec<Handler>) {
    let scope: DedicatedWorkerGlobalScope = js_sys::global().unchecked_into();
    let mut space = Workspace::default();
    let page = scope.clone();
    let send = move |reply: Reply| {
        let _ = page.post_message(&serde_json::to_string(&reply).unwrap_or_default().into());
    };
    let answer = Closure::<dyn FnMut(MessageEvent)>::new(move |event: MessageEvent| {
        match serde_json::from_str(&event.data().as_string().unwrap_or_default()) {
            Ok(request) => search::serve(&request, &handlers, &mut space, super::now, &send),
            Err(_) => send(Reply::Failed),
        }
    });
    scope.set_onmessage(Some(answer.into_js_value().unchecked_ref()));
}
