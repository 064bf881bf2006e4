//! The way from page to page, and what each entry of the history remembers.
//!
//! An entry remembers its game and anything half done, so that reload and Back find them again
//! even when nothing can be saved.
//!
//! Back must close a dialog, so the first dialog on a page pushes a *spare* copy of its entry.
//! Browsers remove entries only asynchronously, so the spare stays, and Back steps over it later.

use crate::browser::events::Timer;
use crate::browser::{self, history};
use crate::link::{Link, View};
use crate::session::store::{Record, Ticket};
use crate::session::{Bookmark, Keeper, Kept, Scored, Session};
use leptos::prelude::*;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use wasm_bindgen::JsCast;

/// Why a game's page is being opened, where its link does not say.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Intent {
    #[default]
    Open,
    /// A new game, whose luck the page has just drawn: a shuffle, or the flip of a coin.
    Drawn,
    /// Offer the choices for a new game.
    Choose,
    /// Offer those choices to someone who came for them alone.
    OnlyChoose,
    /// A new game whose start the player has yet to place.
    Place,
}

/// One arrival at a page.
#[derive(Clone, Debug, PartialEq)]
pub struct Visit {
    /// Counts from 0, the page that was loaded.
    pub number: u32,
    pub address: String,
    pub intent: Intent,
    /// The game that this entry was showing, and the move that was being looked at.
    pub game: Option<Bookmark>,
    pub looking: Option<usize>,
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
struct Entry {
    /// Named as in version 1 of the store, whose records entries once were.
    #[serde(rename = "data")]
    record: Option<Record>,
    kept: Kept,
    looking: Option<usize>,
    draft: Option<String>,
    /// Shared by an entry and its spare.
    pair: Option<String>,
    is_spare: bool,
}

impl Entry {
    fn current() -> Self {
        history::state().and_then(|text| serde_json::from_str(&text).ok()).unwrap_or_default()
    }

    fn showing(game: Option<Bookmark>) -> Self {
        let kept = game.as_ref().map(|game| game.kept).unwrap_or_default();
        Self { record: game.map(|game| game.record), kept, ..Self::default() }
    }

    fn game(&self) -> Option<Bookmark> {
        Some(Bookmark { record: self.record.clone()?, kept: self.kept })
    }

    fn text(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
    }

    fn visit(&self, number: u32, intent: Intent) -> Visit {
        Visit {
            number,
            address: history::fragment(),
            intent,
            game: self.game(),
            looking: self.looking,
        }
    }
}

#[derive(Clone, Copy)]
pub struct Navigator {
    pub visit: RwSignal<Visit>,
    address: StoredValue<String>,
    entry: StoredValue<Entry>,
    retry: StoredValue<Option<Timer>, LocalStorage>,
}

impl Navigator {
    pub fn start() -> Self {
        let entry = Entry::current();
        let navigator = Self {
            visit: RwSignal::new(entry.visit(0, Intent::Open)),
            address: StoredValue::new(history::fragment()),
            entry: StoredValue::new(entry),
            retry: StoredValue::new_local(None),
        };
        window_event_listener(leptos::ev::popstate, move |_| navigator.follow_history());
        navigator
    }

    fn arrive(self, entry: Entry, intent: Intent) {
        self.retry.set_value(None);
        self.address.set_value(history::fragment());
        self.visit.update(|visit| *visit = entry.visit(visit.number + 1, intent));
        self.entry.set_value(entry);
    }

    fn follow_history(self) {
        let reached = Entry::current();
        if reached.pair.is_none() || reached.pair != self.entry.read_value().pair {
            return self.arrive(reached, Intent::Open);
        }
        // This is the other entry of the same page, which may be out of date.
        self.rewrite(|entry| entry.is_spare = reached.is_spare);
        match browser::find("dialog[open]") {
            _ if reached.is_spare => history::step(1),
            Some(dialog) => dialog.unchecked_ref::<web_sys::HtmlDialogElement>().close(),
            None => history::step(-1),
        }
    }

    fn rewrite(self, change: impl FnOnce(&mut Entry)) {
        change(&mut self.entry.write_value());
        self.write();
    }

    fn write(self) {
        let is_written =
            history::replace(&self.address.read_value(), &self.entry.read_value().text());
        self.retry.set_value((!is_written).then(|| Timer::new(500, move || self.write())));
    }

    fn push(self, address: &str, game: Option<Bookmark>, intent: Intent) {
        let entry = Entry::showing(game);
        history::push(address, &entry.text());
        self.arrive(entry, intent);
    }

    pub fn go(self, address: &str) {
        self.push(address, None, Intent::Open);
    }

    /// Opens a page in place of this one.
    pub fn replace(self, address: &str) {
        let Entry { pair, is_spare, .. } = self.entry.get_value();
        let entry = Entry { pair, is_spare, ..Entry::default() };
        history::replace(address, &entry.text());
        self.arrive(entry, Intent::Open);
    }

    pub fn back(self) {
        history::step(-1);
    }

    /// Opens a saved game.
    pub fn open(self, game: Bookmark, view: View) {
        self.push(&view.of(&game.record.link), Some(game), Intent::Open);
    }

    /// Builds this page afresh, as a reload would.
    pub fn rebuild(self) {
        let entry = self.entry.get_value();
        self.visit.update(|visit| *visit = entry.visit(visit.number + 1, Intent::Open));
    }

    /// Opens a page about the game on the table, which remembers the way back to it.
    pub fn go_aside(self, address: &str) {
        let game = self.entry.read_value().game();
        self.push(address, game, Intent::Open);
    }

    /// Opens a game that is not saved yet.
    pub fn begin<G: Scored>(self, link: Link<G>, intent: Intent) {
        self.begin_in_room(link, None, intent);
    }

    pub fn begin_in_room<G: Scored>(self, link: Link<G>, live: Option<Ticket>, intent: Intent) {
        let id = link.seating.game.clone().unwrap_or_else(browser::fresh_id);
        let record =
            Record { live, ..Keeper::new(id).record(&Session::new(link), browser::time()) };
        self.push(&record.link.clone(), Some(Bookmark { record, kept: Kept::NotYet }), intent);
    }

    /// Changes the address without leaving the page.
    pub fn set_address(self, address: String) {
        self.address.set_value(address);
        self.write();
    }

    pub fn remember_game(self, address: String, game: Bookmark, looking: Option<usize>) {
        self.address.set_value(address);
        self.rewrite(|entry| {
            (entry.record, entry.kept, entry.looking) = (Some(game.record), game.kept, looking)
        });
    }

    /// What this page had half done before a reload.
    pub fn draft<T: DeserializeOwned>(self) -> Option<T> {
        serde_json::from_str(self.entry.read_value().draft.as_ref()?).ok()
    }

    pub fn set_draft<T: Serialize>(self, draft: Option<&T>) {
        let draft = draft.and_then(|draft| serde_json::to_string(draft).ok());
        if draft != self.entry.read_value().draft {
            self.rewrite(|entry| entry.draft = draft);
        }
    }

    /// Makes sure that the next Back stays on this page, to close its dialog.
    pub fn guard_back(self) {
        if !self.entry.read_value().is_spare {
            self.rewrite(|entry| _ = entry.pair.get_or_insert_with(browser::fresh_id));
            self.entry.write_value().is_spare = true;
            history::push(&history::fragment(), &self.entry.read_value().text());
        }
    }
}
