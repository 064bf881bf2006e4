//! Key-value storage that may refuse, and the writes that wait while it does.

use std::cell::RefCell;

/// Storage as the browser offers it.
pub trait Storage {
    fn get(&self, key: &str) -> Option<String>;
    /// Sets a value, or with none removes it. Returns whether that worked.
    fn put(&self, key: &str, value: Option<&str>) -> bool;
    /// Every key, a line each.
    fn keys(&self) -> String;
}

/// Storage that seems to take every write. Those that it refuses wait in memory, in order, so
/// that nothing is removed or replaced before the write that preserves it has gone through.
pub struct WriteQueue {
    pub storage: Box<dyn Storage>,
    waiting: RefCell<Vec<(String, Option<String>)>>,
}

impl WriteQueue {
    pub fn new(storage: Box<dyn Storage>) -> Self {
        Self { storage, waiting: RefCell::default() }
    }

    pub fn is_behind(&self) -> bool {
        !self.waiting.borrow().is_empty()
    }

    pub fn get(&self, key: &str) -> Option<String> {
        match self.waiting.borrow().iter().find(|(name, _)| name == key) {
            Some((_, value)) => value.clone(),
            None => self.storage.get(key),
        }
    }

    pub fn is_waiting(&self, key: &str) -> bool {
        self.waiting.borrow().iter().any(|(name, _)| name == key)
    }

    /// The values that wait under keys with this prefix.
    pub fn waiting(&self, prefix: &str) -> Vec<String> {
        let waiting = self.waiting.borrow();
        let with_prefix = waiting.iter().filter(|(key, _)| key.starts_with(prefix));
        with_prefix.filter_map(|(_, value)| value.clone()).collect()
    }

    pub fn put(&self, key: &str, value: Option<String>) {
        self.cancel(key);
        self.waiting.borrow_mut().push((key.to_owned(), value));
        self.retry();
    }

    /// Removes a key at once, ahead of the writes that wait, since that may make room for them.
    pub fn discard(&self, key: &str) {
        self.cancel(key);
        self.storage.put(key, None);
    }

    pub fn cancel(&self, key: &str) {
        self.waiting.borrow_mut().retain(|(name, _)| name != key);
    }

    /// Makes as many of the waiting writes as there is room for.
    pub fn retry(&self) {
        let mut waiting = self.waiting.borrow_mut();
        let done =
            waiting.iter().take_while(|(key, value)| self.storage.put(key, value.as_deref()));
        let done = done.count();
        waiting.drain(..done);
    }

    /// What follows the prefix in each key that has it.
    pub fn names(&self, prefix: &str) -> Vec<String> {
        let (keys, waiting) = (self.storage.keys(), self.waiting.borrow());
        let settled = keys.split('\n').filter(|key| waiting.iter().all(|(name, _)| name != key));
        let added = waiting.iter().filter(|(_, value)| value.is_some()).map(|(key, _)| &**key);
        settled.chain(added).filter_map(|key| key.strip_prefix(prefix)).map(str::to_owned).collect()
    }
}
