//! Runs a [`Party`] on the page: it brings it the relay's messages and the time, and carries out
//! what it asks for.

use super::wire::{Wire, update};
use crate::browser::events::Timer;
use crate::browser::{fresh_bytes, steady_time};
use crate::link::Link;
use crate::live::{self, Event, Party, Reaction, Room, Secret, Wish};
use crate::rules::Side;
use crate::session::store::{Ticket, room_note};
use crate::ui::context::Device;
use crate::ui::table::{Opened, Playable, RoomKey};
use leptos::prelude::*;
use std::rc::Rc;

/// Takes a game into the room that its address asks for. Without an invitation it stays out.
pub fn enter<G: Playable>(opened: Opened<G>, room: RoomKey) -> Opened<G> {
    match room {
        RoomKey::New => {
            let seed = expect_context::<Device>().with(|store| store.seed(fresh_bytes()));
            let side = opened.own_side().unwrap_or(Side::South);
            opened.in_room(Ticket { secret: Secret::found(&seed, side, fresh_bytes()), round: 0 })
        }
        RoomKey::Join(ticket) if Secret::read(&ticket.secret).is_invitation() => {
            opened.in_room(ticket)
        }
        RoomKey::Join(_) | RoomKey::Watch(_) => opened,
    }
}

/// A room as this device remembers it.
pub fn recall_room<G: Playable>(ticket: &Ticket, game: &'static str) -> Room<G> {
    expect_context::<Device>().with(|store| {
        let memory = store.note(&room_note(&ticket.secret)).unwrap_or_default();
        Room::new(&ticket.secret, &store.seed(fresh_bytes()), game, &memory)
    })
}

/// The key of a link that lets someone look on, and no more.
pub fn for_watching(ticket: &Ticket) -> RoomKey {
    RoomKey::Watch(Ticket { secret: Secret::read(&ticket.secret).view, round: ticket.round })
}

/// What a page brings to a room, and does about it.
pub trait Page<G: Playable> {
    /// The game on its table, and whether that has had help. An onlooker has none.
    fn game(&self) -> Option<(Link<G>, bool)> {
        None
    }

    fn act(&self, effect: live::Effect<G>);
}

/// What is the same at any table in a room.
#[derive(Clone, Copy)]
pub struct Outlet {
    pub wire: Wire,
    /// The latest reaction, with the name of whoever made it if that was someone else.
    pub reaction: RwSignal<Option<(Option<String>, Reaction)>>,
}

struct State<G: Playable, P> {
    party: P,
    secret: String,
    page: Option<Rc<dyn Page<G>>>,
    /// What the party was last told of the table.
    told: Option<(Link<G>, bool)>,
    ticker: Option<Timer>,
}

pub struct Connection<G: Playable, P: Party<G> + 'static> {
    state: StoredValue<State<G, P>, LocalStorage>,
    device: Device,
    pub outlet: Outlet,
    pub view: RwSignal<P::View>,
}

impl<G: Playable, P: Party<G>> Clone for Connection<G, P> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<G: Playable, P: Party<G>> Copy for Connection<G, P> {}

impl<G: Playable, P: Party<G>> Connection<G, P> {
    /// It does nothing until it is [started](Self::start).
    pub fn new(mut party: P, ticket: &Ticket) -> Self {
        // The page is first drawn from what the device remembers.
        party.think(steady_time());
        let wire = Wire::new(party.room().secret.clone(), party.room().will());
        let view = RwSignal::new(party.view(steady_time()));
        let state =
            State { party, secret: ticket.secret.clone(), page: None, told: None, ticker: None };
        Self {
            state: StoredValue::new_local(state),
            device: expect_context(),
            outlet: Outlet { wire, reaction: RwSignal::new(None) },
            view,
        }
    }

    pub fn start(self, page: Rc<dyn Page<G>>) {
        self.state.write_value().page = Some(page.clone());
        self.outlet
            .wire
            .open(Rc::new(move |signal| self.hear(signal.map_or(Event::Tick, Event::Signal))));
        Effect::new(move || {
            page.game();
            untrack(|| self.hear(Event::Tick));
        });
        // What others said last is saved only now and then.
        on_cleanup(move || {
            let memory =
                self.state.try_update_value(|state| state.party.room_mut().memory(f64::MAX));
            if let Some(memory) = memory.flatten() {
                self.remember(&memory);
            }
        });
    }

    pub fn wish(self, wish: Wish) {
        self.hear(Event::Wish(wish));
    }

    pub fn react(self, reaction: Reaction) {
        self.hear(Event::React(reaction));
        self.outlet.reaction.set(Some((None, reaction)));
    }

    /// The party always knows the table as it is before it hears anything else.
    fn hear(self, event: Event<G>) {
        let Some(page) = self.state.try_with_value(|state| state.page.clone()).flatten() else {
            return;
        };
        let game = untrack(|| page.game());
        if let Some((link, is_helped)) =
            game.clone().filter(|_| self.state.read_value().told != game)
        {
            self.state.write_value().told = game;
            self.run(Event::Game(link, is_helped), &*page);
        }
        self.run(event, &*page);
    }

    fn run(self, event: Event<G>, page: &dyn Page<G>) {
        if !self.outlet.wire.is_open() {
            return;
        }
        let time = steady_time();
        let effects = self.state.write_value().party.hear(event, time);
        let view = self.state.read_value().party.view(time);
        update(self.view, view);
        let due = self.state.read_value().party.room().next_tick();
        let tick =
            |due: f64| Timer::new((due - time).ceil() as u32, move || self.hear(Event::Tick));
        self.state.write_value().ticker = due.map(tick);
        for effect in effects {
            match effect {
                live::Effect::Publish(post) => self.outlet.wire.publish(post),
                live::Effect::Remember(memory) => self.remember(&memory),
                live::Effect::Reacted(name, reaction) => {
                    self.outlet.reaction.set(Some((Some(name), reaction)))
                }
                effect => untrack(|| page.act(effect)),
            }
        }
    }

    fn remember(self, memory: &str) {
        let note = room_note(&self.state.read_value().secret);
        self.device.with(|store| store.set_note(&note, memory));
    }
}
