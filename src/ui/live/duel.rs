//! A game for two in a room: play by message, with the links delivered.

use super::connection::{Connection, Line, Player};
use super::views::{Bubble, RoomBar, RoomSheets, trouble};
use crate::link::Link;
use crate::live::{Event, Member, Report, Wish, lasting_name};
use crate::rules::Side;
use crate::session::store::{Shelf, Ticket};
use crate::session::{self, Command, Session};
use crate::ui::context::{Device, Intent, Navigator};
use crate::ui::controls::Button;
use crate::ui::table::{Company, Live, Playable, RoomKey, SaveState, Table, offer_invitation};
use crate::words::{PlayerNames, t};
use leptos::prelude::*;
use std::rc::Rc;

/// The next game of a match, under the name that is given.
type Rematch<G> = fn(&Link<G>, String) -> Link<G>;

#[derive(Clone)]
pub struct Duel<G: Playable> {
    table: Table<G>,
    connection: Connection,
    own: Side,
    next_game: Rematch<G>,
    wants_rematch: RwSignal<bool>,
    /// The friend's game, while it cannot be taken in.
    refused: RwSignal<Option<Link<G>>>,
    /// The link of the game that this is the rematch of, if it is one.
    previous: StoredValue<String>,
    device: Device,
    navigator: Navigator,
    save_state: SaveState,
}

impl<G: Playable> Copy for Duel<G> {}

fn name_of<G: Playable>(link: &Link<G>) -> &str {
    link.seating.game.as_deref().unwrap_or_default()
}

/// Whether `link` is `earlier`, or `earlier` played on.
fn includes<G: Playable>(link: &Link<G>, earlier: &Link<G>) -> bool {
    link.line.continues(&earlier.line)
        && earlier.resigned.is_none_or(|side| link.resigned == Some(side))
}

fn has_acted<G: Playable>(link: &Link<G>, side: Side) -> bool {
    link.resigned == Some(side) || link.line.steps().iter().any(|step| step.mover.side() == side)
}

impl<G: Playable> Duel<G> {
    fn game(self) -> Link<G> {
        self.table.with(Session::whole)
    }

    fn ticket(self) -> Option<Ticket> {
        self.table.with(|session| session.ticket().cloned())
    }

    fn rematch(self) -> Link<G> {
        let game = self.game();
        (self.next_game)(&game, self.connection.keys().next_game(name_of(&game)))
    }

    fn read(self, report: &Report) -> Option<Link<G>> {
        Link::read_as(self.table.with(Session::game), &report.link)
    }

    /// The friend's latest report of this game, with its link.
    fn theirs(self) -> Option<(Report, Link<G>)> {
        let report =
            self.connection.place.read().members[self.own.other() as usize].clone()?.report;
        let link = self.read(&report).filter(|link| name_of(link) == name_of(&self.game()))?;
        Some((report, link))
    }

    fn is_offered_rematch(self) -> bool {
        self.theirs().is_some_and(|(report, link)| report.rematch && link.is_over())
    }

    fn go_on_to(self, link: Link<G>) {
        self.connection.stop();
        self.navigator.begin_in_room(link, self.ticket(), Intent::Open);
    }

    /// Offers a rematch, or takes the offer up. With no one to ask, it begins by link.
    fn ask_for_rematch(self) {
        if self.is_offered_rematch() || self.connection.line.get() != Line::Up {
            self.go_on_to(self.rematch());
        } else {
            self.wants_rematch.set(true);
        }
    }

    fn hear_friend(self, claim: String, mut report: Report) {
        let friend = self.own.other();
        let Some(mut link) = self.read(&report).filter(|link| link.seating.from == Some(friend))
        else {
            return;
        };
        let before = self.game();
        if name_of(&link) == name_of(&self.rematch()) {
            if !report.previous.is_empty() {
                let offer = Report { link: report.previous, rematch: true, ..Report::default() };
                self.hear_friend(claim, offer);
            } else if before.is_over() {
                self.go_on_to(self.rematch());
            }
            return;
        }
        if name_of(&link) != name_of(&before) {
            return;
        }
        if has_acted(&before, friend) {
            link.seating.names[friend as usize] =
                lasting_name(before.seating.name(friend), link.seating.name(friend));
        }
        self.table.send_from_afar(Command::Receive(Box::new(link.clone())));
        let (game, known) = (self.game(), self.theirs());
        self.refused.set((!includes(&game, &link) && !game.is_over()).then(|| link.clone()));
        let is_late = known
            .as_ref()
            .is_some_and(|(_, known)| includes(known, &link) && !includes(&link, known));
        if (includes(&game, &link) || game.is_over() && link.is_over()) && !is_late {
            report.rematch |= known.is_some_and(|(known, _)| known.rematch);
            let was_pinned = self.connection.place.read().others().any(|(_, member)| member.pinned);
            let pinned = was_pinned || has_acted(&game, friend) || game.is_over();
            self.connection.keep(friend as usize, Member { claim, pinned, report });
        }
        if self.wants_rematch.get() && self.is_offered_rematch() {
            self.go_on_to(self.rematch());
        }
    }

