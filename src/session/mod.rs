//! A game being played, and what the device keeps of it.
//!
//! A [`Command`] goes into a [`Session`] and [`Change`]s come out. The store, the address bar, the
//! animation, the sound and the words only listen to them.

pub mod backup;
mod command;
mod help;
mod keeper;
mod kept;
pub mod ledger;
pub mod lesson;
pub mod matches;
#[cfg(feature = "internals")]
pub mod memory;
pub mod message;
mod outline;
pub mod practice;
pub mod progress;
pub mod settings;
pub mod store;
pub mod study;
pub mod tally;
#[cfg(test)]
mod tests;
mod text;
mod tree;

use crate::link::{Level, Link, Opponent, Seating};
use crate::rules::{Seat, Side, Status, Step};
pub use command::{Change, Command, Refusal};
pub use help::Help;
pub use keeper::{Bookmark, Keeper, Kept};
pub use outline::{Outline, Scored, Scoring, Start, Unreadable, rematch_name};
use std::sync::Arc;
use store::{Record, Ticket};
pub use text::text_of;
use tree::Tree;

/// Who makes a seat's moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    /// Someone at this device.
    Here,
    Computer(Level),
    /// A friend whose moves arrive from elsewhere.
    Away,
}

impl Player {
    pub fn at(seat: Seat, seating: &Seating) -> Self {
        match seating.with {
            _ if seating.own_side().is_none_or(|own| own.seat() == seat) => Self::Here,
            Opponent::Computer(level) => Self::Computer(level),
            Opponent::Friend | Opponent::Message => Self::Away,
        }
    }
}

/// By message: what has left the device.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Outbox {
    /// How many moves have left, and can no longer be taken back.
    sent: usize,
    /// Whether the friend may lack what `sent` cannot tell of: the invitation, an ending reached
    /// here, or moves that the relay has not confirmed.
    owed: bool,
}

/// The moves of one game, who may make the next, and which position is on show.
///
/// ```
/// # use pegs_and_pits::internals::*;
/// let mut session = Session::<SowingGame>::new(Link::read("#/mancala?with=easy").unwrap());
/// let play = |pit: usize| Command::Play { by: Player::Here, choice: Move::Sow(Pit::ALL[pit]) };
///
/// let changes = session.apply(play(0)).unwrap();
/// assert!(matches!(changes[..], [Change::Played(_)]));
/// assert_eq!(session.apply(play(1)), Err(Refusal::TurnOf(Player::Computer(Level::Easy))));
///
/// // Taking a move back is help, and the changes say so.
/// assert!(session.apply(Command::Undo).unwrap().contains(&Change::Helped));
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Session<G: Scored> {
    /// The game before its first move: the start, the seating and the rest of the link.
    opening: Link<G>,
    tree: Tree<G>,
    resigned: Option<Side>,
    /// How many moves of the tree's line stand. The rest can be redone.
    played: usize,
    /// The number of moves on show, while the player looks at another position.
    looking: Option<usize>,
    helped: bool,
    outbox: Outbox,
    ticket: Option<Ticket>,
}

impl<G: Scored> Session<G> {
    /// A game that arrives with moves already made is not clean.
    pub fn new(link: Link<G>) -> Self {
        let played = link.line.length();
        let starter = link.status().to_move().filter(|_| played == 0);
        let owed = starter.is_some_and(|seat| Player::at(seat, &link.seating) == Player::Away);
        Self {
            opening: link.unplayed(),
            tree: Tree::new(&link.line),
            resigned: link.resigned,
            played,
            looking: None,
            helped: played > 0,
            outbox: Outbox { sent: 0, owed },
            ticket: None,
        }
    }

