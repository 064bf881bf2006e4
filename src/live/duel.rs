//! A player of a game for two: one who holds a seat, or may yet be given the free one.

use super::identity::Key;
use super::message::{Report, lasting_name};
use super::party::{Effect, Party, Wish};
use super::room::Room;
use super::seats::Seats;
use super::statements::Statement;
use crate::link::{Link, Linked, Relation};
use crate::rules::Side;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Friend {
    /// The other seat is free, and no one is looking at it.
    Awaited,
    /// Nothing has been heard of whoever opened the room.
    Unknown,
    Away,
    Here,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rematch {
    Unasked,
    /// By this player.
    Asked,
    Offered,
    /// This device has been in a later game of the room.
    Begun,
}

/// Another device would like a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Request {
    pub asker: Key,
    pub side: Side,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DuelView {
    pub friend: Friend,
    pub rematch: Rematch,
    /// One that this player may grant.
    pub request: Option<Request>,
    /// The friend's game has moves of this side that this device lacks.
    pub can_catch_up: bool,
    pub has_diverged: bool,
    /// The broker keeps the game as it stands, for a friend who is away.
    pub is_kept: bool,
}

pub struct Duel<G: Linked> {
    room: Room<G>,
    seats: Seats,
    round: u32,
    game: Link<G>,
    side: Side,
    /// The next game of the match.
    next_game: fn(&Link<G>) -> Link<G>,
    /// Whether a later game had begun before this one was opened.
    is_past: bool,
    wants_next: bool,
    wants_to_catch_up: bool,
    granted: Option<Request>,
    refused: Vec<Key>,
}

/// The same game, as the device of this side writes it.
pub fn for_side<G: Linked>(link: &Link<G>, side: Side) -> Link<G> {
    let mut link = link.clone();
    link.seating.from = Some(side);
    link
}

/// The seats, as the room's statements and the device's own key prove them.
pub fn learn_seats<G: Linked>(seats: &mut Seats, room: &Room<G>) {
    if let Some(identity) = room.identity.as_ref().filter(|_| seats.deeds().is_empty())
        && let Some(side) = room.secret.founders_side(identity.key())
    {
        seats.give(identity, side, identity.key());
    }
    for statement in room.statements.all() {
        seats.learn(&statement.report.deeds, &room.secret);
    }
}

impl<G: Linked> Duel<G> {
    /// None unless the game names the player's side.
    pub fn new(
        room: Room<G>,
        game: Link<G>,
        round: u32,
        next_game: fn(&Link<G>) -> Link<G>,
    ) -> Option<Self> {
        Some(Self {
            is_past: room.own_latest().is_some_and(|own| own.round() > round),
            room,
            seats: Seats::default(),
            round,
            side: game.seating.from?,
            game,
            next_game,
            wants_next: false,
            wants_to_catch_up: false,
            granted: None,
            refused: Vec::new(),
        })
    }

    fn holds_seat(&self) -> bool {
        self.room.key().is_some_and(|key| self.seats.holder(self.side) == Some(key))
    }

    fn has_held_seat(&self) -> bool {
        self.room.key().is_some_and(|key| self.seats.has_held(key))
    }

    /// What other devices say of this game as players of a side, whether or not they hold it.
    fn said_for(&self, side: Side) -> impl Iterator<Item = &Statement<G>> {
        self.room.statements.about(self.round).filter(move |it| {
            let seating = &it.link.seating;
            let is_this_game = seating.from == Some(side) && seating.game == self.game.seating.game;
            is_this_game && Some(it.key()) != self.room.key()
        })
    }

    fn friends_word(&self) -> Option<&Statement<G>> {
        let friend = self.seats.holder(self.side.other())?;
        self.said_for(self.side.other()).find(|it| it.key() == friend)
    }

    /// Someone who is looking at the free seat.
    fn visitor(&self, now: f64) -> Option<&Statement<G>> {
        let is_free = self.holds_seat() && self.seats.holder(self.side.other()).is_none();
        let is_here = |it: &&Statement<G>| self.room.presence(it.key(), now) == Some(self.round);
        self.said_for(self.side.other())
            .filter(|it| is_free && is_here(it))
            .min_by_key(|it| it.key())
    }

    /// Whether this is our game, with something new done by this side alone.
    fn has_move_of(&self, link: &Link<G>, side: Side) -> bool {
        link.relation(&self.game).is_news()
            && link.has_acts_of(side, &self.game)
            && !link.has_acts_of(side.other(), &self.game)
    }

    /// The free seat goes to the first who moves for it, or asks for a rematch of a finished game.
    fn give_free_seat(&mut self) {
        let free = self.side.other();
        if !self.holds_seat() || self.seats.holder(free).is_some() {
            return;
        }
        let has_acted = |it: &&Statement<G>| {
            let wants_rematch = it.report.rematch && it.link.relation(&self.game) == Relation::Same;
            self.has_move_of(&it.link, free) || wants_rematch
        };
        let first = self.said_for(free).find(has_acted).map(Statement::key);
        if let (Some(identity), Some(first)) = (&self.room.identity, first) {
            self.seats.give(identity, free, first);
        }
    }

    /// A player may hand over their own seat, and the friend's while the friend is away.
    fn request(&self, now: f64) -> Option<Request> {
        let is_here = |key| self.room.presence(key, now).is_some();
        let may_give = |side| {
            side == self.side || self.seats.holder(side).is_some_and(|holder| !is_here(holder))
        };
        let requests = self.room.statements.all().filter_map(|it| {
            let is_current = self.room.presence(it.key(), now) == Some(it.round());
            Some(Request { asker: it.key(), side: it.report.asks.filter(|_| is_current)? })
        });
        let is_open = |request: &Request| {
            let is_new = self.seats.side_of(request.asker).is_none();
            is_new && may_give(request.side) && !self.refused.contains(&request.asker)
        };
        let can_give = self.holds_seat() && self.seats.can_change() && !self.is_past;
        requests.filter(is_open).min_by_key(|request| request.asker).filter(|_| can_give)
    }

    /// Returns whether it was the player's own seat that went.
    fn hand_over(&mut self, now: f64) -> bool {
        let request = self.granted.take().filter(|&granted| self.request(now) == Some(granted));
        let (Some(identity), Some(request)) = (&self.room.identity, request) else { return false };
        self.seats.give(identity, request.side, request.asker);
        request.side == self.side
    }

    /// Where the device must go, if this side is not its own to play.
    fn departure(&self) -> Option<Effect<G>> {
        if let Some(side) = self.room.key().and_then(|key| self.seats.side_of(key)) {
            let own = self.room.own(self.round).filter(|own| own.link.seating.from == Some(side));
            let game = own.map_or_else(|| for_side(&self.game, side), |own| own.link.clone());
            return (side != self.side).then_some(Effect::Open(game, self.round));
        }
        // Whoever has moved for the free seat will have it once the other player is back.
        let is_taken = self.seats.holder(self.side).is_some()
            || self.said_for(self.side).any(|it| self.has_move_of(&it.link, self.side));
        let mut players = self.said_for(self.side).filter(|it| self.seats.has_held(it.key()));
        let has_diverged = players.any(|it| it.link.relation(&self.game) == Relation::Diverged);
        is_taken.then_some(Effect::Unseated { has_held: self.has_held_seat(), has_diverged })
    }

    /// The friend's game, if it is ours played on by both. Only the player can tell whether those
    /// moves of theirs were made on another device.
    fn ahead(&self) -> Option<&Link<G>> {
        let link = &self.friends_word()?.link;
        let is_news = link.relation(&self.game).is_news();
        (is_news && link.has_acts_of(self.side, &self.game)).then_some(link)
    }

    /// A later state of the game, or the same with the friend's name, for the table to take.
    fn news(&self, now: f64) -> Option<Link<G>> {
        let own = self.room.own(self.round).map(|own| &own.link);
        let own = own.filter(|own| own.seating.from == Some(self.side));
        let caught_up = self.ahead().filter(|_| self.wants_to_catch_up);
        if let Some(later) = own.filter(|own| own.relation(&self.game).is_news()).or(caught_up) {
            return Some(for_side(later, self.side));
        }
        let friend = self.side.other();
        let said = &self.friends_word().or_else(|| self.visitor(now))?.link;
        let is_new = self.friends_word().is_some()
            && said.relation(&self.game).is_news()
            && !said.has_acts_of(self.side, &self.game);
        let mut link = for_side(if is_new { said } else { &self.game }, friend);
        let (known, said) = (self.game.seating.name(friend), said.seating.name(friend));
        let has_played = self.game.has_acts_of(friend, &self.game.unplayed());
        let name = if has_played { lasting_name(known, said) } else { said.to_owned() };
        let is_renamed = !name.is_empty() && name != known;
        link.seating.names[friend as usize] = name;
        (is_new || is_renamed).then_some(link)
    }

    /// Whether the friend has asked for the next game with this very ending, or gone on to it.
    fn is_offered_rematch(&self) -> bool {
        let friend = self.seats.holder(self.side.other());
        let latest = friend.and_then(|friend| self.room.statements.latest_by(friend));
        let has_asked = self.friends_word().is_some_and(|word| {
            word.report.rematch && word.link.relation(&self.game) == Relation::Same
        });
        self.game.is_over() && (has_asked || latest.is_some_and(|it| it.round() > self.round))
    }

    fn next(&self) -> Option<Effect<G>> {
        let begun = self.room.own_latest().filter(|own| own.round() > self.round);
        match begun {
            _ if !self.wants_next => None,
            Some(own) => Some(Effect::Open(for_side(&own.link, self.side), own.round())),
            None if self.holds_seat() && self.is_offered_rematch() => {
                Some(Effect::Open((self.next_game)(&self.game), self.round + 1))
            }
            None => None,
        }
    }

    fn speak(&mut self, now: f64) {
        let known = self.friends_word().map_or_else(|| self.game.unplayed(), |it| it.link.clone());
        let has_moved = self.game.has_acts_of(self.side, &known);
        let report = Report {
            round: self.round,
            lasting: self.has_held_seat() || has_moved || self.wants_next,
            deeds: self.seats.deeds().to_vec(),
            rematch: self.wants_next,
            ..Report::default()
        };
        self.room.tell(&self.game, report, now);
    }

    fn is_kept(&self) -> bool {
        let is_current = |own: &Statement<G>| own.link.relation(&self.game) == Relation::Same;
        self.room.is_kept() && self.room.own(self.round).is_some_and(is_current)
    }
}

impl<G: Linked> Party<G> for Duel<G> {
    type View = DuelView;

    fn room(&self) -> &Room<G> {
        &self.room
    }

    fn room_mut(&mut self) -> &mut Room<G> {
        &mut self.room
    }

    fn set_game(&mut self, game: Link<G>, _: bool) {
        self.side = game.seating.from.unwrap_or(self.side);
        self.game = game;
    }

    fn wish(&mut self, wish: Wish) {
        match wish {
            Wish::Next => self.wants_next = self.game.is_over(),
            Wish::CatchUp => self.wants_to_catch_up = true,
            Wish::Answer { asker, allows: false } => self.refused.push(asker),
            Wish::Answer { asker, allows: true } => {
                let side = self.room.statements.latest_by(asker).and_then(|it| it.report.asks);
                self.granted = side.map(|side| Request { asker, side });
            }
            Wish::Seat(_) | Wish::Name(_) => {}
        }
    }

    fn think(&mut self, now: f64) -> Vec<Effect<G>> {
        learn_seats(&mut self.seats, &self.room);
        if self.is_past {
            return self.next().into_iter().collect();
        }
        if self.hand_over(now) {
            // Its last word holds the deed.
            self.speak(now);
        }
        if let Some(departure) = self.departure() {
            return vec![departure];
        }
        self.give_free_seat();
        let has_asked = self.room.own(self.round).is_some_and(|own| own.report.rematch);
        self.wants_next |= has_asked && self.game.is_over();
        self.speak(now);

        let mut effects = Vec::new();
        let has_it = |word: &Statement<G>| word.link.relation(&self.game).continues();
        if self.is_kept() || self.friends_word().is_some_and(has_it) {
            effects.push(Effect::Delivered);
        }
        effects.extend(self.news(now).map(Effect::Take).or_else(|| self.next()));
        self.wants_to_catch_up = false;
        effects
    }

    fn view(&self, now: f64) -> DuelView {
        let friend = match self.seats.holder(self.side.other()) {
            Some(friend) if self.room.presence(friend, now).is_some() => Friend::Here,
            Some(_) => Friend::Away,
            None if self.visitor(now).is_some() => Friend::Here,
            None if self.holds_seat() => Friend::Awaited,
            None => Friend::Unknown,
        };
        let rematch = match self.wants_next {
            _ if self.is_past => Rematch::Begun,
            true => Rematch::Asked,
            false if self.is_offered_rematch() => Rematch::Offered,
            false => Rematch::Unasked,
        };
        let relation = self.friends_word().map(|word| word.link.relation(&self.game));
        DuelView {
            friend,
            rematch,
            request: self.request(now),
            can_catch_up: self.ahead().is_some(),
            has_diverged: matches!(relation, Some(Relation::Diverged | Relation::AnotherGame)),
            is_kept: self.is_kept(),
        }
    }

    fn name_of(&self, key: Key) -> Option<String> {
        let friend = self.side.other();
        let is_friend = self.seats.holder(friend).is_none_or(|holder| holder == key);
        is_friend.then(|| self.game.seating.name(friend).to_owned())
    }
}
