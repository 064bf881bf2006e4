//! What both games' pages share. Every change to a game passes through a [`Table`]: into the
//! session, then to the store and the address bar, and only then to the views.

mod daily;
mod keys;
mod layout;
mod share;
mod sheets;
mod tools;
mod voice;

use super::app::with_store;
use super::reactive::{hold, memo};
use crate::browser::events::Timer;
use crate::browser::{self, history};
use crate::link::{Link, View};
use crate::session::{Mover, Seated, Session, store};
pub use keys::on_keys;
pub use layout::Layout;
use leptos::prelude::*;
pub use share::{Offer, share_result, share_sheet};
pub use sheets::{Extras, Sheet};
pub use voice::Voice;

#[derive(Clone, Copy, PartialEq)]
enum Playback {
    Off,
    Paused,
    Running,
}

pub struct Table<G: Seated> {
    pub session: RwSignal<Session<G>>,
    /// The game up to the move on the table.
    pub shown: Memo<Link<G>>,
    pub voice: Voice,
    pub sheet: RwSignal<Option<Sheet>>,
    playback: RwSignal<Playback>,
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
            playback: RwSignal::new(if replay { Playback::Running } else { Playback::Off }),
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
        let is_saved = self.session.read_untracked().is_saved();
        self.write(is_saved, &mut change);
    }

    /// Notes that the player has had help. A puzzle is saved at once, or reopening it would
    /// forget that.
    pub fn note_help(self) {
        let keep = self.session.with_untracked(|session| {
            session.is_saved() || session.link().daily.is_some() && session.length() == 0
        });
        self.write(keep, &mut Session::mark_helped);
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
                self.playback.set(Playback::Off);
                self.voice.hush();
                // The computer's answer to someone's link does not make it the player's game.
                self.write(by == Mover::Player || session.is_saved(), &mut |old| {
                    std::mem::swap(old, &mut session)
                });
                true
            }
            Err(why) => {
                self.voice.refuse(why);
                false
            }
        }
    }

    pub fn undo(self) {
        self.playback.set(Playback::Off);
        self.voice.hush();
        self.edit(Session::undo);
    }

    pub fn redo(self) {
        self.playback.set(Playback::Off);
        self.voice.hush();
        self.edit(Session::redo);
    }

    /// Looks at the position after this many moves.
    pub fn go_to(self, count: usize) {
        self.voice.hush();
        self.write(false, &mut |session| session.go_to(count));
        if self.session.read_untracked().is_at_end() {
            self.playback.set(Playback::Off);
        }
    }

    pub fn replay(self) {
        self.go_to(0);
        self.playback.set(Playback::Running);
    }

    /// Whether a replay is on, running or paused.
    pub fn is_replaying(self) -> bool {
        self.playback.get() != Playback::Off && !self.session.read().is_at_end()
    }

    /// Looks at a move, and stays there.
    fn pause_at(self, count: usize) {
        if self.playback.get_untracked() == Playback::Running {
            self.playback.set(Playback::Paused);
        }
        self.go_to(count);
    }

    /// Steps a running replay on, `millis` after the view is `ready` for the next move.
    pub fn pace_replay(self, millis: u32, ready: Memo<bool>) {
        hold(move || {
            let next = self.session.read().cursor() + 1;
            let is_running = self.is_replaying() && self.playback.get() == Playback::Running;
            (is_running && ready.get()).then(|| Timer::new(millis, move || self.go_to(next)))
        });
    }
}