    /// The name of its game in links.
    pub fn game(&self) -> &'static str {
        self.opening.name()
    }

    /// Nothing if the record is another game's.
    pub fn from_record(game: &str, record: &Record) -> Option<Self> {
        let session = Self::new(Link::read_as(game, &record.link)?);
        let played = record.at.min(session.played);
        let outbox = Outbox { sent: record.sent, owed: record.owed };
        Some(Self { played, helped: record.helped, outbox, ticket: record.room.clone(), ..session })
    }

    /// The game after `count` moves.
    fn link_at(&self, count: usize) -> Link<G> {
        let resigned = self.resigned.filter(|_| count == self.length());
        Link { resigned, ..self.opening.with_line(self.tree.line(count)) }
    }

    /// The whole game, moves that can be redone included.
    pub fn whole(&self) -> Link<G> {
        self.link_at(self.length())
    }

    /// The game as it stands.
    pub fn standing(&self) -> Link<G> {
        self.link_at(self.played)
    }

    /// The game up to the position on show.
    pub fn shown(&self) -> Link<G> {
        self.link_at(self.cursor())
    }

    pub fn opening(&self) -> &Link<G> {
        &self.opening
    }

    pub fn seating(&self) -> &Seating {
        &self.opening.seating
    }

    /// The number of moves in the whole game.
    pub fn length(&self) -> usize {
        self.tree.length()
    }

    /// The number of moves that stand.
    pub fn played(&self) -> usize {
        self.played
    }

    /// The number of moves on show.
    pub fn cursor(&self) -> usize {
        self.looking.unwrap_or(self.played)
    }

    pub fn outbox(&self) -> Outbox {
        self.outbox
    }

    pub fn ticket(&self) -> Option<&Ticket> {
        self.ticket.as_ref()
    }

    /// Whether other devices have the game too, so that it must not go two ways.
    pub fn is_shared(&self) -> bool {
        self.seating().with == Opponent::Message || self.ticket.is_some()
    }

    /// Whether nothing may help a player: where it is strict, or live without hints.
    fn is_unaided(&self) -> bool {
        self.is_strict() || self.ticket.is_some() && !self.seating().hints
    }

    /// Whether there are no second thoughts: under touch-move, or in a race.
    pub fn is_strict(&self) -> bool {
        self.seating().strict || self.ticket.is_some() && !G::HAS_OPPONENT
    }

    /// Whether the friend may lack something that has been marked as on its way.
    pub fn is_owing(&self) -> bool {
        self.outbox.owed
    }

    /// Whether moves that were made here have yet to leave the device.
    pub fn has_unsent_moves(&self) -> bool {
        self.settled() < self.length()
    }

    /// Whether the game has ended, and moves have been taken back since.
    pub fn has_undone_ending(&self) -> bool {
        self.played < self.length() && self.whole().is_over()
    }

    pub fn is_looking_back(&self) -> bool {
        self.looking.is_some()
    }

    /// The moves that were played from the position on show, and then taken back.
    pub fn tried(&self) -> Vec<G::Move> {
        if self.is_looking_back() { Vec::new() } else { self.tree.branches(self.played) }
    }

    pub fn status(&self) -> Status {
        self.standing().status()
    }

    /// Who may move now: no one at the end, nor while the player looks back.
    pub fn mover(&self) -> Option<Player> {
        let seat = self.status().to_move().filter(|_| !self.is_looking_back())?;
        Some(Player::at(seat, self.seating()))
    }

    fn player_of(&self, step: &Arc<Step<G>>) -> Player {
        Player::at(step.mover, self.seating())
    }

    /// By message: the number of moves before any that were made here and not sent.
    pub fn settled(&self) -> usize {
        let is_settled = |&count: &usize| {
            let last = count.checked_sub(1).and_then(|index| self.tree.step(index));
            count <= self.outbox.sent
                || last.is_none_or(|step| self.player_of(step) != Player::Here)
        };
        (0..=self.length()).rev().find(is_settled).unwrap_or(0)
    }

    /// By message: whether the friend has yet to be sent the invitation, a whole turn or the ending.
    pub fn has_turn_to_send(&self) -> bool {
        let mover = self.whole().status().to_move().map(|seat| Player::at(seat, self.seating()));
        self.outbox.owed || mover == Some(Player::Away) && self.has_unsent_moves()
    }
}
