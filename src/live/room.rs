//! One device in a room: who holds which seat, who is there, and what to say when.
//!
//! It knows no game. It passes each seat's [`Report`] on, and is told which to [keep](Room::keep).

use super::guard::Guard;
use super::keys::Topic;
use super::message::{Message, Statement};
use super::mqtt::Post;
use super::{Keys, Member, Place, Reaction, Report, SEATS};

/// Milliseconds between two statements: at the least, and at the most.
const GAP: f64 = 60.0;
const HEARTBEAT: f64 = 10_000.0;
/// Milliseconds of silence after which a player counts as away.
const SILENCE: f64 = 25_000.0;
/// The least milliseconds between two reactions from one seat.
const REACTION_GAP: f64 = 1500.0;

/// The seat that a device asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wish {
    Seat(usize),
    AnySeat,
    ToWatch,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// From another player, with their claim.
    Heard(usize, String, Report),
    /// From this player's other tab or device.
    HeardSelf(Report),
    /// The broker has what this device last said.
    Confirmed,
    Reacted(usize, Reaction),
    /// This device now shares a seat under this claim.
    Adopted(String),
    /// Someone else has the seat, or every seat.
    Unseated,
}

/// What lasts as long as one connection.
#[derive(Default)]
struct Visit {
    /// Our own hello, until it comes back. By then the broker has sent all that it retains.
    hello: Option<Vec<u8>>,
    is_in: bool,
    /// Each seat's latest statement.
    statements: [Option<Statement>; SEATS],
    heard_at: [Option<f64>; SEATS],
    reacted_at: [Option<f64>; SEATS],
    guards: [Guard; SEATS + 1],
    said_at: Option<f64>,
    is_due: bool,
    /// Our statement as the broker has passed it back.
    confirmed: Option<Statement>,
    has_cleared: bool,
}

pub struct Room {
    pub keys: Keys,
    pub place: Place,
    claim: String,
    wish: Wish,
    /// Our game, and whether everyone has its ending, so that the broker need keep nothing.
    own: Option<(Report, bool)>,
    visit: Visit,
    outgoing: Vec<Post>,
}

impl Room {
    pub fn new(keys: Keys, place: Place, claim: String, wish: Wish) -> Self {
        Self { keys, place, claim, wish, own: None, visit: Visit::default(), outgoing: Vec::new() }
    }

    fn sealed(&self, topic: Topic, message: &Message, is_retained: bool) -> Option<Post> {
        Some(Post {
            topic: self.keys.name(topic),
            payload: self.keys.seal(topic, message)?,
            is_retained,
        })
    }

    fn clear(&mut self, seat: usize) {
        let topic = self.keys.name(Topic::Seat(seat));
        self.outgoing.push(Post { topic, payload: Vec::new(), is_retained: true });
    }

    /// What the broker should say when this connection ends.
    pub fn will(&self) -> Option<Post> {
        let gone = Message::Gone(self.claim.clone());
        self.sealed(Topic::Hall, &gone, false).filter(|_| self.wish != Wish::ToWatch)
    }

    /// Starts afresh on a connection that has subscribed.
    pub fn arrive(&mut self) {
        self.leave();
        self.outgoing.extend(self.sealed(Topic::Hall, &Message::Hello, false));
        self.visit.hello = self.outgoing.last().map(|post| post.payload.clone());
    }

    pub fn leave(&mut self) {
        (self.visit, self.outgoing) = Default::default();
    }

    pub fn is_in(&self) -> bool {
        self.visit.is_in
    }

    pub fn is_present(&self, seat: usize, now: f64) -> bool {
        self.visit.heard_at[seat].is_some_and(|then| now - then < SILENCE)
    }

    /// Remembers a report that has passed the rules.
    pub fn keep(&mut self, seat: usize, member: Member) {
        self.place.members[seat] = Some(member);
    }

    /// Sets our game. `is_settled` is whether everyone has its ending.
    pub fn tell(&mut self, report: Report, is_settled: bool) {
        let own = Some((report, is_settled));
        if own != self.own {
            (self.own, self.visit.is_due, self.visit.has_cleared) = (own, true, false);
        }
    }

    pub fn react(&mut self, reaction: Reaction) {
        let message = Message::Reaction(self.claim.clone(), reaction);
        self.outgoing.extend(self.sealed(Topic::Hall, &message, false).filter(|_| self.is_in()));
    }

