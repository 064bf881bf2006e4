//! The store, the settings and the speaker.

use crate::browser::events::Timer;
use crate::browser::sound::Speaker;
use crate::session::settings::{Settings, Switch};
use crate::session::store::{Fault, Store};
use crate::sound::Sound;
use leptos::prelude::*;

/// Another tab's writes come one event each, and are taken in together once they pause this long.
const QUIET_MILLIS: u32 = 40;

/// A write that waits for the frame, and the timer that will make it.
type Waiting = (Box<dyn FnOnce(&Store)>, Timer);

#[derive(Clone, Copy)]
pub struct Device {
    store: StoredValue<Store, LocalStorage>,
    waiting: StoredValue<Option<Waiting>, LocalStorage>,
    speaker: StoredValue<Speaker, LocalStorage>,
    /// Fires when the store has changed under whatever shows it.
    changed: Trigger,
    pub settings: RwSignal<Settings>,
    pub is_saving: RwSignal<bool>,
    /// Why something was set aside, until the player has been told.
    pub fault: RwSignal<Option<Fault>>,
    /// While the game on the table is one that was removed: the way to save it again.
    pub save_again: RwSignal<Option<Callback<()>>>,
}

impl Device {
    pub fn new(store: Store) -> Self {
        let device = Self {
            settings: RwSignal::new(store.settings()),
            store: StoredValue::new_local(store),
            waiting: StoredValue::new_local(None),
            speaker: StoredValue::new_local(Speaker::default()),
            changed: Trigger::new(),
            is_saving: RwSignal::new(true),
            fault: RwSignal::new(None),
            save_again: RwSignal::new(None),
        };
        device.report_trouble();
        for event in ["pagehide", "visibilitychange"] {
            window_event_listener_untyped(event, move |_| device.finish_writing());
        }
        device
    }

    /// Uses the store, and passes on any trouble that it ran into.
    pub fn with<T>(self, act: impl FnOnce(&Store) -> T) -> T {
        self.finish_writing();
        let result = act(&self.store.read_value());
        self.report_trouble();
        result
    }

    /// Writes after the next frame, or sooner if the store is used or the page is left.
    pub fn write_soon(self, write: impl FnOnce(&Store) + 'static) {
        self.finish_writing();
        let timer = Timer::after_frame(move || self.finish_writing());
        self.waiting.set_value(Some((Box::new(write), timer)));
    }

    pub fn finish_writing(self) {
        let waiting = self.waiting.write_value().take();
        if let Some((write, _timer)) = waiting {
            self.with(write);
        }
    }

    /// Reads the store, and subscribes to its changes.
    pub fn watch<T>(self, read: impl FnOnce(&Store) -> T) -> T {
        self.changed.track();
        self.with(read)
    }

    /// Changes the store, and tells whoever watches it.
    pub fn change<T>(self, write: impl FnOnce(&Store) -> T) -> T {
        let result = self.with(write);
        self.refresh();
        result
    }

    /// Keeps up with other tabs, for as long as the page lasts.
    pub fn follow_other_tabs(self) {
        let waiting = StoredValue::new_local(None);
        let catch_up = move || self.change(Store::catch_up);
        // A page that was frozen, or kept for Back, has missed their events.
        for event in ["storage", "visibilitychange"] {
            window_event_listener_untyped(event, move |_| {
                waiting.set_value(Some(Timer::new(QUIET_MILLIS, catch_up)));
            });
        }
    }

    fn refresh(self) {
        let settings = self.with(Store::settings);
        self.settings.maybe_update(|old| std::mem::replace(old, settings) != settings);
        self.changed.notify();
    }

    fn report_trouble(self) {
        let (is_saving, fault) =
            self.store.with_value(|store| (store.is_saving(), store.take_fault()));
        self.is_saving.maybe_update(|was| std::mem::replace(was, is_saving) != is_saving);
        if fault.is_some() {
            self.fault.set(fault);
        }
    }

    pub fn is_on(self, switch: Switch) -> bool {
        self.settings.get().is_on(switch)
    }

    pub fn set_switch(self, switch: Switch, on: bool) {
        self.change(|store| store.set_switch(switch, on));
    }

    pub fn sound(self, sound: Sound) {
        if self.settings.get_untracked().is_on(Switch::Sound) {
            self.speaker.read_value().play(sound);
        }
    }
}
