//! What both games' pages share. Every change to a game passes through a [`Table`]: into the
//! session, then to the store and the address bar, and only then to the views.

mod daily;
mod keys;
mod layout;
mod share;
mod sheets;
mod tools;

use super::app::{app, with_store};
use super::reactive::{Kept, memo, text, watch};
use super::widgets::{announcer, group, span, words};
use crate::browser::sound::Sound;
use crate::browser::{self, history};
use crate::link::{Link, View};
use crate::session::{Mover, Seated, Session, store};
pub use keys::on_keys;
pub use layout::Layout;
use leptos::prelude::*;
pub use share::{Offer, share_result, share_sheet};
pub use sheets::{Extras, Sheet};

/// What the page says: the state of the game, unless a note or a refusal stands in its place.
#[derive(Clone, Copy, Default)]
pub struct Voice {
    pub note: RwSignal<Option<String>>,
    /// Counted, so that the same refusal twice is announced twice.
    refusal: RwSignal<(u32, String)>,
}

impl Voice {
    pub fn say(self, note: impl Into<String>) {
        self.hush();
        self.note.set(Some(note.into()));
    }

    pub fn refuse(self, why: impl Into<String>) {
        let why = why.into();
        self.refusal.update(|refusal| *refusal = (refusal.0 + 1, why));
        app().sound(Sound::Refusal);
    }

    pub fn hush(self) {
        self.note.set(None);
        self.refusal.update(|refusal| refusal.1.clear());
    }

    /// `aloud` is added for screen readers alone.
    pub fn view(
        self,
        state: impl Fn() -> String + Kept,
        aloud: impl Fn() -> String + Kept,
    ) -> AnyView {
        self.regions(memo(state), memo(aloud))
    }

    fn regions(self, state: Memo<String>, aloud: Memo<String>) -> AnyView {
        let said = text(move || self.note.get().unwrap_or_else(|| state.get()));
        let status = vec![said, span("unseen", text(move || aloud.get()))].into_any();
        let alert = watch(move || self.refusal.get(), |(_, why)| span("", words(why)));
        group("say", [announcer("status", status), announcer("alert", alert)])
    }
}

pub struct Table<G: Seated> {
    pub session: RwSignal<Session<G>>,
    /// The game up to the move on the table.
    pub shown: Memo<Link<G>>,
    pub voice: Voice,
    pub sheet: RwSignal<Option<Sheet>>,
    /// Whether the moves are playing by themselves.
    pub running: RwSignal<bool>,
    /// How the address bar shows the game. A lesson has an address of its own instead.
    view: Option<View>,
}

impl<G: Seated> Clone for Table<G> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<G: Seated> Copy for Table<G> {}

impl<G: Seated> Table<G> {
    /// Only a game in [`View::Play`] is saved. A replay is that, running from its start.
    pub fn new(mut session: Session<G>, view: Option<View>) -> Self {
        let replay = view == Some(View::Replay);
        if replay {
            session.go_to(0);
        }
        let session = RwSignal::new(session);
        let table = Self {
            session,
            shown: memo(move || session.read().shown()),
            voice: Voice::default(),
            sheet: RwSignal::new(None),
            running: RwSignal::new(replay),
            view: view.map(|view| if view == View::Analysis { view } else { View::Play }),
        };
        table.write(false, &mut |_| {});
        table
    }

    /// Whether this is a real game, which moves are saved to.
    pub fn is_kept(self) -> bool {
        self.view == Some(View::Play)
    }

    fn write(self, save: bool, change: &mut dyn FnMut(&mut Session<G>)) {
        let (mut session, time) = (self.session.get_untracked(), browser::time());
        change(&mut session);
        if save && self.is_kept() {
            with_store(|store| session.save(store, time));
        }
        if let Some(view) = self.view {
            history::replace(view.of(&session.shown()), Some(store::encode(&session.record(time))));
        }
        self.session.set(session);
    }

    /// Changes the session, and saves it.
    pub fn save(self, mut change: impl FnMut(&mut Session<G>)) {
        self.write(true, &mut change);
    }

    /// Changes the session, and saves it only if it is the player's own already.
    pub fn edit(self, mut change: impl FnMut(&mut Session<G>)) {
        self.write(self.session.read_untracked().is_saved(), &mut change);
    }

    pub fn position(self) -> G {
        *self.shown.read().line.end()
    }

    pub fn mover(self) -> Option<Mover> {
        self.session.read().mover()
    }

    /// What the move on the table did.
    pub fn last_report(self) -> Option<G::Report> {
        self.shown.with(|link| link.line.report(link.line.moves().len().checked_sub(1)?))
    }

    /// Makes a move, or says why not. Returns whether it was made.
    pub fn play(self, by: Mover, choice: G::Move) -> bool {
        let mut session = self.session.get_untracked();
        match session.play(by, choice) {
            Ok(_) => {
                self.voice.hush();
                self.save(|saved| std::mem::swap(saved, &mut session));
                true
            }
            Err(why) => {
                self.voice.refuse(why);
                false
            }
        }
    }

    pub fn undo(self) {
        self.running.set(false);
        self.voice.hush();
        self.edit(Session::undo);
    }

    pub fn redo(self) {
        self.running.set(false);
        self.voice.hush();
        self.edit(Session::redo);
    }

    /// Looks at the position after this many moves.
    pub fn go_to(self, count: usize) {
        self.voice.hush();
        self.write(false, &mut |session| session.go_to(count));
    }

    pub fn replay(self) {
        self.go_to(0);
        self.running.set(true);
    }

    /// One step of a replay. Returns whether there was one to take.
    pub fn run_on(self) -> bool {
        let (cursor, length) =
            self.session.with_untracked(|session| (session.cursor(), session.length()));
        if cursor < length {
            self.go_to(cursor + 1);
        }
        if cursor + 1 >= length {
            self.running.set(false);
        }
        cursor < length
    }
}
