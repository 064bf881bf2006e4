//! A game for two in a room: play by message, with the links delivered.

use super::connection::{Connection, Page, for_watching, recall_room};
use super::invitation::Invitation;
use super::views::{Bubble, Reactions, RoomBar, keep_awake};
use crate::link::{Link, read_name};
use crate::live::{self, Friend, Rematch, Request, Wish};
use crate::rules::Side;
use crate::session::store::Ticket;
use crate::session::{Command, Player, Session};
use crate::ui::context::{Device, Intent, Navigator};
use crate::ui::controls::{Button, Confirm};
use crate::ui::table::{
    Company, Live, Playable, RoomKey, SaveState, Sheet, Sheets, Table, own_name, rename,
};
use crate::words::{PlayerNames, t};
use leptos::prelude::*;
use std::rc::Rc;

#[derive(Clone)]
pub struct Duel<G: Playable> {
    table: Table<G>,
    connection: Connection<G, live::Duel<G>>,
    ticket: StoredValue<Ticket>,
    own: Side,
    device: Device,
    navigator: Navigator,
    save_state: SaveState,
}

impl<G: Playable> Copy for Duel<G> {}

impl<G: Playable> Duel<G> {
    fn name(self, side: Side) -> String {
        PlayerNames::of(&self.table.shown.read().seating).name(side)
    }

    fn friend(self) -> String {
        self.name(self.own.other())
    }

    fn company(self) -> Company {
        match self.connection.view.read().friend {
            Friend::Here => Company::Here,
            Friend::Awaited if !self.table.with(Session::whole).is_over() => Company::Awaited,
            Friend::Awaited | Friend::Unknown | Friend::Away => Company::Away,
        }
    }

    fn rematch_note(self) -> Option<String> {
        match self.connection.view.read().rematch {
            Rematch::Offered => Some(t!("rematch-offered", name = self.friend())),
            Rematch::Asked => Some(t!("rematch-asked", name = self.friend())),
            Rematch::Unasked | Rematch::Begun => None,
        }
    }

    /// What the status line should add.
    fn remark(self) -> Option<String> {
        let view = self.connection.view.get();
        let is_waiting = self.table.mover.get() == Some(Player::Away);
        let has_moves = self.table.with(Session::length) > 0;
        let trouble = self.connection.outlet.wire.trouble();
        match view.friend {
            _ if self.table.with(Session::whole).is_over() => self.rematch_note(),
            _ if trouble.is_some() => trouble,
            _ if view.can_catch_up => Some(t!("live-behind")),
            _ if view.has_diverged => Some(t!("live-differs")),
            Friend::Awaited => Some(t!("live-awaited")),
            Friend::Unknown => Some(t!("live-empty")),
            Friend::Away if is_waiting && has_moves && view.is_kept => {
                Some(t!("live-left", name = self.friend()))
            }
            Friend::Away | Friend::Here => None,
        }
    }

    /// Shows in the tab's title what a player who is in another tab should come back for.
    fn announce(self) {
        let title = t!("page-title", title = self.table.title());
        Effect::new(move || {
            let news = match self.table.mover.get() {
                _ if self.connection.view.read().rematch == Rematch::Offered => "rematch",
                _ if self.table.with(Session::whole).is_over() => "over",
                Some(Player::Here) => "turn",
                _ => "none",
            };
            document().set_title(&t!("live-title", title = title, news = news));
        });
    }

    fn go_to(self, link: Link<G>, round: u32) {
        let ticket = self.ticket.get_value();
        self.connection.outlet.wire.close();
        if round > ticket.round {
            let address = RoomKey::Join(Ticket { round, ..ticket }).of(&link);
            self.navigator.begin_at(&address, link, Intent::Open);
        } else if self.table.send(Command::TakeSide(self.own.other())) {
            // The names are as this device wrote them when it last had that side.
            self.table.send(Command::Reseat(link.seating));
        }
    }

    /// Someone else has this side. The game stays saved only if it was really played here.
    fn become_onlooker(self, has_held: bool, has_diverged: bool) {
        let game = self.table.with(Session::whole);
        let was_played = !self.save_state.is_joined && game.has_acts_of(self.own, &game.unplayed());
        self.connection.outlet.wire.close();
        if !has_held && (has_diverged || !was_played) {
            self.device.change(|store| store.disown(&self.save_state.id.get()));
        }
        self.navigator.replace(&RoomKey::Watch(self.ticket.get_value()).of(&game.unplayed()));
    }
}

impl<G: Playable> Page<G> for Duel<G> {
    fn game(&self) -> Option<(Link<G>, bool)> {
        Some((self.table.with(Session::whole), false))
    }

    fn act(&self, effect: live::Effect<G>) {
        match effect {
            live::Effect::Take(link) => self.table.send_from_afar(Command::Receive(Box::new(link))),
            live::Effect::Delivered
                if self.table.with(|it| it.is_owing() || it.has_unsent_moves()) =>
            {
                self.table.send(Command::Send);
            }
            live::Effect::Open(link, round) => self.go_to(link, round),
            live::Effect::Unseated { has_held, has_diverged } => {
                self.become_onlooker(has_held, has_diverged)
            }
            _ => {}
        }
    }
}

