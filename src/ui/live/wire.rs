//! One connection to the relay, made again whenever it fails.

use crate::browser::events::{Listener, Timer};
use crate::browser::relay::{Address, Heard, Socket};
use crate::browser::{Entropy, fresh_id};
use crate::live::mqtt::{self, Incoming, Login, MAX_PACKET, Post, Reader, Refusal};
use crate::live::{Secret, Signal};
use crate::random::Random;
use crate::words::t;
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
enum Line {
    Connecting,
    /// It has failed, and is being tried again.
    Down,
    Up,
}

/// It hears nothing when only time has passed.
type Ear = Rc<dyn Fn(Option<Signal>)>;

struct State {
    secret: Secret,
    will: Option<Post>,
    ear: Option<Ear>,
    socket: Option<Socket>,
    reader: Reader,
    /// The largest packet that the broker takes.
    largest: u32,
    /// Whether the relay has said anything since it was last pinged.
    has_answered: bool,
    pause: u32,
    /// Pings while there is a socket, and retries while there is none.
    watchdog: Option<Timer>,
}

#[derive(Clone, Copy)]
pub struct Wire {
    state: StoredValue<State, LocalStorage>,
    line: RwSignal<Line>,
    refusal: RwSignal<Option<Refusal>>,
}

/// Sets a signal, and wakes nothing if it is unchanged.
pub fn update<T: PartialEq + Send + Sync + 'static>(signal: RwSignal<T>, new: T) {
    if *signal.read_untracked() != new {
        signal.set(new);
    }
}

fn why_refused(refusal: Refusal) -> String {
    match refusal {
        Refusal::Password => t!("live-refused.password"),
        Refusal::Forbidden => t!("live-refused.forbidden"),
        Refusal::Full => t!("live-refused.full"),
        Refusal::TooLong => t!("live-refused.too-long"),
        Refusal::Other(code) => t!("live-refused", code = code.to_string()),
    }
}

impl Wire {
    /// It does nothing until it is [opened](Self::open).
    pub fn new(secret: Secret, will: Option<Post>) -> Self {
        let state = State {
            secret,
            will,
            ear: None,
            socket: None,
            reader: Reader::default(),
            largest: MAX_PACKET,
            has_answered: false,
            pause: FIRST_PAUSE,
            watchdog: None,
        };
        Self {
            state: StoredValue::new_local(state),
            line: RwSignal::new(Line::Connecting),
            refusal: RwSignal::new(None),
        }
    }

    pub fn open(self, ear: Ear) {
        self.state.write_value().ear = Some(ear);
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
        self.connect();
    }

    /// Leaves the room for good.
    pub fn close(self) {
        let state = &mut *self.state.write_value();
        state.ear = None;
        state.socket = None;
        state.watchdog = None;
    }

    pub fn is_open(self) -> bool {
        self.state.try_with_value(|state| state.ear.is_some()).unwrap_or(false)
    }

    pub fn is_up(self) -> bool {
        self.line.get() == Line::Up
    }

    /// What is wrong with the line, if anything.
    pub fn trouble(self) -> Option<String> {
        self.refusal.get().map(why_refused).or_else(|| match self.line.get() {
            Line::Connecting => Some(t!("live-connecting")),
            Line::Down => Some(t!("live-down")),
            Line::Up => None,
        })
    }

    pub fn publish(self, post: Post) {
        let largest = self.state.read_value().largest as usize;
        match mqtt::publish(post) {
            Some(packet) if packet.len() > largest => update(self.refusal, Some(Refusal::TooLong)),
            packet => self.send(packet),
        }
    }

    fn tell(self, signal: Option<Signal>) {
        if let Some(ear) = self.state.with_value(|state| state.ear.clone()) {
            ear(signal);
        }
    }

    fn connect(self) {
        let state = &mut *self.state.write_value();
        if state.ear.is_some() {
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
            state.socket = None;
            state.watchdog = Some(Timer::new(pause, move || self.connect()));
        });
        update(self.line, Line::Down);
        self.tell(Some(Signal::Left));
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
            self.tell(None);
        };
        if self.line.get_untracked() == Line::Up {
            self.state.update_value(|state| {
                state.has_answered = false;
                state.watchdog = Some(Timer::new(patience, check));
            });
            self.send(Some(mqtt::ping()));
        }
    }

    /// Unless the relay's address names a user, that is the room. So a broker can keep each client
    /// to its own.
    fn greeting(self) -> Option<Vec<u8>> {
        let (address, state) = (Address::read()?, self.state.read_value());
        let user = if address.user.is_empty() { &state.secret.id } else { &address.user };
        let client = fresh_id() + &fresh_id();
        mqtt::connect(
            &Login { client: &client, user, password: &address.password },
            state.will.clone(),
        )
    }

    fn hear(self, heard: Heard) {
        match heard {
            Heard::Opened => self.send(self.greeting()),
            Heard::Bytes(bytes) => {
                self.state.write_value().has_answered = true;
                let packets = self.state.write_value().reader.read(&bytes);
                for packet in packets.unwrap_or_else(|| vec![Incoming::Ended(None)]) {
                    if self.is_open() {
                        self.take(packet);
                    }
                }
            }
            Heard::Closed => {
                update(self.refusal, None);
                self.fail();
            }
        }
    }

    fn take(self, packet: Incoming) {
        match packet {
            Incoming::Connected(largest) => {
                self.state.write_value().largest = largest;
                self.send(mqtt::subscribe(&self.state.read_value().secret.filter()));
            }
            Incoming::Subscribed => {
                update(self.refusal, None);
                update(self.line, Line::Up);
                self.ping(PATIENCE);
                self.tell(Some(Signal::Arrived));
            }
            Incoming::Posted(post) => self.tell(Some(Signal::Posted(post))),
            Incoming::Answered(receipt, refusal) => {
                // The first is for the hello, whose success says nothing of a statement's.
                if refusal.is_some() || receipt > 1 {
                    update(self.refusal, refusal);
                }
                self.tell(Some(Signal::Answered { receipt, is_taken: refusal.is_none() }));
            }
            Incoming::Ended(refusal) => {
                update(self.refusal, refusal);
                self.fail();
            }
            Incoming::Pong => {}
        }
    }
}