    fn statement(&self) -> Option<(usize, Statement)> {
        let (seat, (report, _)) = (self.place.seat?, self.own.clone()?);
        let vouch =
            |member: &Option<Member>| Some(member.as_ref().filter(|it| it.pinned)?.claim.clone());
        let mut claims = self.place.members.each_ref().map(vouch);
        claims[seat] = Some(self.claim.clone());
        Some((seat, Statement { claims, report }))
    }

    /// When [`Self::poll`] next has something to say of its own accord.
    pub fn next_poll(&self) -> Option<f64> {
        let pause = if self.visit.is_due { GAP } else { HEARTBEAT };
        let speaks = self.is_in() && self.place.seat.is_some() && self.own.is_some();
        speaks.then(|| self.visit.said_at.map_or(f64::MIN, |then| then + pause))
    }

    /// What to publish now.
    pub fn poll(&mut self, now: f64) -> Vec<Post> {
        if let Some((seat, statement)) =
            self.statement().filter(|_| self.next_poll().is_some_and(|due| due <= now))
        {
            let is_settled = matches!(self.own, Some((_, true)));
            let is_retained = !is_settled && self.visit.confirmed.as_ref() != Some(&statement);
            self.outgoing.extend(self.sealed(
                Topic::Seat(seat),
                &Message::Seat(statement.into()),
                is_retained,
            ));
            (self.visit.said_at, self.visit.is_due) = (Some(now), false);
            if is_settled && !std::mem::replace(&mut self.visit.has_cleared, true) {
                let seats: Vec<usize> =
                    self.place.others().map(|(seat, _)| seat).chain([seat]).collect();
                seats.into_iter().for_each(|seat| self.clear(seat));
            }
        }
        std::mem::take(&mut self.outgoing)
    }

    pub fn receive(&mut self, post: &Post, now: f64) -> Vec<Event> {
        if self.visit.hello.take_if(|hello| *hello == post.payload).is_some() {
            return self.settle_in();
        }
        let Some(topic) = self.keys.topic(&post.topic) else { return Vec::new() };
        let guard =
            &mut self.visit.guards[if let Topic::Seat(seat) = topic { seat } else { SEATS }];
        match (topic, self.keys.open(topic, &post.payload)) {
            (_, Some(_)) if !guard.admits(&post.payload, now) => {}
            (Topic::Seat(seat), Some(Message::Seat(statement))) => {
                return self.hear(seat, *statement, (!post.is_retained).then_some(now));
            }
            (Topic::Seat(seat), _) => self.lose_statement(seat, post.payload.is_empty()),
            (Topic::Hall, Some(message)) if !post.is_retained => {
                return self.hear_in_hall(message, now);
            }
            (Topic::Hall, _) => {}
        }
        Vec::new()
    }

    /// A seat's topic was cleared, or something unreadable may have taken its statement's place.
    fn lose_statement(&mut self, seat: usize, is_cleared: bool) {
        if Some(seat) == self.place.seat {
            self.visit.confirmed = None;
            self.visit.is_due |= matches!(self.own, Some((_, false)));
        } else if is_cleared {
            self.visit.statements[seat] = None;
            self.place.members[seat].take_if(|member| !member.pinned);
        }
    }

    fn hear_in_hall(&mut self, message: Message, now: f64) -> Vec<Event> {
        let seat_of =
            |claim: &str| self.place.others().find(|(_, it)| it.claim == claim).map(|it| it.0);
        match message {
            // Our own goodbye is from another tab, or an earlier connection.
            Message::Gone(claim) if claim == self.claim => self.visit.is_due = true,
            Message::Hello => self.visit.is_due = true,
            Message::Gone(claim) => {
                if let Some(seat) = seat_of(&claim) {
                    self.visit.heard_at[seat] = None;
                }
            }
            Message::Reaction(claim, reaction) => {
                let is_rested = |&seat: &usize| {
                    self.visit.reacted_at[seat].is_none_or(|then| now - then >= REACTION_GAP)
                };
                if let Some(seat) = seat_of(&claim).filter(is_rested) {
                    self.visit.reacted_at[seat] = Some(now);
                    return vec![Event::Reacted(seat, reaction)];
                }
            }
            Message::Seat(_) => {}
        }
        Vec::new()
    }

