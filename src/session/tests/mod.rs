mod backup;
mod message;
mod model;
mod play;
mod store;

use super::memory::MemoryStorage;
use super::store::{Record, Storage, Store};
use super::{Change, Command, Help, Keeper, Player, Refusal, Scored, Session};
use crate::link::Link;
use crate::rules::cuant::CuAnt;
use crate::rules::mancala::{Mancala, Move, Pit, Side};
use std::rc::Rc;

const CUANT: &str = "#/cuant?bag=yrgbyrgbyrgbyrgbyrgbyrgbyrgbyrgbbbbbb";

fn store_on(device: &MemoryStorage) -> Rc<Store> {
    Rc::new(device.tab(crate::games::outline))
}

fn empty_store() -> Rc<Store> {
    store_on(&MemoryStorage::default())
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

    fn try_send(&mut self, command: Command<G>) -> Result<Vec<Change<G>>, Refusal<G::Refusal>> {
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
        for text in moves.chars().collect::<Vec<_>>().chunks(G::MOVE_WIDTH) {
            let by = self.session.mover().filter(|&mover| mover != Player::Away).unwrap();
            self.send(Command::Play { by, choice: G::read_move(text).unwrap() });
        }
    }

    fn finish(&mut self) {
        while let Some(by) = self.session.mover() {
            self.send(Command::Play { by, choice: self.session.shown().line.end().legal()[0] });
        }
    }

    fn record(&self) -> Record {
        self.keeper.record(&self.session, self.time)
    }
}

fn sow(pit: usize) -> Command<Mancala> {
    Command::Play { by: Player::Here, choice: Move::Sow(Pit::ALL[pit - 1]) }
}
