//! A session on the page, and the components that stand round any game.

mod daily;
mod follow;
mod help;
mod message;
mod move_list;
mod open;
mod player;
mod result;
mod room;
mod save_state;
mod sheets;
mod study;
mod tools;

use super::context::Navigator;
use super::keys::Leap;
use super::voice::Voice;
use crate::link::Link;
use crate::session::{Change, Command, Player, Refusal, Scored, Session};
use crate::words::{Worded, WordedGame, game_title};
pub use daily::{DailyEnding, track_daily};
pub use help::{HelpGate, HelpWarning, Stake};
use leptos::prelude::*;
pub use message::{InviteButton, SendButton, offer_invitation, offer_turn, offer_watching};
pub use move_list::{MoveChip, MovePanels, Moves, Spread, TurnRow};
pub use open::{Opened, Opening};
pub use player::{
    NAME_SETTING, NameInput, NamePrompt, PlayerSheet, own_name, rename, use_is_newcomer,
};
pub use result::{Ending, ResultCard, ShowResult};
pub use room::{AllGames, Company, InBar, Live, RoomKey};
pub use save_state::SaveState;
pub use sheets::{
    KeyList, MenuButton, MenuSheet, ResignSheet, Sheet, SheetDialog, Sheets, follow_menu_keys,
};
use std::rc::Rc;
pub use study::{BackToGame, ProgressBar, Slider, StudyTools};
pub use tools::{Replay, Tools, open_review};

/// A game that the page can put on a table.
pub trait Playable: Scored + WordedGame {
    /// The class of its pages, by which the styles lay them out.
    const CLASS: &'static str;
}

type Listener<G> = Rc<dyn Fn(&Session<G>, &[Change<G>])>;

/// The one way into a session. Components [`send`](Self::send) it commands, and follow it through
/// its signals or by [listening](Self::listen) for changes.
#[derive(Clone)]
pub struct Table<G: Playable> {
    session: RwSignal<Session<G>>,
    listeners: StoredValue<Vec<Listener<G>>, LocalStorage>,
    /// Where another tab may have moved the game on: looks, and returns whether it has.
    catch_up: StoredValue<Option<Callback<(), bool>>>,
    /// The game up to the position on show.
    pub shown: Memo<Link<G>>,
    pub mover: Memo<Option<Player>>,
    pub is_looking_back: Memo<bool>,
    pub voice: Voice,
}

impl<G: Playable> Copy for Table<G> {}

impl<G: Playable> Table<G> {
    pub fn new(session: Session<G>) -> Self {
        let session = RwSignal::new(session);
        let table = Self {
            session,
            listeners: StoredValue::new_local(Vec::new()),
            catch_up: StoredValue::new(None),
            shown: Memo::new(move |_| session.read().shown()),
            mover: Memo::new(move |_| session.read().mover()),
            is_looking_back: Memo::new(move |_| session.read().is_looking_back()),
            voice: Voice::new(),
        };
        table.listen(move |_, changes| {
            if changes.iter().any(Change::moves_the_table) {
                table.voice.hush();
            }
        });
        table
    }

    /// A table for a puzzle, which the store knows nothing of. The history keeps its moves.
    pub fn for_puzzle(start: Link<G>) -> Self {
        let navigator: Navigator = expect_context();
        let drafted = navigator.draft::<String>("moves").and_then(|text| Link::read(&text).ok());
        let link = drafted.filter(|link: &Link<G>| link.line.continues(&start.line));
        let table = Self::new(Session::new(link.unwrap_or(start)));
        navigator.keep_draft("moves", move || Some(table.shown.read().to_string()));
        table
    }

    /// Reads the session, and subscribes to it.
    pub fn with<T>(self, read: impl FnOnce(&Session<G>) -> T) -> T {
        read(&self.session.read())
    }

    /// What the game is called.
    pub fn title(self) -> String {
        game_title(self.session.read_untracked().opening().name())
    }

    pub fn position(self) -> G {
        self.shown.read().line.end().clone()
    }

    /// `listener` hears of every command that changes anything, before any view is updated. It
    /// lasts as long as the table, so call this only from what does too.
    pub fn listen(self, listener: impl Fn(&Session<G>, &[Change<G>]) + 'static) {
        self.listeners.write_value().push(Rc::new(listener));
    }

    /// Applies a command, or says why not. Returns whether it was carried out.
    pub fn send(self, command: Command<G>) -> bool {
        // A command that was meant for a position that is gone must not act on the new one.
        let catch_up = self.catch_up.try_get_value().flatten();
        !catch_up.is_some_and(|catch_up| catch_up.run(())) && self.apply(command)
    }

    /// As [`Self::send`], for a command that holds whatever another tab has done meanwhile.
    pub fn send_from_afar(self, command: Command<G>) {
        self.catch_up.get_value().map(|catch_up| catch_up.run(()));
        self.apply(command);
    }

    fn apply(self, command: Command<G>) -> bool {
        let Some(mut session) = self.session.try_get_untracked() else { return false };
        match session.apply(command) {
            Ok(changes) => {
                if !changes.is_empty() {
                    self.session.set(session.clone());
                    untrack(|| {
                        self.listeners.get_value().iter().for_each(|hear| hear(&session, &changes))
                    });
                }
                true
            }
            // A tap too many after the last move must not cover the result.
            Err(Refusal::Over | Refusal::NotAllowed) => false,
            Err(why) => {
                self.voice.refuse(why.words());
                false
            }
        }
    }

    /// Makes a move for someone at this device.
    pub fn play(self, choice: G::Move) -> bool {
        self.send(Command::Play { by: Player::Here, choice })
    }

    pub fn look(self, leap: Leap) {
        let session = self.session.get_untracked();
        self.send(Command::Look(match leap {
            Leap::First => 0,
            Leap::Back => session.cursor().saturating_sub(1),
            Leap::Forward => session.cursor() + 1,
            Leap::Latest => session.played(),
        }));
    }
}
