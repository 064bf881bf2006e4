//! The worker's side: the same bundle, answering jobs.

use crate::engine::mancala::{Engine, Memory};
use crate::job::{Job, Reply};
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

pub fn serve() {
    let scope: DedicatedWorkerGlobalScope = js_sys::global().unchecked_into();
    let mut engine = Engine::new(Memory::Page);
    let page = scope.clone();
    let send = move |reply: Reply| {
        let _ = page.post_message(&serde_json::to_string(&reply).unwrap_or_default().into());
    };
    let answer = Closure::<dyn FnMut(MessageEvent)>::new(move |event: MessageEvent| {
        let text = event.data().as_string().unwrap_or_default();
        if let Ok(job) = serde_json::from_str::<Job>(&text) {
            job.run(&mut engine, super::now, &send);
        }
        send(Reply::Done);
    });
    scope.set_onmessage(Some(answer.into_js_value().unchecked_ref()));
}