    fn hear_self(self, report: &Report) {
        let Some(link) = self.read(report).filter(|link| link.seating.from == Some(self.own))
        else {
            return;
        };
        let (game, keys) = (self.game(), self.connection.keys());
        if keys.round(name_of(&link)) > keys.round(name_of(&game)) {
            return self.go_on_to(link.unplayed());
        }
        if !includes(&game, &link) {
            self.table.send_from_afar(Command::Receive(Box::new(link.clone())));
        }
        if report.rematch && name_of(&link) == name_of(&game) && !self.wants_rematch.get() {
            self.wants_rematch.set(true);
        }
    }

    /// Someone else has this side. The game stays saved only if it was played here before.
    fn become_watcher(self) {
        let (game, Some(ticket)) = (self.game(), self.ticket()) else { return };
        self.connection.stop();
        if has_acted(&game, self.own) && !self.save_state.is_joined {
            self.table.send(Command::Enter(None));
        } else {
            self.device.change(|store| store.disown(&self.save_state.id.get()));
        }
        self.navigator.replace(&RoomKey::Watch(ticket.room).of(&game.unplayed()));
    }

    /// The friend's game, if it is ours played on by both. Only the player can tell whether those
    /// moves of theirs were made on another device.
    fn ahead(self) -> Option<Link<G>> {
        self.refused.get().filter(|link| includes(link, &self.game()))
    }

    fn catch_up(self) {
        if let Some(mut link) = self.ahead() {
            link.seating.from = Some(self.own);
            self.refused.set(None);
            self.table.send_from_afar(Command::Receive(Box::new(link)));
        }
    }

    fn knows_friend(self) -> bool {
        self.connection.place.read().members[self.own.other() as usize].is_some()
    }

    fn company(self) -> Company {
        let is_host = self.ticket().is_some_and(|ticket| ticket.host);
        match self.knows_friend() {
            true if self.connection.present.get()[self.own.other() as usize] => Company::Here,
            false if is_host && !self.game().is_over() => Company::Awaited,
            _ => Company::Away,
        }
    }

    /// What the status line should add while the line is up.
    fn remark(self, friend: String) -> Option<String> {
        let is_delivered = self.table.mover.get() == Some(session::Player::Away)
            && self.table.with(|session| session.length() > 0 && !session.has_turn_to_send());
        match self.company() {
            _ if self.ahead().is_some() => Some(t!("live-behind")),
            _ if self.refused.read().is_some() => Some(t!("live-differs")),
            Company::Awaited => Some(t!("live-awaited")),
            Company::Away if !self.knows_friend() => Some(t!("live-empty")),
            Company::Away if is_delivered => Some(t!("live-left", name = friend)),
            Company::Away | Company::Here => None,
        }
    }
}

impl<G: Playable> Player for Duel<G> {
    fn hear(&self, event: Event) {
        match event {
            Event::Heard(seat, claim, report) if seat == self.own.other() as usize => {
                self.hear_friend(claim, report)
            }
            Event::HeardSelf(report) => self.hear_self(&report),
            Event::Confirmed if self.table.with(Session::is_owing) => {
                _ = self.table.send(Command::Send)
            }
            Event::Adopted(claim) => {
                self.table
                    .send(Command::Enter(self.ticket().map(|ticket| Ticket { claim, ..ticket })));
            }
            Event::Unseated => self.become_watcher(),
            _ => {}
        }
    }

    fn report(&self) -> Option<(Report, bool)> {
        let (game, rematch) = (self.game(), self.wants_rematch.get());
        let has_ending =
            self.theirs().is_some_and(|(report, link)| link.is_over() && !report.rematch);
        let is_settled = game.is_over() && has_ending && !rematch;
        let previous =
            if self.theirs().is_none() { self.previous.get_value() } else { String::new() };
        Some((
            Report { link: game.to_string(), previous, rematch, ..Report::default() },
            is_settled,
        ))
    }
}

