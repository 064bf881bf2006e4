mod backup;
mod message;
mod play;
mod store;

use super::store::{Shelf, Store};
use super::{Mover, Seated, Session};
use crate::link::Link;
use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

/// A device's storage. Each `tab` of it is a separate reader and writer.
#[derive(Clone, Default)]
struct Device {
    items: Rc<RefCell<BTreeMap<String, String>>>,
    /// How many more values it takes before it is full.
    room: Rc<Cell<Option<usize>>>,
    reads: Rc<Cell<usize>>,
}

impl Shelf for Device {
    fn get(&self, key: &str) -> Option<String> {
        self.reads.set(self.reads.get() + 1);
        self.items.borrow().get(key).cloned()
    }

    fn put(&self, key: &str, value: Option<&str>) -> bool {
        match value {
            None => drop(self.items.borrow_mut().remove(key)),
            Some(_) if self.room.get() == Some(0) => return false,
            Some(value) => {
                self.room.set(self.room.get().map(|room| room - 1));
                self.items.borrow_mut().insert(key.to_owned(), value.to_owned());
            }
        }
        true
    }

    fn keys(&self) -> String {
        self.items.borrow().keys().cloned().collect::<Vec<_>>().join("\n")
    }
}

impl Device {
    fn tab(&self) -> Store {
        Store::new(Box::new(self.clone()))
    }

    fn contents(&self) -> BTreeMap<String, String> {
        self.items.borrow().clone()
    }
}

fn open<G: Seated>(id: &str, link: &str) -> Session<G> {
    Session::new(id.to_owned(), Link::read(link).unwrap())
}

/// Plays moves as a link writes them, for whoever is to move.
fn play<G: Seated>(session: &mut Session<G>, moves: &str) {
    for text in moves.chars().collect::<Vec<_>>().chunks(G::MOVE_WIDTH) {
        let by = session.mover().filter(|&mover| mover != Mover::Absent).unwrap();
        session.play(by, G::read_move(text).unwrap()).unwrap();
    }
}

fn finish<G: Seated>(session: &mut Session<G>) {
    while let Some(by) = session.mover() {
        session.play(by, session.position().legal()[0]).unwrap();
    }
}

const CUANT: &str = "#/cuant?bag=yrgbyrgbyrgbyrgbyrgbyrgbyrgbyrgbbbbbb";
