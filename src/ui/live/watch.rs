//! Looking on at a game for two.

use super::connection::{Connection, Page, recall_room};
use super::views::{Bubble, keep_awake};
use crate::link::{Link, Seating};
use crate::live::{self, Onlooker, Wish};
use crate::rules::Side;
use crate::session::store::Ticket;
use crate::session::{Command, Keeper, Session};
use crate::ui::context::Navigator;
use crate::ui::controls::{Button, Confirm, Icon};
use crate::ui::table::{Playable, RoomKey, Table};
use crate::words::{PlayerNames, t};
use leptos::prelude::*;
use std::rc::Rc;

#[derive(Clone)]
pub struct Watch<G: Playable> {
    connection: Connection<G, Onlooker<G>>,
    secret: StoredValue<String>,
    /// The latest that either player has said.
    game: Memo<Link<G>>,
    navigator: Navigator,
}

impl<G: Playable> Copy for Watch<G> {}

impl<G: Playable> Watch<G> {
    pub fn start(link: Link<G>, ticket: Ticket) -> Self {
        let party = Onlooker::new(recall_room(&ticket, link.name()), link);
        let connection = Connection::new(party, &ticket);
        let watch = Self {
            connection,
            secret: StoredValue::new(ticket.secret),
            game: Memo::new(move |_| connection.view.read().game.clone()),
            navigator: expect_context(),
        };
        Effect::new(move || {
            let room = RoomKey::Watch(watch.ticket(connection.view.read().round));
            watch.navigator.set_address(room.of(&*watch.game.read()));
        });
        connection.start(Rc::new(watch));
        keep_awake(move || !watch.game.read().is_over());
        watch
    }

    fn ticket(self, round: u32) -> Ticket {
        Ticket { secret: self.secret.get_value(), round }
    }

    /// Changes with each rematch, and when the players are first heard. The table is then laid
    /// afresh, so that no one sits through the moves that they have missed.
    pub fn showing(self) -> (u32, bool) {
        self.connection.view.with(|view| (view.round, view.has_heard))
    }

    fn session(self) -> Session<G> {
        let link = self.game.get();
        let seating = Seating { score: link.seating.score, ..link.seating.for_onlookers() };
        Session::new(Link { seating, ..link })
    }

    /// A table that follows the game of the moment.
    pub fn table(self) -> Table<G> {
        let table = Table::new(untrack(|| self.session()));
        let showing = untrack(|| self.showing());
        Effect::new(move || {
            let record = Keeper::new(String::new()).record(&self.session(), 0);
            if untrack(|| self.showing()) == showing {
                table.send(Command::Follow(record));
            }
        });
        table
    }

    pub fn state(self) -> String {
        let watching = || t!("watching", count = self.connection.view.read().players_here);
        self.connection.outlet.wire.trouble().unwrap_or_else(watching)
    }

    /// What someone who has asked for a seat must do now.
    pub fn request(self) -> Option<String> {
        let view = self.connection.view.read();
        view.asks.and(view.key).map(|key| t!("watch-mine.asked", code = key.code()))
    }
}

impl<G: Playable> Page<G> for Watch<G> {
    fn act(&self, effect: live::Effect<G>) {
        if let live::Effect::Open(mut link, round) = effect {
            // It is opened as a link from the other player.
            link.seating.from = link.seating.from.map(Side::other);
            self.connection.outlet.wire.close();
            self.navigator.replace(&RoomKey::Join(self.ticket(round)).of(&link));
        }
    }
}

/// The players' reactions, and the way to a seat for someone who has changed devices.
#[component]
pub fn WatchTools<G: Playable>(watch: Watch<G>) -> impl IntoView {
    let (connection, is_choosing) = (watch.connection, RwSignal::new(false));
    let name = move |side| PlayerNames::of(&watch.game.read().seating.for_onlookers()).name(side);
    let button = move |side: Side| {
        let ask = move || {
            is_choosing.set(false);
            connection.wish(Wish::Seat(Some(side)));
        };
        view! { <Button label=t!("watch-mine.side", name = untrack(|| name(side))) on_press=ask /> }
    };
    let has_asked = move || connection.view.read().asks.is_some();
    let press = move || {
        if has_asked() { connection.wish(Wish::Seat(None)) } else { is_choosing.set(true) }
    };
    let is_invited = connection.view.read_untracked().key.is_some();
    view! {
        <Bubble outlet=connection.outlet name_of=|name: String| if name.is_empty() { t!("someone") } else { name } />
        <div class="tools">
            <Show when=move || is_invited>
                <Button
                    label=move || if has_asked() { t!("watch-mine.keep") } else { t!("watch-mine") }
                    icon=Icon::Play
                    disabled=move || watch.game.read().is_over() && !has_asked()
                    on_press=press
                />
            </Show>
        </div>
        <Show when=move || is_choosing.get()>
            <Confirm title=t!("who-are-you") about=t!("watch-mine.about") keep=t!("watch-mine.keep") on_close=move || is_choosing.set(false)>
                {Side::BOTH.map(button)}
            </Confirm>
        </Show>
    }
}
