//! Storage in memory, for the tests and the fuzzers.

use super::store::{Storage, Store};
use super::{Outline, Unreadable};
use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

/// A device's storage. Each `tab` of it is a separate reader and writer.
#[derive(Clone, Default)]
pub struct MemoryStorage {
    pub items: Rc<RefCell<BTreeMap<String, String>>>,
    /// How many more values it takes before it is full.
    pub room: Rc<Cell<Option<usize>>>,
    /// How many characters it holds at most, keys included.
    pub quota: Rc<Cell<Option<usize>>>,
    pub used: Rc<Cell<usize>>,
    pub reads: Rc<Cell<usize>>,
}

impl Storage for MemoryStorage {
    fn get(&self, key: &str) -> Option<String> {
        self.reads.set(self.reads.get() + 1);
        self.items.borrow().get(key).cloned()
    }

    fn put(&self, key: &str, value: Option<&str>) -> bool {
        let mut items = self.items.borrow_mut();
        let size = |value: Option<&str>| value.map_or(0, |value| key.len() + value.len());
        let (old, new) = (size(items.get(key).map(String::as_str)), size(value));
        let used = (self.used.get() + new).saturating_sub(old);
        let is_over = new > old && self.quota.get().is_some_and(|quota| used > quota);
        match value {
            None => drop(items.remove(key)),
            Some(_) if is_over || self.room.get() == Some(0) => return false,
            Some(value) => {
                self.room.set(self.room.get().map(|room| room - 1));
                items.insert(key.to_owned(), value.to_owned());
            }
        }
        self.used.set(used);
        true
    }

    fn keys(&self) -> String {
        self.items.borrow().keys().cloned().collect::<Vec<_>>().join("\n")
    }
}

impl MemoryStorage {
    pub fn tab(&self, read: fn(&str) -> Result<Outline, Unreadable>) -> Store {
        Store::new(Box::new(self.clone()), read)
    }

    pub fn contents(&self) -> BTreeMap<String, String> {
        self.items.borrow().clone()
    }
}
