//! From a link to a table, with the store and the address bar listening to it.

use super::follow::follow_store;
use super::message::send_turn_on_sharing;
use super::{HelpGate, Playable, Replay, RoomKey, SaveState, Sheet, Sheets, Stake, Table};
use crate::browser::{fresh_id, relay, time};
use crate::link::{Link, Opponent, View};
use crate::rules::Side;
use crate::session::message::{Arrival, receive};
use crate::session::store::{Record, Store, Ticket};
use crate::session::{Change, Command, Help, Keeper, Session};
use crate::ui::context::{Device, Intent, Navigator, Visit};
use leptos::prelude::*;

/// Context at a table: how its game came to be there.
#[derive(Clone, Copy)]
pub struct Opening {
    pub intent: Intent,
    /// What a link by message turned out to be.
    pub arrival: Option<Arrival>,
}

/// The game that an address stands for.
pub struct Opened<G: Playable> {
    session: Session<G>,
    keeper: Keeper,
    is_replay: bool,
    intent: Intent,
    arrival: Option<Arrival>,
}

/// The game that this entry of the history was showing, if the address is still that game's.
fn remembered<G: Playable>(
    link: &Link<G>,
    visit: &Visit,
    store: &Store,
) -> Option<(Session<G>, Keeper)> {
    let bookmark = visit.game.as_ref()?;
    Link::<G>::read(&bookmark.record.link).ok().filter(|whole| whole.line.continues(&link.line))?;
    let (mut session, keeper) = Keeper::recall(link.name(), bookmark, store)?;
    if let Some(count) = visit.looking {
        session.apply(Command::Look(count)).ok()?;
    }
    Some((session, keeper))
}

impl<G: Playable> Opened<G> {
    fn new((session, keeper): (Session<G>, Keeper), intent: Intent) -> Self {
        Self { session, keeper, is_replay: false, intent, arrival: None }
    }

