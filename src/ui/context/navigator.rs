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
use crate::session::store::{Record, Store, root};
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
    /// Offer the invitation to its room.
    Invite,
}

/// The kind of page that has opened another, and is waiting behind it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase", const_into_str)]
pub enum Origin {
    Game,
    Review,
    Puzzle,
}

/// Drafts whose names start with this are of a dialog, and go when it has led somewhere.
const FORM: &str = "form";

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
    pub origin: Option<Origin>,
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
struct Entry {
    /// Named as in version 1 of the store, whose records entries once were.
    #[serde(rename = "data")]
    record: Option<Record>,
    kept: Kept,
    looking: Option<usize>,
    origin: Option<Origin>,
    /// Each one's name, and its JSON.
    drafts: Vec<(String, String)>,
    is_only_choosing: bool,
    /// Whether it shows a game in which no one at this device has moved.
    is_unstarted: bool,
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
            intent: if self.is_only_choosing { Intent::OnlyChoose } else { intent },
            game: self.game(),
            looking: self.looking,
            origin: self.origin,
        }
    }
}

#[derive(Clone, Copy)]
pub struct Navigator {
    pub visit: RwSignal<Visit>,
    address: StoredValue<String>,
    entry: StoredValue<Entry>,
    retry: StoredValue<Option<Timer>, LocalStorage>,
    /// The number of the visit whose page holds this copy.
    page: Option<u32>,
}

impl Navigator {
    pub fn start() -> Self {
        let entry = Entry::current();
        let navigator = Self {
            visit: RwSignal::new(entry.visit(0, Intent::Open)),
            address: StoredValue::new(history::fragment()),
            entry: StoredValue::new(entry),
            retry: StoredValue::new_local(None),
            page: None,
        };
        window_event_listener(leptos::ev::popstate, move |_| navigator.follow_history());
        navigator
    }

    pub fn for_page(self, visit: &Visit) -> Self {
        Self { page: Some(visit.number), ..self }
    }

    /// A page's effects can run once more after it was left. The address is then not theirs to write.
    fn is_left(self) -> bool {
        self.page.is_some_and(|page| page != self.visit.read_untracked().number)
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

    fn push(self, address: &str, entry: Entry, intent: Intent) {
        self.drop_forms();
        history::push(address, &entry.text());
        self.arrive(entry, intent);
    }

    fn put_in_place(self, address: &str, entry: Entry, intent: Intent) {
        let Entry { pair, is_spare, .. } = self.entry.get_value();
        let entry = Entry { pair, is_spare, ..entry };
        history::replace(address, &entry.text());
        self.arrive(entry, intent);
    }

    pub fn go(self, address: &str) {
        self.push(address, Entry::default(), Intent::Open);
    }

    /// Opens a page in place of this one.
    pub fn replace(self, address: &str) {
        self.put_in_place(address, Entry::default(), Intent::Open);
    }

    pub fn back(self) {
        history::step(-1);
    }

    /// Opens a saved game.
    pub fn open(self, game: Bookmark, view: View) {
        self.push(&view.of(&game.record.link), Entry::showing(Some(game)), Intent::Open);
    }

    /// Builds this page afresh, as a reload would.
    pub fn rebuild(self) {
        let entry = self.entry.get_value();
        self.visit.update(|visit| *visit = entry.visit(visit.number + 1, Intent::Open));
    }

    /// Opens a page about what this one shows, which remembers its game and the way back.
    pub fn go_aside(self, address: &str, origin: Option<Origin>) {
        let game = self.entry.read_value().game();
        self.push(address, Entry { origin, ..Entry::showing(game) }, Intent::Open);
    }

    /// Opens a game that is not saved yet.
    pub fn begin<G: Scored>(self, link: Link<G>, intent: Intent) {
        self.begin_at(&link.to_string(), link, intent);
    }

    /// The same at an address that has more keys, such as those of a room.
    pub fn begin_at<G: Scored>(self, address: &str, link: Link<G>, intent: Intent) {
        let id = link.seating.game.clone().unwrap_or_else(browser::fresh_id);
        let record = Keeper::new(id).record(&Session::new(link), browser::time());
        self.begin_record(address, record, intent);
    }

    /// Plays on from a position of the game that this page is about, as a new game with help.
    pub fn play_on<G: Scored>(self, link: Link<G>, store: &Store) {
        let game = self.entry.read_value().record.clone();
        let id = game.map_or_else(browser::fresh_id, |game| store.free_id(root(&game.id)));
        let record = Keeper::new(id).record(&Session::new(link), browser::time());
        self.begin_record(&record.link.clone(), Record { helped: true, ..record }, Intent::Open);
    }

    /// A game that nobody started gives way to the next, so that Back never leads to one.
    fn begin_record(self, address: &str, record: Record, intent: Intent) {
        let entry = Entry::showing(Some(Bookmark { record, kept: Kept::NotYet }));
        if self.entry.read_value().is_unstarted {
            self.put_in_place(address, entry, intent);
        } else {
            self.push(address, entry, intent);
        }
    }

    /// Changes the address without leaving the page.
    pub fn set_address(self, address: String) {
        if !self.is_left() {
            self.address.set_value(address);
            self.write();
        }
    }

    pub fn remember_game(self, address: String, game: Bookmark, looking: Option<usize>) {
        if self.is_left() {
            return;
        }
        self.address.set_value(address);
        self.rewrite(|entry| {
            // A game that came with moves is marked as helped.
            entry.is_unstarted = game.kept == Kept::NotYet && !game.record.helped;
            entry.record = Some(game.record);
            entry.kept = game.kept;
            entry.looking = looking;
        });
    }

    /// Remembers that the player came to this page only for the choices of a new game.
    pub fn remember_only_choosing(self) {
        self.rewrite(|entry| entry.is_only_choosing = true);
    }

    fn draft_text(self, name: &str) -> Option<String> {
        let drafts = &self.entry.read_value().drafts;
        drafts.iter().find(|(own, _)| own == name).map(|(_, text)| text.clone())
    }

    fn set_draft_text(self, name: &str, text: Option<String>) {
        if text != self.draft_text(name) {
            self.rewrite(|entry| {
                entry.drafts.retain(|(own, _)| own != name);
                entry.drafts.extend(text.map(|text| (name.to_owned(), text)));
            });
        }
    }

    /// What this page had half done under this name, before a reload or before it was left.
    pub fn draft<T: DeserializeOwned>(self, name: &str) -> Option<T> {
        serde_json::from_str(&self.draft_text(name)?).ok()
    }

    pub fn set_draft<T: Serialize>(self, name: &str, draft: Option<&T>) {
        self.set_draft_text(name, draft.and_then(|draft| serde_json::to_string(draft).ok()));
    }

    pub fn drop_forms(self) {
        if self.entry.read_value().drafts.iter().any(|(name, _)| name.starts_with(FORM)) {
            self.rewrite(|entry| entry.drafts.retain(|(name, _)| !name.starts_with(FORM)));
        }
    }

    /// Keeps a draft up to date, and drops it if the calling component goes while the page stays.
    pub fn keep_draft<T: Serialize>(
        self,
        name: &'static str,
        draft: impl Fn() -> Option<T> + 'static,
    ) {
        self.keep_text(name, Box::new(move || serde_json::to_string(&draft()?).ok()));
    }

    fn keep_text(self, name: &'static str, text: Box<dyn Fn() -> Option<String>>) {
        let number = self.visit.read_untracked().number;
        let set = move |text| {
            if self.visit.read_untracked().number == number {
                self.set_draft_text(name, text);
            }
        };
        Effect::new(move || set(text()));
        on_cleanup(move || set(None));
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
