//! What can be asked of a session, and what it answers.

use super::store::{Record, Ticket};
use super::{Help, Outbox, Player, Scored, Session};
use crate::link::{Link, Linked, MAX_MOVES, Opponent, Relation, Seating};
use crate::rules::{Game, Outcome, Side, Step};
use std::sync::Arc;

#[derive(Clone, Debug, PartialEq)]
pub enum Command<G: Linked> {
    Play {
        by: Player,
        choice: G::Move,
    },
    /// Takes back the last move made here, and any answers to it.
    Undo,
    /// Puts a move back, with the computer's answers.
    Redo,
    /// Shows the position after this many moves. The game stays where it is.
    Look(usize),
    /// Lets play go on after this many moves, as another game.
    Rewind(usize),
    /// Puts other moves on a table that saves nothing, as a review or a study does.
    Load(Box<Link<G>>),
    Resign(Side),
    /// The player has had this help.
    Help(Help),
    /// By message: the moves so far leave the device.
    Send,
    /// Live: they leave for the relay, and are sent once it has confirmed them.
    Post,
    /// By message: sending was called off, so no more has left than this says.
    Unsend(Outbox),
    /// By message: this side is the player's. Moves not yet sent for the other one are dropped.
    TakeSide(Side),
    /// The store has a later state of the game, from another tab.
    Follow(Record),
    /// Live: the game as another device has it. Only the friend's own acts are taken from theirs.
    Receive(Box<Link<G>>),
    /// Goes into a room.
    Enter(Ticket),
    /// Changes the names, or what the players have agreed.
    Reseat(Seating),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Change<G: Game> {
    /// A new move was made.
    Played(Arc<Step<G>>),
    /// A move made earlier is shown again, from the position before it.
    Replayed(Arc<Step<G>>),
    /// The position after this many moves is on show.
    Jumped(usize),
    /// Moves were undone or redone.
    Revised,
    /// The next move starts another game, and the saved one stays as it is.
    Branched,
    Ended(Outcome),
    /// The game is no longer clean.
    Helped,
    /// What has left the device is new.
    Sent,
    Reseated,
    /// Moves were made elsewhere, from this one on.
    Arrived(usize),
    /// The game is now as the store has it.
    Followed,
}

impl<G: Game> Change<G> {
    /// Whether the table looks different after it.
    pub fn moves_the_table(&self) -> bool {
        matches!(self, Self::Played(_) | Self::Replayed(_) | Self::Jumped(_) | Self::Ended(_))
    }
}

/// Why a command changes nothing. `R` is the rules' refusal of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal<R> {
    #[error(transparent)]
    Rules(R),
    #[error("game over")]
    Over,
    #[error("looking back")]
    LookingBack,
    #[error("turn of {0:?}")]
    TurnOf(Player),
    /// One more move could make the game's link too long to be read.
    #[error("too long")]
    TooLong,
    /// The seating forbids it, or there is nothing for it to act on.
    #[error("not allowed")]
    NotAllowed,
}

type Changes<G> = Result<Vec<Change<G>>, Refusal<<G as Game>::Refusal>>;

impl<G: Scored> Session<G> {
    /// Carries a command out, or refuses it and changes nothing.
    pub fn apply(&mut self, command: Command<G>) -> Changes<G> {
        match command {
            Command::Play { by, choice } => self.play(by, choice),
            Command::Undo => self.undo(),
            Command::Redo => self.redo(),
            Command::Look(count) => Ok(self.look(count.min(self.length()))),
            Command::Rewind(count) => self.rewind(count.min(self.length())),
            Command::Load(link) => {
                *self = Self::new(*link);
                Ok(vec![Change::Jumped(self.played)])
            }
            Command::Resign(side) => self.resign(side),
            Command::Help(help) if self.allows(help) => Ok(self.note_help()),
            Command::Help(_) => Err(Refusal::NotAllowed),
            Command::Send | Command::Post => {
                self.outbox = Outbox { sent: self.length(), owed: command == Command::Post };
                Ok(vec![Change::Sent])
            }
            Command::Unsend(before) => {
                let is_owed = before.owed && self.mover() != Some(Player::Here);
                self.outbox = Outbox { sent: self.outbox.sent.min(before.sent), owed: is_owed };
                Ok(vec![Change::Sent])
            }
            Command::TakeSide(side) => self.take_side(side),
            Command::Follow(record) => self.follow(&record),
            Command::Receive(link) => self.receive(&link),
            Command::Enter(ticket) => {
                self.ticket = Some(ticket);
                Ok(vec![Change::Reseated])
            }
            Command::Reseat(seating) => {
                self.opening.seating = seating;
                Ok(vec![Change::Reseated])
            }
        }
    }

    fn play(&mut self, by: Player, choice: G::Move) -> Changes<G> {
        match self.mover() {
            None if self.is_looking_back() => return Err(Refusal::LookingBack),
            None => return Err(Refusal::Over),
            Some(mover) if mover != by => return Err(Refusal::TurnOf(mover)),
            Some(_) => {}
        }
        if self.played >= MAX_MOVES {
            return Err(Refusal::TooLong);
        }
        let is_second_thought = self.played < self.length();
        let step = self.tree.play(self.played, choice).map_err(Refusal::Rules)?;
        (self.played, self.resigned) = (self.length(), None);
        let mut changes = vec![Change::Played(step)];
        if is_second_thought {
            changes.extend(self.mark_helped());
        }
        changes.extend(self.ending());
        Ok(changes)
    }

