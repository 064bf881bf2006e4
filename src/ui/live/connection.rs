//! Keeps a [`Room`] connected to the relay for as long as its page lasts.

use crate::browser::events::{Listener, Timer};
use crate::browser::relay::{Heard, Socket};
use crate::browser::{Entropy, fresh_id, now};
use crate::live::mqtt::{self, Incoming, Reader};
use crate::live::{Event, Keys, Member, Place, Reaction, Report, Room, SEATS, Wish};
use crate::random::Random;
use crate::ui::context::Device;
use leptos::prelude::*;
use std::rc::Rc;

/// Milliseconds between two pings. A connection that is silent for that long is dead.
const PATIENCE: u32 = 8000;
/// The same for a page that has just woken up, whose connection may not have.
const BRIEF_PATIENCE: u32 = 2500;
/// Milliseconds before the first retry. Each failure doubles them, up to the last.
const FIRST_PAUSE: u32 = 500;
const LONGEST_PAUSE: u32 = 15_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Line {
    Connecting,
    /// It has failed, and is being tried again.
    Down,
    Up,
}

/// What a game does in a room.
pub trait Player {
    fn hear(&self, event: Event);
    /// Its game as it stands, and whether everyone has the ending. A watcher has none.
    fn report(&self) -> Option<(Report, bool)>;
}

struct State {
    room: Room,
    player: Option<Rc<dyn Player>>,
    socket: Option<Socket>,
    reader: Reader,
    /// Whether the relay has said anything since it was last pinged.
    has_answered: bool,
    pause: u32,
    /// Pings while there is a socket, and retries while there is none.
    watchdog: Option<Timer>,
    poller: Option<Timer>,
}

#[derive(Clone, Copy)]
pub struct Connection {
    state: StoredValue<State, LocalStorage>,
    device: Device,
    secret: StoredValue<String>,
    pub line: RwSignal<Line>,
    pub present: RwSignal<[bool; SEATS]>,
    pub place: RwSignal<Place>,
    /// The latest reaction, with its seat if it is not our own.
    pub reaction: RwSignal<Option<(Option<usize>, Reaction)>>,
}

fn update<T: PartialEq + Send + Sync + 'static>(signal: RwSignal<T>, new: T) -> bool {
    let is_new = *signal.read_untracked() != new;
    if is_new {
        signal.set(new);
    }
    is_new
}

impl Connection {
    /// It does nothing until it is [started](Self::start).
    pub fn new(secret: &str, claim: String, wish: Wish) -> Self {
        let device: Device = expect_context();
        let place = device.with(|store| Place::load(store, secret));
        let state = State {
            room: Room::new(Keys::of(secret), place.clone(), claim, wish),
            player: None,
            socket: None,
            reader: Reader::default(),
            has_answered: false,
            pause: FIRST_PAUSE,
            watchdog: None,
            poller: None,
        };
        Self {
            state: StoredValue::new_local(state),
            device,
            secret: StoredValue::new(secret.to_owned()),
            line: RwSignal::new(Line::Connecting),
            present: RwSignal::new([false; SEATS]),
            place: RwSignal::new(place),
            reaction: RwSignal::new(None),
        }
    }

    pub fn start(self, player: Rc<dyn Player>) {
        self.state.write_value().player = Some(player.clone());
        let wake =
            move |_: web_sys::Event| match self.state.with_value(|state| state.socket.is_some()) {
                _ if document().hidden() => {}
                true => self.ping(BRIEF_PATIENCE),
                false => self.connect(),
            };
        StoredValue::new_local([
            Listener::new(&window(), "online", wake),
            Listener::new(&document(), "visibilitychange", wake),
            Listener::new(&window(), "offline", move |_: web_sys::Event| self.fail()),
        ]);
        Effect::new(move || {
            // This subscribes to all that the report is made from.
            player.report();
            untrack(|| self.flush());
        });
        self.connect();
    }

    /// Leaves the room for good.
    pub fn stop(self) {
        let state = &mut *self.state.write_value();
        (state.player, state.socket, state.watchdog, state.poller) = (None, None, None, None);
    }

    pub fn keys(self) -> Keys {
        self.state.read_value().room.keys.clone()
    }

    pub fn keep(self, seat: usize, member: Member) {
        self.change_room(|room| room.keep(seat, member));
    }

