//! Looking on at a game for two.

use super::connection::{Connection, Player};
use super::views::{Bubble, trouble};
use crate::link::{Link, Seating};
use crate::live::{Event, Member, Report, Wish};
use crate::rules::Side;
use crate::session::{Command, Keeper, Session};
use crate::ui::context::Navigator;
use crate::ui::controls::{Button, Confirm, Icon};
use crate::ui::table::{Playable, RoomKey, Table};
use crate::words::{PlayerNames, t};
use leptos::prelude::*;
use std::rc::Rc;

#[derive(Clone)]
pub struct Watch<G: Playable> {
    connection: Connection,
    room: StoredValue<String>,
    /// The latest that either player has said.
    game: RwSignal<Link<G>>,
}

impl<G: Playable> Copy for Watch<G> {}

impl<G: Playable> Watch<G> {
    pub fn start(link: Link<G>, room: String) -> Self {
        let navigator: Navigator = expect_context();
        let connection = Connection::new(&room, String::new(), Wish::ToWatch);
        let watch = Self { connection, room: StoredValue::new(room), game: RwSignal::new(link) };
        Effect::new(move || {
            navigator.set_address(RoomKey::Watch(watch.room.get_value()).of(&*watch.game.read()))
        });
        connection.start(Rc::new(watch));
        watch
    }

    /// Changes with each rematch.
    pub fn name(self) -> String {
        self.game.read().seating.game.clone().unwrap_or_default()
    }

    fn session(self) -> Session<G> {
        let link = self.game.get();
        let seating = Seating { score: link.seating.score, ..link.seating.for_onlookers() };
        Session::new(Link { seating, ..link })
    }

    /// A table that follows the game of the moment.
    pub fn table(self) -> Table<G> {
        let table = Table::new(untrack(|| self.session()));
        let name = untrack(|| self.name());
        Effect::new(move || {
            if self.name() == name {
                table.send(Command::Follow(Keeper::new(String::new()).record(&self.session(), 0)));
            }
        });
        table
    }

    pub fn state(self) -> String {
        let present = self.connection.present.get();
        trouble(self.connection)
            .unwrap_or_else(|| t!("watching", count = present.iter().filter(|&&it| it).count()))
    }

    fn hear_player(self, side: Side, link: &Link<G>) {
        let (mut game, keys) = (self.game.get(), self.connection.keys());
        let round = |link: &Link<G>| keys.round(link.seating.game.as_deref().unwrap_or_default());
        let has_crossed = link.resigned.is_some() && game.line.continues(&link.line);
        let goes_on = !game.is_over() && (link.line.continues(&game.line) || has_crossed);
        let mut names = game.seating.names.clone();
        if round(link) > round(&game) || round(link) == round(&game) && goes_on {
            game = link.clone();
        }
        link.seating.name(side).clone_into(&mut names[side as usize]);
        game.seating.names = names;
        if game != self.game.get() {
            self.game.set(game);
        }
    }
}

impl<G: Playable> Player for Watch<G> {
    fn hear(&self, event: Event) {
        if let Event::Heard(seat, claim, report) = event
            && let Some(link) = Link::read_as(self.game.with(Link::name), &report.link)
            && let Some(side) = link.seating.from.filter(|&side| side as usize == seat)
        {
            self.hear_player(side, &link);
            self.connection.keep(seat, Member { claim, pinned: false, report: Report::default() });
        }
    }

    fn report(&self) -> Option<(Report, bool)> {
        None
    }
}

/// The players' reactions, and the way into a seat for someone who plays on another device.
#[component]
pub fn WatchTools<G: Playable>(watch: Watch<G>) -> impl IntoView {
    let (navigator, is_asking) = (expect_context::<Navigator>(), RwSignal::new(false));
    let connection = watch.connection;
    let name = move |side| PlayerNames::of(&watch.game.read().seating.for_onlookers()).name(side);
    let name_of = Callback::new(move |seat: usize| name(Side::BOTH[seat.min(1)]));
    let button = move |side: Side| {
        let take_seat = move || {
            let mut link = watch.game.get();
            link.seating.from = Some(side.other());
            connection.stop();
            connection.take_over();
            navigator.replace(&RoomKey::Join(watch.room.get_value()).of(&link));
        };
        view! { <Button label=t!("watch-mine.side", name = untrack(|| name(side))) on_press=take_seat /> }
    };
    view! {
        <Bubble connection name_of />
        <div class="tools">
            <Button label=t!("watch-mine") icon=Icon::Play disabled=move || watch.game.read().is_over() on_press=move || is_asking.set(true) />
        </div>
        <Show when=move || is_asking.get()>
            <Confirm title=t!("who-are-you") about=t!("watch-mine.about") keep=t!("watch-mine.keep") on_close=move || is_asking.set(false)>
                {Side::BOTH.map(button)}
            </Confirm>
        </Show>
    }
}