    /// A game that nothing has seen yet, so it can overwrite nothing. An invitation's is saved
    /// under its new name, by which its links find it.
    pub fn fresh(link: Link<G>, intent: Intent) -> Self {
        let id = link.seating.game.clone().filter(|_| intent == Intent::Invite);
        Self::new((Session::new(link), Keeper::new(id.unwrap_or_else(fresh_id))), intent)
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

    /// The latest game of this name in progress, or else `usual` with the choices for a new game on offer.
    pub fn latest_or(game: &str, usual: impl FnOnce() -> Link<G>) -> Self {
        let playing = expect_context::<Device>().with(Store::playing);
        match playing.iter().find_map(|record| Keeper::load(game, record)) {
            Some(saved) => Self::new(saved, Intent::Open),
            None => Self::fresh(usual(), Intent::Choose),
        }
    }

    /// The same game in a room, or the one that has gone on there.
    pub fn in_room(mut self, ticket: Ticket) -> Self {
        let (device, own) = (expect_context::<Device>(), self.session.ticket().cloned());
        // An invitation is opened again and again, long after its own game.
        let is_stale = match self.arrival {
            Some(Arrival::Known | Arrival::Older) => true,
            None => own.as_ref() != Some(&ticket),
            Some(_) => false,
        };
        let is_as_late =
            |record: &Record| record.room.as_ref().is_some_and(|it| it.round >= ticket.round);
        if is_stale
            && let Some(latest) =
                device.with(|store| store.in_room(&ticket.secret)).filter(is_as_late)
            && let Some(saved) = Keeper::load(self.session.game(), &latest)
        {
            return Self::new(saved, self.intent);
        }
        // Two friends who each open a room for one game meet in the same one of them.
        if own.is_none_or(|own| ticket.secret < own.secret) {
            let _ = self.session.apply(Command::Enter(ticket));
            if device.with(|store| store.has_seen(self.session.opening()))
                && self.intent == Intent::Open
            {
                let _ = self.session.apply(Command::Help(Help::SeenBefore));
            }
            device.with(|store| self.keeper.save(&self.session, store, time()));
        }
        self
    }

    /// The room that the table should go into: the one that its address names, or its own.
    pub fn room(&self, named: Option<RoomKey>) -> Option<RoomKey> {
        let own = self.ticket().map(RoomKey::Join);
        match named {
            _ if self.is_replay || G::HAS_OPPONENT && !self.session.is_shared() => None,
            Some(RoomKey::Join(_) | RoomKey::Watch(_)) => named,
            Some(RoomKey::New) => own.or(named),
            None => own.or((self.intent == Intent::Invite).then_some(RoomKey::New)),
        }
    }

    pub fn own_side(&self) -> Option<Side> {
        self.session.seating().own_side()
    }

    /// A room that this device has opened for a new game, and that no one has come to.
    pub fn waiting_room(game: &str) -> Option<Self> {
        let playing = expect_context::<Device>().with(Store::playing);
        let in_rooms = playing.iter().filter(|it| it.room.as_ref().is_some_and(|it| it.round == 0));
        let is_waiting = |(session, _): &(Session<G>, Keeper)| {
            let is_own = session.seating().from.is_none_or(|side| side == Side::South);
            is_own && session.length() == 0 && session.seating().name(Side::North).is_empty()
        };
        let saved = in_rooms.filter_map(|record| Keeper::load(game, record)).find(is_waiting)?;
        Some(Self::new(saved, Intent::Invite))
    }

    /// The ticket to the game's room, if the table should go into it.
    pub fn ticket(&self) -> Option<Ticket> {
        self.session.ticket().filter(|_| !self.is_replay && relay::url().is_some()).cloned()
    }

    /// Lays the table, and provides the context of its components.
    pub fn into_table(self) -> Table<G> {
        let room = self.ticket().map(RoomKey::Join);
        let Self { session, mut keeper, is_replay, intent, arrival } = self;
        let (device, navigator) = (expect_context::<Device>(), expect_context::<Navigator>());
        device.with(|store| keeper.open(&session, store, time()));
        let keeper = RwSignal::new(keeper);
        let table = Table::new(session);

        let room = StoredValue::new(room);
        let write_address = move |session: &Session<G>| {
            let game = device.with(|store| keeper.read_untracked().bookmark(session, store));
            let looking = session.is_looking_back().then(|| session.cursor());
            let shown = session.shown();
            let address = room
                .read_value()
                .as_ref()
                .map_or_else(|| shown.to_string(), |room| room.of(&shown));
            navigator.remember_game(address, game, looking);
        };
        table.with(write_address);
        table.listen(move |session, changes| {
            let (heard, changes) = (session.clone(), changes.to_vec());
            // Nothing on show depends on the saving of one more move in a saved game.
            let can_wait = matches!(changes[..], [Change::Played(_)])
                && keeper.read().is_own()
                && device.is_saving.get();
            let keep = move |store: &Store| keeper.write().hear(&heard, &changes, store, time());
            if can_wait {
                write_address(session);
                device.write_soon(keep);
            } else {
                device.with(keep);
                write_address(session);
            }
        });
        on_cleanup(move || device.finish_writing());
        // The entry remembers where its game is saved, which can change without a command.
        let id = Memo::new(move |_| keeper.read().id().to_owned());
        let is_kept = Memo::new(move |_| (device.is_saving.get(), keeper.read().is_removed()));
        Effect::watch(
            move || (id.get(), is_kept.get()),
            move |_, _, _| write_address(&table.session.get_untracked()),
            false,
        );
        follow_store(table, keeper);

        // Opening a bag that was played before is help. Being dealt one by chance is not.
        if intent == Intent::Open && room.read_value().is_none() {
            Effect::new(move || {
                let session = table.session.get_untracked();
                if device.watch(|store| session.length() == 0 && store.has_seen(session.opening()))
                {
                    table.send(Command::Help(Help::SeenBefore));
                }
            });
        }

        provide_context(Opening { intent, arrival });
        let is_joined = matches!(arrival, Some(Arrival::Joined(_)));
        provide_context(SaveState::follow(table, keeper, id, is_joined));
        let sheets = Sheets::new(match intent {
            Intent::Choose | Intent::OnlyChoose => Some(Sheet::NewGame),
            Intent::Invite => Some(Sheet::Invite),
            Intent::Open | Intent::Drawn => None,
        });
        provide_context(sheets);
        send_turn_on_sharing(table, sheets);
        // Someone who came only for the choices, and turns them down, has asked for no game.
        if intent == Intent::OnlyChoose {
            navigator.remember_only_choosing();
            Effect::new(move || {
                if sheets.current().is_none() {
                    navigator.back();
                }
            });
        }
        provide_context(HelpGate::new(Stake::CleanScore, move || {
            table.with(Session::has_something_at_stake)
        }));
        let replay = Replay::new(table);
        provide_context(replay);
        if is_replay {
            replay.restart(table);
        }
        table
    }
}