/// Shows in the tab's title that it is the player's turn.
fn announce_turns<G: Playable>(table: Table<G>) {
    let title = t!("page-title", title = table.title());
    Effect::new(move || {
        let is_due = table.mover.get() == Some(session::Player::Here);
        document().set_title(&t!("live-title", title = title, due = is_due));
    });
}

/// Takes a table by message into the room of its ticket, and provides [`Live`].
pub fn join_duel<G: Playable>(table: Table<G>, next_game: Rematch<G>) -> Option<Duel<G>> {
    let (ticket, own) =
        untrack(|| table.with(|session| session.ticket().cloned().zip(session.seating().from)))?;
    let connection = Connection::new(&ticket.room, ticket.claim, Wish::Seat(own as usize));
    let duel = Duel {
        table,
        connection,
        own,
        next_game,
        wants_rematch: RwSignal::new(false),
        refused: RwSignal::new(None),
        previous: StoredValue::default(),
        device: expect_context(),
        navigator: expect_context(),
        save_state: expect_context(),
    };
    // A game whose rematch has begun stays out, or it would speak over that one.
    let is_past =
        untrack(|| duel.device.with(|store| store.game(name_of(&duel.rematch())).is_some()));
    let name = untrack(|| name_of(&duel.game()).to_owned());
    let ended = duel.device.with(|store| store.latest_in_room(Shelf::Finished, &ticket.room));
    if let Some(link) = ended.and_then(|record| Link::<G>::read(&record.link).ok())
        && connection.keys().next_game(name_of(&link)) == name
    {
        duel.previous.set_value(link.to_string());
    }
    if !is_past {
        connection.start(Rc::new(duel));
    }
    announce_turns(table);
    table.listen(move |session, _| {
        if session.seating().from != Some(own) {
            connection.stop();
            connection.take_over();
        }
    });
    // A move is final once it is on its way.
    Effect::new(move || {
        if connection.line.get() == Line::Up && table.with(Session::has_unsent_moves) {
            table.send(Command::Post);
        }
    });

    let (company, friend) = (Memo::new(move |_| duel.company()), own.other());
    let names = move || PlayerNames::of(&table.shown.read().seating);
    let remark = move || match trouble(connection) {
        _ if is_past => None,
        None => duel.remark(names().name(friend)),
        trouble => trouble,
    };
    let state = move || {
        let presence =
            t!("live-company", name = names().name(friend), company = company.get().into_str());
        if is_past { t!("live") } else { trouble(connection).unwrap_or(presence) }
    };
    let notes = move || match (duel.is_offered_rematch(), duel.wants_rematch.get()) {
        _ if is_past => Vec::new(),
        (true, _) => vec![t!("rematch-offered", name = names().name(friend))],
        (_, true) => vec![t!("rematch-asked", name = names().name(friend))],
        _ => trouble(connection).into_iter().collect(),
    };
    let room = RoomKey::Join(ticket.room);
    provide_context(Live {
        company,
        is_connected: Memo::new(move |_| connection.line.get() == Line::Up),
        state: Signal::derive(state),
        remark: Signal::derive(remark),
        invitation: Signal::derive(move || {
            let game = duel.game();
            room.of(&game.with_line(game.line.up_to(table.with(Session::settled))))
        }),
        notes: Signal::derive(notes),
        is_won: false.into(),
        next_step: Callback::new(move |()| duel.ask_for_rematch()),
    });
    Some(duel)
}

#[component]
pub fn DuelBar<G: Playable>(duel: Duel<G>) -> impl IntoView {
    view! {
        <Show when=move || duel.ahead().is_some()>
            <Button label=t!("live-behind.catch-up") class="primary" on_press=move || duel.catch_up() />
        </Show>
        <RoomBar connection=duel.connection />
    }
}

#[component]
pub fn DuelSheets<G: Playable>(duel: Duel<G>) -> impl IntoView {
    let Duel { table, connection, own, .. } = duel;
    let name_of =
        Callback::new(move |_| PlayerNames::of(&table.shown.read().seating).name(own.other()));
    let invitation = Callback::new(move |()| offer_invitation(table));
    view! {
        <Bubble connection name_of />
        <RoomSheets connection invitation />
    }
}