    /// `when` it was said, unless it was retained from earlier.
    fn hear(&mut self, seat: usize, statement: Statement, when: Option<f64>) -> Vec<Event> {
        let pinned = self.place.members[seat].as_ref().filter(|member| member.pinned);
        let Some(claim) = statement.claims[seat].as_ref() else { return Vec::new() };
        if pinned.is_some_and(|member| member.claim != *claim) {
            return Vec::new();
        }
        self.visit.statements[seat] = Some(statement);
        self.visit.heard_at[seat] = when.or(self.visit.heard_at[seat]);
        if self.is_in() { self.judge(seat) } else { Vec::new() }
    }

    /// The claim that some other seat, or this device, vouches for at a seat.
    fn vouched(&self, seat: usize) -> Option<&String> {
        let others = self.visit.statements.iter().enumerate().filter(|&(other, _)| other != seat);
        let pinned = self.place.members[seat].as_ref().filter(|member| member.pinned);
        let by_others = || others.filter_map(|(_, it)| it.as_ref()?.claims[seat].as_ref()).min();
        pinned.map(|member| &member.claim).or_else(by_others)
    }

    fn holder(&self, seat: usize) -> Option<&String> {
        self.vouched(seat).or_else(|| self.visit.statements[seat].as_ref()?.claims[seat].as_ref())
    }

    /// A seat that is ours already or else free, among those that are wished for.
    fn find_seat(&self) -> Option<usize> {
        let wished =
            (0..SEATS).filter(|&seat| [Wish::Seat(seat), Wish::AnySeat].contains(&self.wish));
        let with = |claim| wished.clone().find(|&seat| self.holder(seat) == claim);
        with(Some(&self.claim)).or_else(|| with(None))
    }

    /// Takes a seat, now that all that the broker retains is known.
    fn settle_in(&mut self) -> Vec<Event> {
        let mut events = Vec::new();
        (self.visit.is_in, self.visit.is_due) = (true, true);
        if let (Wish::Seat(seat), true) = (self.wish, std::mem::take(&mut self.place.takes_over)) {
            if let Some(left) = self
                .place
                .seat
                .filter(|&left| left != seat && self.holder(left) == Some(&self.claim))
            {
                self.clear(left);
                self.visit.statements[left] = None;
            }
            if let Some(claim) = self.holder(seat).filter(|&claim| *claim != self.claim).cloned() {
                self.claim.clone_from(&claim);
                events.push(Event::Adopted(claim));
            }
            self.place.seat = Some(seat);
        }
        let is_wished = |&seat: &usize| [Wish::Seat(seat), Wish::AnySeat].contains(&self.wish);
        events.extend(self.sit(self.place.seat.filter(is_wished).or_else(|| self.find_seat())));
        // Our own seat first, since the others' games may build on its moves.
        let own = self.place.seat;
        for seat in own.into_iter().chain((0..SEATS).filter(|&seat| Some(seat) != own)) {
            events.extend(self.judge(seat));
        }
        events
    }

    fn sit(&mut self, seat: Option<usize>) -> Option<Event> {
        (self.place.seat, self.visit.is_due, self.visit.confirmed) = (seat, true, None);
        if let Some(seat) = seat {
            self.place.members[seat] = None;
        }
        (seat.is_none() && self.wish != Wish::ToWatch).then_some(Event::Unseated)
    }

    /// Of two claims to a seat, the one that is vouched for holds it, and otherwise the earlier.
    fn has_lost(&self, seat: usize) -> bool {
        match self.vouched(seat) {
            Some(claim) => *claim != self.claim,
            None => self.holder(seat).is_some_and(|claim| *claim < self.claim),
        }
    }

    /// What follows from a seat's latest statement.
    fn judge(&mut self, seat: usize) -> Vec<Event> {
        let mut events = Vec::new();
        if let Some(lost) = self.place.seat.filter(|&own| self.has_lost(own)) {
            if self.visit.said_at.is_some() {
                self.clear(lost);
            }
            events.extend(self.sit(self.find_seat()));
        }
        let Some(statement) = self.visit.statements[seat].clone() else { return events };
        let claim = statement.claims[seat].clone().unwrap_or_default();
        match (Some(seat) == self.place.seat, claim == self.claim) {
            (false, false) => events.push(Event::Heard(seat, claim, statement.report)),
            (false, true) => {}
            (true, false) => self.lose_statement(seat, false),
            (true, true)
                if self.statement().is_some_and(|(_, own)| own.report == statement.report) =>
            {
                self.visit.confirmed = Some(statement);
                events.push(Event::Confirmed);
            }
            (true, true) => events.push(Event::HeardSelf(statement.report)),
        }
        events
    }
}
