//! A broker and the networks round it, as unkind as they are told to be.

use crate::live::Signal;
use crate::live::mqtt::Post;
use crate::random::{Random, Seeded};
use std::collections::BTreeMap;

/// Milliseconds from one step of the simulation to the next.
const STEP: f64 = 50.0;

pub trait Device {
    /// Hears a signal, or with none the time. Returns what it publishes.
    fn hear(&mut self, signal: Option<Signal>, now: f64) -> Vec<Post>;
    fn will(&self) -> Option<Post>;
    fn next_tick(&self) -> Option<f64>;
    /// Whether it has gone to another page since this was last asked, and so must connect afresh.
    fn take_new_page(&mut self) -> bool;
}

#[derive(Clone, Copy, Default)]
pub struct Weather {
    /// The longest delay, in milliseconds. Messages overtake each other within it.
    pub lag: usize,
    /// Of a hundred messages, how many are lost, and how many come twice.
    pub lost: usize,
    pub repeated: usize,
    /// Retained messages come this long after any other.
    pub retained_lag: f64,
    /// The broker retains nothing, and says so.
    pub is_full: bool,
}

pub const STORM: Weather =
    Weather { lag: 900, lost: 15, repeated: 15, retained_lag: 1500.0, is_full: false };

pub struct Network<D> {
    pub devices: Vec<D>,
    pub weather: Weather,
    pub random: Seeded,
    pub now: f64,
    pub retained: BTreeMap<String, Vec<u8>>,
    /// Each connected device, with its last will.
    online: BTreeMap<usize, Option<Post>>,
    in_flight: Vec<(f64, usize, Signal)>,
}

impl<D: Device> Network<D> {
    pub fn new(seed: u64, weather: Weather) -> Self {
        Self {
            devices: Vec::new(),
            weather,
            random: Seeded(seed),
            now: 0.0,
            retained: BTreeMap::new(),
            online: BTreeMap::new(),
            in_flight: Vec::new(),
        }
    }

    /// Connects a new device, and returns its number.
    pub fn join(&mut self, device: D) -> usize {
        self.devices.push(device);
        self.connect(self.devices.len() - 1);
        self.devices.len() - 1
    }

    pub fn is_online(&self, device: usize) -> bool {
        self.online.contains_key(&device)
    }

    pub fn connect(&mut self, device: usize) {
        self.disconnect(device);
        self.online.insert(device, self.devices[device].will());
        for (topic, payload) in self.retained.clone() {
            let post = Post { topic, payload, is_retained: true, receipt: None };
            self.send(device, Signal::Posted(post), self.weather.retained_lag);
        }
        self.tell(device, Some(Signal::Arrived));
    }

    pub fn disconnect(&mut self, device: usize) {
        let Some(will) = self.online.remove(&device) else { return };
        self.in_flight.retain(|&(_, to, _)| to != device);
        self.devices[device].hear(Some(Signal::Left), self.now);
        will.into_iter().for_each(|will| self.publish(None, will));
    }

    /// The broker starts afresh, and whoever was connected comes back.
    pub fn forget(&mut self) {
        self.retained.clear();
        for device in self.online.keys().copied().collect::<Vec<_>>() {
            self.connect(device);
        }
    }

    fn happens(&mut self, percent: usize) -> bool {
        self.random.below(100) < percent
    }

    fn send(&mut self, to: usize, signal: Signal, wait: f64) {
        let copies = 1 + usize::from(self.happens(self.weather.repeated));
        for _ in 0..copies {
            let time = self.now + wait + self.random.below(self.weather.lag + 1) as f64;
            if !self.happens(self.weather.lost) {
                self.in_flight.push((time, to, signal.clone()));
            }
        }
    }

    pub fn publish(&mut self, from: Option<usize>, post: Post) {
        if self.happens(self.weather.lost) {
            return;
        }
        let is_taken = !(post.is_retained && self.weather.is_full);
        if let Some((from, receipt)) = from.zip(post.receipt) {
            self.send(from, Signal::Answered { receipt, is_taken }, 0.0);
        }
        if is_taken && post.is_retained {
            self.retained.insert(post.topic.clone(), post.payload.clone());
        }
        let passed_on = Signal::Posted(Post { is_retained: false, receipt: None, ..post });
        for to in self.online.keys().copied().filter(|_| is_taken).collect::<Vec<_>>() {
            self.send(to, passed_on.clone(), 0.0);
        }
    }

    fn tell(&mut self, device: usize, signal: Option<Signal>) {
        for post in self.devices[device].hear(signal, self.now) {
            self.publish(Some(device), post);
        }
        if self.devices[device].take_new_page() && self.is_online(device) {
            self.connect(device);
        }
    }

    /// Someone does something at a device.
    pub fn act(&mut self, device: usize, deed: impl FnOnce(&mut D)) {
        deed(&mut self.devices[device]);
        self.tell(device, None);
    }

    pub fn wait(&mut self, millis: f64) {
        let end = self.now + millis;
        while self.now < end {
            self.now += STEP;
            let now = self.now;
            self.in_flight.sort_by(|a, b| a.0.total_cmp(&b.0));
            while self.in_flight.first().is_some_and(|&(time, ..)| time <= now) {
                let (_, to, signal) = self.in_flight.remove(0);
                self.tell(to, Some(signal));
            }
            for device in 0..self.devices.len() {
                if self.devices[device].next_tick().is_some_and(|time| time <= now) {
                    self.tell(device, None);
                }
            }
        }
    }

    /// One piece of bad luck, or none: a device loses its connection or regains it, or the broker forgets.
    pub fn misbehave(&mut self) {
        let device = self.random.below(self.devices.len());
        match self.random.below(30) {
            0 => self.forget(),
            1..=2 => self.disconnect(device),
            3..=12 if !self.is_online(device) => self.connect(device),
            _ => {}
        }
    }
}