/// Takes a table by message into the room of its ticket, and provides [`Live`].
pub fn join_duel<G: Playable>(
    table: Table<G>,
    rematch: fn(&Link<G>) -> Link<G>,
) -> Option<Duel<G>> {
    let (game, ticket) =
        untrack(|| table.with(|session| (session.whole(), session.ticket().cloned())));
    let (ticket, own) = ticket.zip(game.seating.from)?;
    let party = live::Duel::new(recall_room(&ticket, game.name()), game, ticket.round, rematch)?;
    let connection = Connection::new(party, &ticket);
    let (wire, watching) = (connection.outlet.wire, for_watching(&ticket));
    let duel = Duel {
        table,
        connection,
        ticket: StoredValue::new(ticket.clone()),
        own,
        device: expect_context(),
        navigator: expect_context(),
        save_state: expect_context(),
    };
    connection.start(Rc::new(duel));
    duel.announce();
    keep_awake(move || !table.with(Session::whole).is_over());
    // A move is final once it is on its way.
    Effect::new(move || {
        if wire.is_up() && table.with(Session::has_unsent_moves) {
            table.send(Command::Post);
        }
    });

    let company = Memo::new(move |_| duel.company());
    let presence = move || match connection.view.read().rematch {
        Rematch::Begun => t!("live"),
        _ => t!("live-company", name = duel.friend(), company = company.get().into_str()),
    };
    let sent = move || table.with(|it| it.whole().with_line(it.whole().line.up_to(it.settled())));
    provide_context(Live {
        company,
        is_connected: Memo::new(move |_| wire.trouble().is_none()),
        state: Signal::derive(move || wire.trouble().unwrap_or_else(presence)),
        remark: Signal::derive(move || duel.remark()),
        invitation: Signal::derive(move || RoomKey::Join(ticket.clone()).of(&sent())),
        watching: Signal::derive(move || watching.of(&sent())),
        notes: Signal::derive(move || {
            duel.rematch_note().into_iter().chain(wire.trouble()).collect()
        }),
        place: Signal::default(),
        is_won: false.into(),
        next_game: Callback::new(move |()| connection.wish(Wish::Next)),
        next_race: Signal::default(),
    });
    Some(duel)
}

#[component]
pub fn DuelBar<G: Playable>(duel: Duel<G>) -> impl IntoView {
    let (connection, sheets) = (duel.connection, expect_context::<Sheets>());
    view! {
        <Show when=move || connection.view.read().can_catch_up>
            <Button label=t!("live-behind.catch-up") class="primary bar-step" on_press=move || connection.wish(Wish::CatchUp) />
        </Show>
        <Show when=move || connection.view.read().request.is_some()>
            <Button label=t!("seat-request") class="primary bar-step" on_press=move || sheets.open(Sheet::Request) />
        </Show>
        <RoomBar outlet=connection.outlet />
    }
}

#[component]
fn RequestSheet<G: Playable>(duel: Duel<G>, request: Request) -> impl IntoView {
    let (sheets, Request { asker, side }) = (expect_context::<Sheets>(), request);
    let answer = move |allows| {
        sheets.close();
        duel.connection.wish(Wish::Answer { asker, allows });
    };
    let about =
        t!("seat-request.about", own = side == duel.own, name = duel.friend(), code = asker.code());
    view! {
        <Confirm title=t!("seat-request") about keep=t!("seat-request.refuse") on_close=move || answer(false)>
            <Button label=t!("seat-request.allow") class="danger" on_press=move || answer(true) />
        </Confirm>
    }
}

#[component]
pub fn DuelSheets<G: Playable>(duel: Duel<G>) -> impl IntoView {
    let Duel { table, connection, device, .. } = duel;
    let (sheets, live) = (expect_context::<Sheets>(), expect_context::<Live>());
    let request = Memo::new(move |_| connection.view.read().request);
    // Once the friend comes, the table is what there is to see. A request can be taken back.
    Effect::watch(
        move || (live.company.get(), request.get()),
        move |&(company, request), before, _| match untrack(|| sheets.current()) {
            Some(Sheet::Invite) if company == Company::Here => sheets.close(),
            Some(Sheet::Request) if before.is_some_and(|it| it.1 != request) => sheets.close(),
            _ => {}
        },
        false,
    );
    let name = RwSignal::new(own_name(table));
    let on_name = move |typed: &String, _: Option<&String>, _| {
        if let Ok(name) = read_name(typed) {
            rename(table, device, name);
        }
    };
    Effect::watch(move || name.get(), on_name, false);
    let asked = move || request.get().filter(|_| sheets.current() == Some(Sheet::Request));
    let name_of = move |name: String| if name.is_empty() { duel.friend() } else { name };
    view! {
        <Bubble outlet=connection.outlet name_of />
        <Reactions on_react=move |reaction| connection.react(reaction) />
        <Invitation table name />
        {move || asked().map(|request| view! { <RequestSheet duel request /> })}
    }
}
