//! Keeps the screen from going to sleep.

use super::events::Listener;
use leptos::prelude::document;
use leptos::task::spawn_local;
use std::cell::RefCell;
use std::rc::{Rc, Weak};
use wasm_bindgen::prelude::*;

// web-sys has these only among its unstable APIs.
#[wasm_bindgen]
extern "C" {
    type Sentinel;

    /// It throws where the browser has no such lock, as over plain HTTP. Declared `async`, only a
    /// rejected promise would be caught.
    #[wasm_bindgen(catch, js_namespace = ["navigator", "wakeLock"])]
    fn request(kind: &str) -> Result<js_sys::Promise, JsValue>;

    #[wasm_bindgen(method)]
    fn release(this: &Sentinel);
}

struct Lock(Sentinel);

impl Drop for Lock {
    fn drop(&mut self) {
        self.0.release();
    }
}

/// The screen stays on until this is dropped.
pub struct Awake {
    _lock: Rc<RefCell<Option<Lock>>>,
    _listener: Listener,
}

fn ask(place: Weak<RefCell<Option<Lock>>>) {
    let Ok(asked) = request("screen") else { return };
    spawn_local(async move {
        let lock = asked.await.ok().map(|sentinel| Lock(sentinel.unchecked_into()));
        if let Some(place) = place.upgrade() {
            place.replace(lock);
        }
    });
}

impl Awake {
    pub fn keep() -> Self {
        let lock = Rc::default();
        let place = Rc::downgrade(&lock);
        ask(place.clone());
        // The browser lets go of it whenever the page is hidden.
        let again = move |_: web_sys::Event| ask(place.clone());
        Self { _lock: lock, _listener: Listener::new(&document(), "visibilitychange", again) }
    }
}
