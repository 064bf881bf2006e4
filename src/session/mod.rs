//! A game being played: its moves, where the player stands in them, and what is saved.

pub mod backup;
#[cfg(any(test, fuzzing))]
pub mod memory;
pub mod message;
pub mod progress;
mod seats;
pub mod settings;
pub mod store;
pub mod tally;
#[cfg(test)]
mod tests;

use crate::link::Link;
use crate::rules::Line;
pub use seats::{Mover, Seated};
use store::{Record, Store};

/// Who may change the past.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Takeback {
    /// Step back anywhere and play on from there.
    Free,
    /// Only one's own moves, until they are sent.
    Unsent,
    Never,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Session<G: Seated> {
    id: String,
    /// The whole game, moves that can be redone included.
    link: Link<G>,
    /// How many of the moves are on the table.
    cursor: usize,
    helped: bool,
    sent: usize,
    apart: bool,
    /// The link as this tab last saved or loaded it; none until the game is the player's own.
    stored: Option<String>,
    /// Where the cursor stood then. Undo saves it; merely looking back does not.
    stored_at: usize,
}

impl<G: Seated> Session<G> {
    /// A game that is not saved yet. One that arrives with moves already made is not clean.
    pub fn new(id: String, link: Link<G>) -> Self {
        let cursor = link.line.moves().len();
        Self {
            id,
            link,
            cursor,
            helped: cursor > 0,
            sent: 0,
            apart: false,
            stored: None,
            stored_at: 0,
        }
    }

    /// A saved game.
    pub fn from_record(record: &Record) -> Option<Self> {
        let link = Link::<G>::read(&record.link).ok()?;
        Some(Self {
            id: record.id.clone(),
            cursor: record.at.min(link.line.moves().len()),
            link,
            helped: record.helped,
            sent: record.sent,
            apart: record.apart,
            stored: Some(record.link.clone()),
            stored_at: record.at,
        })
    }

    /// A game as a tab remembered it, unless the store has moved on since.
    pub fn recall(remembered: &Record, store: &Store) -> Option<Self> {
        let Some(saved) = store.game(&remembered.id) else {
            return Self::from_record(remembered).map(|session| Self { stored: None, ..session });
        };
        let (here, there) = (Self::from_record(remembered)?, Self::from_record(&saved)?);
        Some(if saved.link == remembered.link {
            Self { cursor: here.cursor, helped: here.helped || there.helped, ..there }
        } else if remembered.time > saved.time && !there.line().continues(here.line()) {
            // The store was full when this was played.
            here
        } else {
            there
        })
    }

    pub fn record(&self, time: u64) -> Record {
        let Self { cursor: at, helped, sent, apart, .. } = *self;
        Record { id: self.id.clone(), link: self.link.to_string(), at, time, helped, sent, apart }
    }

    /// Saves the game, under a new id if its own has come to hold another.
    pub fn save(&mut self, store: &Store, time: u64) {
        let mut record = self.record(time);
        store.save(&mut record, self.stored.as_deref());
        self.apart |= record.apart;
        self.id = record.id;
        self.stored = Some(record.link);
        self.stored_at = record.at;
    }

    pub fn is_saved(&self) -> bool {
        self.stored.is_some()
    }

    pub fn link(&self) -> &Link<G> {
        &self.link
    }

    /// The link to the position on the table.
    pub fn shown(&self) -> Link<G> {
        self.link.up_to(self.cursor)
    }

    pub fn line(&self) -> &Line<G> {
        &self.link.line
    }

    pub fn options(&self) -> &G::Options {
        &self.link.options
    }

    pub fn options_mut(&mut self) -> &mut G::Options {
        &mut self.link.options
    }

    pub fn position(&self) -> &G {
        &self.line().positions()[self.cursor]
    }

    pub fn cursor(&self) -> usize {
        self.cursor
    }

    pub fn length(&self) -> usize {
        self.line().moves().len()
    }

    pub fn is_at_end(&self) -> bool {
        self.cursor == self.length()
    }

    /// Whether undo, a hint or a bag seen before had a part in the result.
    pub fn is_helped(&self) -> bool {
        self.helped
    }

    pub fn mark_helped(&mut self) {
        self.helped |= !self.line().end().is_over();
    }

    /// By message: whether this game's history differs from that of its namesake.
    pub fn is_apart(&self) -> bool {
        self.apart
    }

    /// By message: the moves so far have left the device, and can no longer be taken back.
    pub fn mark_sent(&mut self) {
        self.sent = self.length();
    }

    pub fn takeback(&self) -> Takeback {
        G::takeback(self.options())
    }

    fn mover_at(&self, index: usize) -> Option<Mover> {
        self.line().positions()[index].mover(self.options())
    }

    /// Who may move now: no one at the end, nor in a past that cannot be changed.
    pub fn mover(&self) -> Option<Mover> {
        let may_branch = |mover| mover == Mover::Player && self.takeback() == Takeback::Free;
        self.mover_at(self.cursor).filter(|&mover| self.is_at_end() || may_branch(mover))
    }

    /// Makes a move for `by`, or says why not.
    pub fn play(&mut self, by: Mover, choice: G::Move) -> Result<G::Report, String> {
        if self.mover() != Some(by) && !self.position().is_over() {
            return Err(match self.mover() {
                None => "You are looking at an earlier move. Go forward to play on.",
                Some(Mover::Computer) => "Wait a moment: it's the computer's turn.",
                Some(Mover::Absent) => "It's your friend's turn. Send them the link.",
                Some(Mover::Player) => "It's your turn.",
            }
            .to_owned());
        }
        let mut line = self.line().up_to(self.cursor);
        let report = line.push(choice).map_err(|why| why.to_string())?;
        self.helped |= !self.is_at_end();
        if self.cursor < self.stored_at {
            // These moves were never undone, so the saved game stays and this becomes another.
            self.stored = None;
        }
        self.link.line = line;
        self.cursor += 1;
        Ok(report)
    }

    /// Where undo leads: to just before the player's own last move.
    fn undo_target(&self) -> Option<usize> {
        let own = (0..self.cursor).rev().find(|&at| self.mover_at(at) == Some(Mover::Player))?;
        let allowed = match self.takeback() {
            Takeback::Free => true,
            Takeback::Unsent => {
                own + 1 == self.length() && own >= self.sent && !self.line().end().is_over()
            }
            Takeback::Never => false,
        };
        allowed.then_some(own)
    }

    pub fn can_undo(&self) -> bool {
        self.undo_target().is_some()
    }

    pub fn undo(&mut self) {
        let Some(target) = self.undo_target() else { return };
        self.mark_helped();
        self.cursor = target;
        if self.takeback() == Takeback::Unsent {
            self.link = self.shown();
        }
    }

    /// Goes forward a move, and on over the computer's answers.
    pub fn redo(&mut self) {
        self.go_to(self.cursor + 1);
        while !self.is_at_end() && self.mover_at(self.cursor) == Some(Mover::Computer) {
            self.cursor += 1;
        }
    }

    /// Shows the position after this many moves.
    pub fn go_to(&mut self, count: usize) {
        self.cursor = count.min(self.length());
    }
}
