//! From a link to a table, with the store and the address bar listening to it.

use super::follow::follow_store;
use super::message::send_turn_on_sharing;
use super::{HelpGate, Playable, Replay, Sheet, Sheets, Table};
use crate::browser::{fresh_id, time};
use crate::link::{Link, Opponent, View};
use crate::session::message::{Arrival, receive};
use crate::session::store::Store;
use crate::session::{Command, Help, Keeper, Session};
use crate::ui::context::{Device, Intent, Navigator, Visit};
use leptos::prelude::*;

/// Context at a table: how the store holds its game.
#[derive(Clone, Copy)]
pub struct SaveState {
    /// Whether the game is the player's own, and not only someone's link.
    pub is_own: Memo<bool>,
    pub is_apart: Memo<bool>,
}

/// The game that an address stands for.
pub struct Opened<G: Playable> {
    session: Session<G>,
    keeper: Keeper,
    is_replay: bool,
    pub intent: Intent,
    /// What a link by message turned out to be.
    pub arrival: Option<Arrival>,
}

/// The game that this entry of the history was showing, if the address is still that game's.
fn remembered<G: Playable>(
    link: &Link<G>,
    visit: &Visit,
    store: &Store,
) -> Option<(Session<G>, Keeper)> {
    let bookmark = visit.game.as_ref()?;
    Link::<G>::read(&bookmark.record.link).ok().filter(|whole| whole.line.continues(&link.line))?;
    let (mut session, keeper) = Keeper::recall(bookmark, store)?;
    if let Some(count) = visit.looking {
        session.apply(Command::Look(count)).ok()?;
    }
    Some((session, keeper))
}

impl<G: Playable> Opened<G> {
    fn new((session, keeper): (Session<G>, Keeper), intent: Intent) -> Self {
        Self { session, keeper, is_replay: false, intent, arrival: None }
    }

    /// A game that nothing has seen yet, so it can overwrite nothing.
    pub fn fresh(link: Link<G>, intent: Intent) -> Self {
        Self::new((Session::new(link), Keeper::new(fresh_id())), intent)
    }

    pub fn from_link(mut link: Link<G>, view: View) -> Self {
        let device: Device = expect_context();
        let visit = expect_context::<Navigator>().visit.get_untracked();
        let known = device.with(|store| {
            remembered(&link, &visit, store).or_else(|| Keeper::resume(&link, store))
        });
        let opened = match known {
            Some(known) => Self::new(known, visit.intent),
            None if link.seating.with != Opponent::Message => Self::fresh(link, visit.intent),
            None if view == View::Replay => {
                link.seating = link.seating.for_onlookers();
                Self::fresh(link, visit.intent)
            }
            None => {
                let (session, keeper, arrival) =
                    device.with(|store| receive(link, store, fresh_id(), time()));
                Self { arrival: Some(arrival), ..Self::new((session, keeper), visit.intent) }
            }
        };
        Self { is_replay: view == View::Replay, ..opened }
    }

    /// The latest game in progress, or else `usual` with the choices for a new game on offer.
    pub fn latest_or(usual: impl FnOnce() -> Link<G>) -> Self {
        match expect_context::<Device>().with(Store::playing).iter().find_map(Keeper::load) {
            Some(saved) => Self::new(saved, Intent::Open),
            None => Self::fresh(usual(), Intent::Choose),
        }
    }

    /// Lays the table, and provides the context of its components.
    pub fn into_table(self) -> Table<G> {
        let Self { session, mut keeper, is_replay, intent, .. } = self;
        let (device, navigator) = (expect_context::<Device>(), expect_context::<Navigator>());
        device.with(|store| keeper.open(&session, store, time()));
        let keeper = RwSignal::new(keeper);
        let table = Table::new(session);

        table.listen(move |session, changes| {
            device.with(|store| keeper.write().hear(session, changes, store, time()));
        });
        let write_address = move |session: &Session<G>| {
            let game = device.with(|store| keeper.read_untracked().bookmark(session, store));
            let looking = session.is_looking_back().then(|| session.cursor());
            navigator.remember_game(session.shown().to_string(), game, looking);
        };
        table.with(write_address);
        table.listen(move |session, _| write_address(session));
        // The entry remembers whether its game is saved, which can change without a command.
        let is_kept = Memo::new(move |_| (device.is_saving.get(), keeper.read().is_removed()));
        Effect::new(move |before: Option<_>| {
            if before.is_some_and(|before| before != is_kept.get()) {
                write_address(&table.session.get_untracked());
            }
            is_kept.get()
        });
        follow_store(table, keeper);

        // Opening a bag that was played before is help. Being dealt one by chance is not.
        if intent == Intent::Open {
            Effect::new(move || {
                let session = table.session.get_untracked();
                if device.watch(|store| session.length() == 0 && store.has_seen(session.opening()))
                {
                    table.send(Command::Help(Help::SeenBefore));
                }
            });
        }

        provide_context(SaveState {
            is_own: Memo::new(move |_| keeper.read().is_own()),
            is_apart: Memo::new(move |_| keeper.read().is_apart()),
        });
        let sheets = Sheets::new((intent == Intent::Choose).then_some(Sheet::NewGame));
        provide_context(sheets);
        send_turn_on_sharing(table, sheets);
        // Someone who came only for the choices, and turns them down, has asked for no game.
        if navigator.visit.read_untracked().intent == Intent::Choose {
            Effect::new(move || {
                if sheets.current().is_none() {
                    navigator.back();
                }
            });
        }
        provide_context(HelpGate::new(move || table.with(Session::has_clean_score_at_stake)));
        let replay = Replay::new(table);
        provide_context(replay);
        if is_replay {
            replay.restart(table);
        }
        table
    }
}