    /// Has the seat that is asked for next be shared with whoever holds it.
    pub fn take_over(self) {
        self.change_room(|room| room.place.takes_over = true);
    }

    pub fn react(self, reaction: Reaction) {
        self.change_room(|room| room.react(reaction));
        self.reaction.set(Some((None, reaction)));
        self.flush();
    }

    fn change_room<T>(self, change: impl FnOnce(&mut Room) -> T) -> T {
        let room = &mut self.state.write_value().room;
        let result = change(room);
        if update(self.place, room.place.clone()) {
            self.device.with(|store| room.place.save(store, &self.secret.read_value()));
        }
        result
    }

    fn connect(self) {
        let state = &mut *self.state.write_value();
        if state.player.is_some() {
            state.socket = Socket::open(Rc::new(move |heard| self.hear(heard)));
            state.reader = Reader::default();
            state.watchdog = Some(Timer::new(PATIENCE, move || self.fail()));
        }
    }

    fn fail(self) {
        self.state.update_value(|state| {
            // The luck keeps everyone from coming back to a restarted broker at once.
            let pause = state.pause / 2 + Entropy.below(state.pause as usize / 2) as u32;
            state.pause = LONGEST_PAUSE.min(state.pause * 2);
            (state.socket, state.watchdog) =
                (None, Some(Timer::new(pause, move || self.connect())));
            state.room.leave();
        });
        update(self.line, Line::Down);
        self.flush();
    }

    fn send(self, packet: Option<Vec<u8>>) {
        if let (Some(socket), Some(bytes)) = (&self.state.read_value().socket, packet) {
            socket.send(&bytes);
        }
    }

    /// Pings an open connection, and gives it up unless it answers in time.
    fn ping(self, patience: u32) {
        let check = move || {
            if !self.state.with_value(|state| state.has_answered) {
                return self.fail();
            }
            self.state.write_value().pause = FIRST_PAUSE;
            self.ping(PATIENCE);
            self.flush();
        };
        if self.line.get_untracked() == Line::Up {
            self.state.update_value(|state| {
                (state.has_answered, state.watchdog) = (false, Some(Timer::new(patience, check)));
            });
            self.send(Some(mqtt::ping()));
        }
    }

    fn hear(self, heard: Heard) {
        match heard {
            Heard::Opened => {
                let greeting = |room: &mut Room| {
                    mqtt::connect(&(fresh_id() + &fresh_id()), &room.keys.id, room.will())
                };
                self.send(self.change_room(greeting));
            }
            Heard::Bytes(bytes) => {
                self.state.write_value().has_answered = true;
                let Some(packets) = self.state.write_value().reader.read(&bytes) else {
                    return self.fail();
                };
                packets.into_iter().for_each(|packet| self.take(packet));
                self.flush();
            }
            Heard::Closed => self.fail(),
        }
    }

    fn take(self, packet: Incoming) {
        match packet {
            Incoming::Connected => self.send(mqtt::subscribe(&self.keys().filter())),
            Incoming::Subscribed => self.change_room(Room::arrive),
            Incoming::Posted(post) => {
                for event in self.change_room(|room| room.receive(&post, now())) {
                    match (event, self.state.with_value(|state| state.player.clone())) {
                        (Event::Reacted(seat, reaction), _) => {
                            self.reaction.set(Some((Some(seat), reaction)))
                        }
                        (event, Some(player)) => player.hear(event),
                        (_, None) => {}
                    }
                }
            }
            Incoming::Pong => {}
        }
    }

    /// Publishes whatever is due, and brings the signals up to date.
    fn flush(self) {
        let Some(player) = self.state.with_value(|state| state.player.clone()) else { return };
        let (report, time) = (player.report(), now());
        let (posts, next, is_in, present) = self.change_room(|room| {
            if let Some((report, is_settled)) = report {
                room.tell(report, is_settled);
            }
            let present = std::array::from_fn(|seat| room.is_present(seat, time));
            (room.poll(time), room.next_poll(), room.is_in(), present)
        });
        posts.into_iter().for_each(|post| self.send(mqtt::publish(post)));
        let poller = next.map(|due| Timer::new((due - time).ceil() as u32, move || self.flush()));
        self.state.write_value().poller = poller;
        update(self.present, present);
        if is_in && update(self.line, Line::Up) {
            self.ping(PATIENCE);
        }
    }
}