    /// Notes an ending that was just reached here, if there is one.
    fn ending(&mut self) -> Option<Change<G>> {
        let outcome = self.status().outcome()?;
        self.outbox.owed = self.seating().with == Opponent::Message;
        Some(Change::Ended(outcome))
    }

    /// By message: whether the player may still say that the other side is theirs.
    pub fn can_change_sides(&self) -> bool {
        self.seating().with == Opponent::Message && !self.whole().is_over()
    }

    fn take_side(&mut self, side: Side) -> Changes<G> {
        if !self.can_change_sides() || self.seating().from == Some(side) {
            return Err(Refusal::NotAllowed);
        }
        self.tree.cut(self.settled());
        self.opening.seating.from = Some(side);
        (self.played, self.looking) = (self.length(), None);
        self.outbox = Outbox { sent: self.played, owed: false };
        Ok(vec![Change::Jumped(self.played), Change::Reseated])
    }

    fn follow(&mut self, record: &Record) -> Changes<G> {
        let later = Self::from_record(self.game(), record).ok_or(Refusal::NotAllowed)?;
        let before = self.whole();
        *self = Self { looking: self.looking, ..later };
        Ok([self.changes_since(&before), vec![Change::Followed]].concat())
    }

    fn receive(&mut self, link: &Link<G>) -> Changes<G> {
        let before = self.whole();
        let is_own = link.seating.from == before.seating.from;
        let relation = link.relation(&before);
        if link.seating.game != before.seating.game
            || !(relation == Relation::Same || relation.is_news())
            || !is_own && self.has_own_acts(link)
        {
            return Err(Refusal::NotAllowed);
        }
        self.take_in(link);
        let reseated = (*self.seating() != before.seating).then_some(Change::Reseated);
        Ok(self.changes_since(&before).into_iter().chain(reseated).collect())
    }

    /// What has happened to the game elsewhere. If anything has, its latest position is shown.
    fn changes_since(&mut self, before: &Link<G>) -> Vec<Change<G>> {
        let after = self.whole();
        if after.relation(before) == Relation::Same {
            return Vec::new();
        }
        self.looking = None;
        let first =
            if after.line.continues(&before.line) { before.line.length() } else { self.played };
        let ended = after.status().outcome().map(Change::Ended);
        [Change::Jumped(self.played), Change::Arrived(first)].into_iter().chain(ended).collect()
    }

    /// The number of moves that would stand after an undo, if one is allowed.
    pub(super) fn undo_target(&self) -> Option<usize> {
        let is_own = |&index: &usize| {
            self.tree.step(index).is_some_and(|step| self.player_of(step) == Player::Here)
        };
        let own = (0..self.played).rev().find(is_own);
        match self.seating().with {
            _ if self.is_strict() || self.is_looking_back() => None,
            Opponent::Message if self.status().outcome().is_some() => None,
            Opponent::Message => {
                own.filter(|&own| own + 1 == self.length() && own >= self.outbox.sent)
            }
            _ if self.standing().resigned.is_some() => Some(self.played),
            _ => own,
        }
    }

    fn undo(&mut self) -> Changes<G> {
        self.played = self.undo_target().ok_or(Refusal::NotAllowed)?;
        if self.played == self.length() {
            self.resigned = None;
        }
        if self.seating().with == Opponent::Message {
            self.tree.cut(self.played);
        }
        Ok([vec![Change::Jumped(self.played), Change::Revised], self.note_help()].concat())
    }

    pub fn can_redo(&self) -> bool {
        !self.is_looking_back() && self.played < self.length()
    }

    fn redo(&mut self) -> Changes<G> {
        if !self.can_redo() {
            return Err(Refusal::NotAllowed);
        }
        let from = self.played;
        self.played += 1;
        while self.tree.step(self.played).is_some_and(|step| self.player_of(step) != Player::Here) {
            self.played += 1;
        }
        Ok(self.change_of_view(from).into_iter().chain([Change::Revised]).collect())
    }

    fn look(&mut self, count: usize) -> Vec<Change<G>> {
        let from = self.cursor();
        self.looking = (count != self.played).then_some(count);
        self.change_of_view(from).into_iter().collect()
    }

    /// How the position on show has changed since `from` moves were.
    fn change_of_view(&self, from: usize) -> Option<Change<G>> {
        match self.cursor() {
            to if to == from => None,
            to if to == from + 1 => self.tree.step(from).cloned().map(Change::Replayed),
            to => Some(Change::Jumped(to)),
        }
    }

    fn rewind(&mut self, count: usize) -> Changes<G> {
        if !self.allows(Help::Rewind) {
            return Err(Refusal::NotAllowed);
        }
        let from = self.cursor();
        (self.played, self.looking) = (count, None);
        let changes = self.change_of_view(from).into_iter().chain([Change::Branched]);
        Ok(changes.chain(self.note_help()).collect())
    }

    /// Whether this side can give up: it is played here, and the game is on.
    pub fn can_resign(&self, side: Side) -> bool {
        G::HAS_OPPONENT
            && self.opening.daily.is_none()
            && self.mover().is_some()
            && Player::at(side.seat(), self.seating()) == Player::Here
    }

    fn resign(&mut self, side: Side) -> Changes<G> {
        if !self.can_resign(side) {
            return Err(Refusal::NotAllowed);
        }
        self.tree.cut(self.played);
        self.resigned = Some(side);
        Ok(self.ending().into_iter().collect())
    }
}
