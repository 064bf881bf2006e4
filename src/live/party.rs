//! What every machine in a room hears, and what it can ask for.

use super::identity::Key;
use super::message::Reaction;
use super::mqtt::Post;
use super::room::{Room, Signal};
use crate::link::{Link, Linked};
use crate::rules::Side;

/// What the person at the device asks for.
#[derive(Clone, Debug)]
pub enum Wish {
    /// A rematch, or the next race.
    Next,
    /// An onlooker asks for a seat, or takes that back.
    Seat(Option<Side>),
    /// A player answers such a request.
    Answer { asker: Key, allows: bool },
    /// The moves of one's own side that only the friend has are really one's own.
    CatchUp,
    /// In a race.
    Name(String),
}

#[derive(Clone, Debug)]
pub enum Event<G: Linked> {
    Signal(Signal),
    /// Time has passed.
    Tick,
    /// The game on the table, and whether it has had help.
    Game(Link<G>, bool),
    Wish(Wish),
    React(Reaction),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Effect<G: Linked> {
    Publish(Post),
    /// For the next [`Room::new`].
    Remember(String),
    /// The table should take this state of its game.
    Take(Link<G>),
    /// The friend has the game as it stands, or the broker keeps it for them.
    Delivered,
    /// The device should go on to this game of the room, in this round.
    Open(Link<G>, u32),
    /// Another device has the seat. This one may once have held it, or have moved for it in vain.
    Unseated {
        has_held: bool,
        has_diverged: bool,
    },
    /// Someone has reacted, under this name.
    Reacted(String, Reaction),
}

/// One device's part in a room.
pub trait Party<G: Linked> {
    /// All that its page shows of the room.
    type View: Clone + PartialEq + Send + Sync + 'static;

    fn room(&self) -> &Room<G>;
    fn room_mut(&mut self) -> &mut Room<G>;
    fn view(&self, now: f64) -> Self::View;
    fn set_game(&mut self, game: Link<G>, is_helped: bool);
    fn wish(&mut self, wish: Wish);
    /// Draws its conclusions from all that the room has heard, and tells the room what to say.
    fn think(&mut self, now: f64) -> Vec<Effect<G>>;
    /// The name of someone whose reactions are shown. It may be empty.
    fn name_of(&self, key: Key) -> Option<String>;

    fn hear(&mut self, event: Event<G>, now: f64) -> Vec<Effect<G>> {
        let mut reaction = None;
        match event {
            Event::Signal(signal) => reaction = self.room_mut().hear(signal, now),
            Event::Tick => {}
            Event::Game(game, is_helped) => self.set_game(game, is_helped),
            Event::Wish(wish) => self.wish(wish),
            Event::React(reaction) => self.room_mut().react(reaction),
        }
        let conclusions = self.think(now);
        let reacted = |(key, reaction)| Some(Effect::Reacted(self.name_of(key)?, reaction));
        let mut effects: Vec<_> = reaction.and_then(reacted).into_iter().collect();
        // Whatever takes this machine's place must know all that it knew.
        let is_leaving =
            conclusions.iter().any(|it| matches!(it, Effect::Open(..) | Effect::Unseated { .. }));
        let due_by = if is_leaving { f64::MAX } else { now };
        effects.extend(self.room_mut().memory(due_by).map(Effect::Remember));
        effects.extend(self.room_mut().posts(now).into_iter().map(Effect::Publish));
        // These come last, since some of them end the visit.
        effects.extend(conclusions);
        effects
    }
}
