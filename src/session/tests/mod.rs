mod backup;
mod message;
mod play;
mod store;

use super::memory::Device;
use super::store::{Shelf, Store};
use super::{Mover, Seated, Session};
use crate::link::Link;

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
