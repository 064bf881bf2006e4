//! `localStorage` for the store. Any access to it can throw.

use crate::session::store;
use leptos::prelude::window;
use std::cell::Cell;
use wasm_bindgen::prelude::*;
use web_sys::{Storage, StorageManager};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = Object, js_name = keys)]
    fn keys_of(storage: &Storage) -> Result<js_sys::Array, JsValue>;
}

#[derive(Default)]
pub struct LocalStorage {
    asked_to_persist: Cell<bool>,
}

fn storage() -> Option<Storage> {
    window().local_storage().ok()?
}

/// Whether the browser has promised not to clear the site's data.
pub async fn is_persistent() -> bool {
    answer_to(StorageManager::persisted).await
}

/// Asks for that promise, and returns the answer.
pub async fn persist() -> bool {
    answer_to(StorageManager::persist).await
}

/// Plain HTTP has no one to ask.
async fn answer_to(question: fn(&StorageManager) -> Result<js_sys::Promise, JsValue>) -> bool {
    let navigator = window().navigator();
    match super::has(&navigator, "storage").then(|| question(&navigator.storage())) {
        Some(Ok(asked)) => asked.await.is_ok_and(|answer| answer.is_truthy()),
        _ => false,
    }
}

/// Whether [`persist`] puts a question to the player, which must not break into a game. Firefox's
/// does, and nothing but its name gives that away.
pub fn persisting_prompts() -> bool {
    window().navigator().user_agent().is_ok_and(|name| name.contains("Firefox/"))
}

impl store::Storage for LocalStorage {
    fn get(&self, key: &str) -> Option<String> {
        storage()?.get_item(key).ok()?
    }

    fn put(&self, key: &str, value: Option<&str>) -> bool {
        if !self.asked_to_persist.replace(true) && !persisting_prompts() {
            leptos::task::spawn_local(async { _ = persist().await });
        }
        storage().is_some_and(|storage| match value {
            Some(value) => storage.set_item(key, value).is_ok(),
            None => storage.remove_item(key).is_ok(),
        })
    }

    fn keys(&self) -> String {
        // One string crosses into wasm far faster than thousands of them.
        let keys = storage().and_then(|storage| keys_of(&storage).ok());
        keys.map(|keys| keys.join("\n").into()).unwrap_or_default()
    }
}
