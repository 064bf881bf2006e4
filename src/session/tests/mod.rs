mod backup;
mod keeping;
mod ledger;
mod ledger_model;
mod merge;
mod message;
mod model;
mod play;
mod practice;
mod removal;
mod store;
mod study;

use super::memory::MemoryStorage;
use super::store::{Record, Shelf, Storage, Store};
use super::{Bookmark, Change, Command, Help, Keeper, Player, Refusal, Scored, Session};
use crate::link::Link;
use crate::rules::Side;
use crate::rules::cuant::CuAnt;
use crate::rules::sowing::{Move, Pit, SowingGame};
use std::rc::Rc;

const CUANT: &str = "#/cuant?bag=yrgbyrgbyrgbyrgbyrgbyrgbyrgbyrgbbbbbb";

fn store_on(device: &MemoryStorage) -> Rc<Store> {
    Rc::new(device.tab(crate::games::outline))
}

fn empty_store() -> Rc<Store> {
    store_on(&MemoryStorage::default())
}

fn game_of(record: &Record) -> &'static str {
    crate::games::outline(&record.link).unwrap().game
}

fn finished(store: &Store) -> Vec<Record> {
    store.page(Shelf::Finished, usize::MAX).records
}

/// The moves of each record, as its link ends.
fn moves_of(records: Vec<Record>) -> Vec<String> {
    records.iter().map(|record| record.link.rsplit('=').next().unwrap().to_owned()).collect()
}

/// A game on a table, wired to the store as the page wires it.
struct Tab<G: Scored> {
    session: Session<G>,
    keeper: Keeper,
    store: Rc<Store>,
    /// Moves on with each command.
    time: u64,
}

impl<G: Scored> Tab<G> {
    fn with(store: &Rc<Store>, (session, keeper): (Session<G>, Keeper)) -> Self {
        Self { session, keeper, store: store.clone(), time: 1 }
    }

    fn open(store: &Rc<Store>, id: &str, link: &str) -> Self {
        Self::with(store, (Session::new(Link::read(link).unwrap()), Keeper::new(id.to_owned())))
    }

    /// A link that has been made the player's own.
    fn saved(store: &Rc<Store>, id: &str, link: &str) -> Self {
        let mut tab = Self::open(store, id, link);
        tab.keeper.save(&tab.session, store, tab.time);
        tab
    }

    fn catch_up(&mut self) {
        if let Some(later) = self.keeper.catch_up(&self.session, &self.store) {
            self.session.apply(Command::Follow(later)).unwrap();
        }
    }

    /// The tab after Back to one of its entries, or a reload if `store` is a new one.
    fn recalled(store: &Rc<Store>, bookmark: &Bookmark) -> Self {
        let mut tab =
            Self::with(store, Keeper::recall(game_of(&bookmark.record), bookmark, store).unwrap());
        tab.keeper.open(&tab.session, store, tab.time);
        tab
    }

    fn try_send(&mut self, command: Command<G>) -> Result<Vec<Change<G>>, Refusal<G::Refusal>> {
        let before = self.session.whole().line;
        self.catch_up();
        if self.session.whole().line != before {
            return Err(Refusal::NotAllowed);
        }
        let changes = self.session.apply(command)?;
        self.time += 1;
        self.keeper.hear(&self.session, &changes, &self.store, self.time);
        Ok(changes)
    }

    fn send(&mut self, command: Command<G>) {
        self.try_send(command).unwrap();
    }

    /// Plays moves as a link writes them, for whoever is to move.
    fn play(&mut self, moves: &str) {
        let mut left = moves;
        while !left.is_empty() {
            let by = self.session.mover().filter(|&mover| mover != Player::Away).unwrap();
            let legal = self.session.shown().line.end().legal();
            let choice =
                legal.into_iter().find(|choice| left.starts_with(&choice.to_string())).unwrap();
            left = &left[choice.to_string().len()..];
            self.send(Command::Play { by, choice });
        }
    }

    fn finish(&mut self) {
        while let Some(by) = self.session.mover() {
            self.send(Command::Play { by, choice: self.session.shown().line.end().legal()[0] });
        }
    }

    fn bookmark(&self) -> Bookmark {
        self.keeper.bookmark(&self.session, &self.store)
    }
}

fn sow(pit: usize) -> Command<SowingGame> {
    Command::Play { by: Player::Here, choice: Move::Sow(Pit::ALL[pit - 1]) }
}
