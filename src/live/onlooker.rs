//! Someone who watches a game for two. With the invitation they can ask for a seat.

use super::duel::{for_side, learn_seats};
use super::identity::Key;
use super::message::Report;
use super::party::{Effect, Party, Wish};
use super::room::Room;
use super::seats::Seats;
use super::statements::Statement;
use crate::link::{Link, Linked};
use crate::rules::Side;

#[derive(Clone, Debug, PartialEq)]
pub struct OnlookerView<G: Linked> {
    /// The latest that the players have said.
    pub game: Link<G>,
    pub round: u32,
    /// Whether that is their word, and not only the link that was opened.
    pub has_heard: bool,
    pub players_here: usize,
    /// The device's own key, if it has the invitation.
    pub key: Option<Key>,
    pub asks: Option<Side>,
}

pub struct Onlooker<G: Linked> {
    room: Room<G>,
    seats: Seats,
    game: Link<G>,
    round: u32,
    has_heard: bool,
    asks: Option<Side>,
}

impl<G: Linked> Onlooker<G> {
    pub fn new(room: Room<G>, game: Link<G>) -> Self {
        let room = room.forgetful();
        Self { room, seats: Seats::default(), game, round: 0, has_heard: false, asks: None }
    }

    fn has_played(&self, side: Side, round: u32) -> bool {
        let word = self.seats.holder(side).and_then(|key| self.room.statements.by(key, round));
        word.is_some_and(|word| word.report.asks.is_none())
    }

    /// That of a seat's holder. One who has just handed theirs over is heard until their successor is.
    fn is_players_word(&self, statement: &Statement<G>) -> bool {
        let (key, round) = (statement.key(), statement.round());
        let is_handover = self.seats.has_held(key)
            && statement.report.deeds == self.seats.deeds()
            && !Side::BOTH.into_iter().all(|side| self.has_played(side, round));
        (self.seats.side_of(key).is_some() || is_handover) && statement.link.seating.from.is_some()
    }

    fn follow(&mut self) {
        let words: Vec<&Statement<G>> =
            self.room.statements.all().filter(|it| self.is_players_word(it)).collect();
        let Some(round) = words.iter().map(|it| it.round()).max() else { return };
        let links = || words.iter().filter(|it| it.round() == round).map(|it| &it.link);
        let later = |a, b| if Link::relation(b, a).is_news() { b } else { a };
        let Some(mut game) = links().reduce(later).cloned() else { return };
        for link in links() {
            let side = link.seating.from.unwrap_or(Side::South);
            link.seating.name(side).clone_into(&mut game.seating.names[side as usize]);
        }
        self.game = game;
        self.round = round;
        self.has_heard = true;
    }
}

impl<G: Linked> Party<G> for Onlooker<G> {
    type View = OnlookerView<G>;

    fn room(&self) -> &Room<G> {
        &self.room
    }

    fn room_mut(&mut self) -> &mut Room<G> {
        &mut self.room
    }

    fn set_game(&mut self, _: Link<G>, _: bool) {}

    fn wish(&mut self, wish: Wish) {
        if let Wish::Seat(side) = wish {
            self.asks = side.filter(|_| self.room.identity.is_some());
        }
    }

    fn think(&mut self, now: f64) -> Vec<Effect<G>> {
        learn_seats(&mut self.seats, &self.room);
        self.follow();
        let held = self.room.key().and_then(|key| self.seats.side_of(key));
        let free = self.asks.filter(|&side| self.has_heard && self.seats.holder(side).is_none());
        if let Some(side) = held.or(free) {
            // Without the deed, the table might first hear an older word, and give the seat up.
            let memory = Effect::Remember(self.room.statements.memory());
            return vec![memory, Effect::Open(for_side(&self.game, side), self.round)];
        }
        // A request that is taken back must be unsaid.
        let has_asked = self.room.own(self.round).is_some_and(|own| own.report.asks.is_some());
        if self.asks.is_none() && !has_asked {
            self.room.fall_silent();
            return Vec::new();
        }
        // This takes the place of whatever it said as a player, so it holds the game and the deeds.
        let report = Report {
            round: self.round,
            lasting: self.room.key().is_some_and(|key| self.seats.has_held(key)),
            deeds: self.seats.deeds().to_vec(),
            asks: self.asks,
            ..Report::default()
        };
        self.room.tell(&self.game, report, now);
        Vec::new()
    }

    fn view(&self, now: f64) -> OnlookerView<G> {
        let holders = Side::BOTH.into_iter().filter_map(|side| self.seats.holder(side));
        OnlookerView {
            game: self.game.clone(),
            round: self.round,
            has_heard: self.has_heard,
            players_here: holders.filter(|&key| self.room.presence(key, now).is_some()).count(),
            key: self.room.key(),
            asks: self.asks,
        }
    }

    fn name_of(&self, key: Key) -> Option<String> {
        Some(self.game.seating.name(self.seats.side_of(key)?).to_owned())
    }
}
