//! What every page shares: the store, the settings and the way to another page.

use super::reactive::hold;
use crate::browser::events::Listener;
use crate::browser::storage::LocalShelf;
use crate::browser::{self, history};
use crate::link::{Link, View};
use crate::rules::Named;
use crate::session::settings::{Settings, Switch};
use crate::session::store::{self, Fault, Record, Store};
use crate::session::{Seated, Session};
use leptos::prelude::*;
use std::cell::OnceCell;
use web_sys::Event;

/// Why a game's page is being opened, where its link does not say.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Intent {
    #[default]
    Open,
    /// A new game: flip the coin.
    Begin,
    /// Offer the choices for a new game.
    Choose,
    /// A new game: choose the starting pegs on the cube.
    Place,
}

#[derive(Clone, Copy)]
pub struct App {
    /// Changes with each visit to a page.
    pub visit: RwSignal<(u32, Intent)>,
    pub settings: RwSignal<Settings>,
    pub is_saving: RwSignal<bool>,
    pub fault: RwSignal<Option<Fault>>,
    /// Fires when what is stored has changed behind a list's back.
    pub stored: Trigger,
    /// Fires when `boot.js` changes one of its flags.
    shell: Trigger,
}

thread_local! {
    static APP: OnceCell<App> = const { OnceCell::new() };
    static STORE: Store = Store::new(Box::new(LocalShelf::default()));
}

pub fn app() -> App {
    APP.with(|app| *app.get().expect("the app starts before any view"))
}

/// Uses the store, and passes on any trouble that it ran into.
pub fn with_store<T>(act: impl FnOnce(&Store) -> T) -> T {
    let result = STORE.with(act);
    report_trouble();
    result
}

fn report_trouble() {
    let (app, (is_saving, fault)) =
        (app(), STORE.with(|store| (store.is_saving(), store.take_fault())));
    if is_saving != app.is_saving.get_untracked() {
        app.is_saving.set(is_saving);
    }
    if fault.is_some() {
        app.fault.set(fault);
    }
}

impl App {
    pub fn start() {
        let app = Self {
            visit: RwSignal::default(),
            settings: RwSignal::new(STORE.with(Store::settings)),
            is_saving: RwSignal::new(true),
            fault: RwSignal::new(None),
            stored: Trigger::new(),
            shell: Trigger::new(),
        };
        APP.with(|cell| _ = cell.set(app));
        report_trouble();
        hold(move || {
            [
                Listener::new(&window(), "popstate", move |_: Event| app.show(Intent::Open)),
                Listener::new(&window(), "storage", move |_: Event| app.reload_store()),
                Listener::new(&window(), "pegs:shell", move |_: Event| app.shell.notify()),
            ]
        });
        hold(move || {
            let theme = app.settings.get().theme.name();
            document().document_element().map(|root| root.set_attribute("data-theme", theme))
        });
    }

    fn show(self, intent: Intent) {
        history::moved_on();
        self.visit.update(|visit| *visit = (visit.0 + 1, intent));
    }

    pub fn reload_store(self) {
        let settings = with_store(Store::settings);
        if settings != self.settings.get_untracked() {
            self.settings.set(settings);
        }
        self.stored.notify();
    }

    pub fn shell_has(self, flag: &str) -> bool {
        self.shell.track();
        browser::shell_has(flag)
    }

    pub fn is_on(self, switch: Switch) -> bool {
        self.settings.get().is_on(switch)
    }

    pub fn set_switch(self, switch: Switch, on: bool) {
        with_store(|store| store.set_switch(switch, on));
        self.settings.set(with_store(Store::settings));
    }

    pub fn set_setting(self, name: &str, value: &str) {
        with_store(|store| store.set_setting(name, value));
        self.settings.set(with_store(Store::settings));
    }

    pub fn sound(self, sound: browser::sound::Sound) {
        if self.settings.get_untracked().is_on(Switch::Sound) {
            browser::sound::play(sound);
        }
    }

    pub fn go(self, address: &str) {
        history::push(address, None);
        self.show(Intent::Open);
    }

    /// Opens a saved game, or a game that is to be.
    pub fn open(self, record: &Record, view: View, intent: Intent) {
        history::push(&view.of(&record.link), Some(&store::encode(record)));
        self.show(intent);
    }

    pub fn begin<G: Seated>(self, link: Link<G>, intent: Intent) {
        let id = G::name(&link.options).map_or_else(browser::fresh_id, str::to_owned);
        self.open(&Session::new(id, link).record(browser::time()), View::Play, intent);
    }
}
