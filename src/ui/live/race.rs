//! A racer's table.

use super::connection::{Connection, Page, for_watching, recall_room};
use super::invitation::Invitation;
use super::views::{Bubble, Reactions, RoomBar, keep_awake};
use crate::link::{Link, read_name};
use crate::live::{self, NextRace, Party, RaceView, Racer, Wish};
use crate::session::store::Ticket;
use crate::session::{Command, Session};
use crate::ui::context::{Device, Intent, Navigator};
use crate::ui::controls::{Button, Icon};
use crate::ui::table::{
    Company, Live, NAME_SETTING, NameInput, Playable, RoomKey, SaveState, Sheets, Table,
};
use crate::words::t;
use leptos::prelude::*;
use std::rc::Rc;

/// How many rivals the strip above the table names.
const SHOWN: usize = 3;

#[derive(Clone)]
pub struct Race<G: Playable> {
    table: Table<G>,
    connection: Connection<G, live::Race<G>>,
    ticket: StoredValue<Ticket>,
    name: RwSignal<String>,
    device: Device,
    navigator: Navigator,
    save_state: SaveState,
}

impl<G: Playable> Copy for Race<G> {}

pub fn racer_name<G: Playable>(racer: &Racer<G>) -> String {
    match &*racer.name {
        _ if racer.is_own => t!("you"),
        "" => t!("player", player = racer.number),
        name => name.to_owned(),
    }
}

/// What the step to the next race is called, once it can be taken.
pub fn next_race_label(next: NextRace) -> Option<String> {
    match next {
        NextRace::NotYet => None,
        NextRace::CanStart => Some(t!("race.again")),
        NextRace::Begun => Some(t!("race.join")),
    }
}

fn is_won<G: Playable>(view: &RaceView<G>) -> bool {
    let is_decided = view.rivals().count() > 0 && !view.rivals().any(Racer::is_racing);
    is_decided && view.own().is_some_and(|own| own.place == 1)
}

fn verdict<G: Playable>(view: &RaceView<G>) -> Vec<String> {
    let (Some(own), Some(best)) = (view.own(), view.rivals().next()) else {
        return vec![if view.is_full { t!("race-full") } else { t!("race-alone") }];
    };
    let (place, count) = (own.place, view.racers.len());
    match view.rivals().filter(|rival| rival.is_racing()).count() {
        0 if place == 1 => vec![t!("race-won", shared = best.place == 1)],
        0 => vec![t!("race-placed", place = place, name = racer_name(best), points = best.points)],
        racing => {
            vec![t!("race-place", place = place, count = count), t!("race-goes-on", count = racing)]
        }
    }
}

impl<G: Playable> Race<G> {
    /// Everyone, the best first.
    pub fn racers(self) -> Vec<Racer<G>> {
        self.connection.view.read().racers.clone()
    }

    fn has_begun(self) -> bool {
        self.table.with(Session::length) > 0
    }

    /// A game that was never begun is not kept.
    fn leave(self) {
        self.connection.outlet.wire.close();
        if !self.has_begun() {
            self.device.change(|store| store.disown(&self.save_state.id.get()));
        }
    }

    fn company(self) -> Company {
        let view = self.connection.view.read();
        if !view.ready.is_empty() || view.rivals().any(|rival| rival.is_here) {
            Company::Here
        } else if view.is_host && view.rivals().count() == 0 {
            Company::Awaited
        } else {
            Company::Away
        }
    }

    fn remark(self) -> Option<String> {
        let view = self.connection.view.read();
        if self.table.with(Session::whole).is_over() {
            return (view.next == NextRace::Begun).then(|| t!("race.begun"));
        }
        let welcome = (!view.is_host && !self.has_begun()).then(|| t!("race.welcome"));
        self.connection.outlet.wire.trouble().or(view.is_full.then(|| t!("race-full"))).or(welcome)
    }
}

impl<G: Playable> Page<G> for Race<G> {
    fn game(&self) -> Option<(Link<G>, bool)> {
        Some(self.table.with(|session| (session.whole(), session.is_helped())))
    }

    fn act(&self, effect: live::Effect<G>) {
        match effect {
            live::Effect::Take(link) => self.table.send_from_afar(Command::Receive(Box::new(link))),
            live::Effect::Open(link, round) => {
                let address = RoomKey::Join(Ticket { round, ..self.ticket.get_value() }).of(&link);
                self.leave();
                if self.has_begun() {
                    self.navigator.begin_at(&address, link, Intent::Drawn);
                } else {
                    self.navigator.replace(&address);
                }
            }
            _ => {}
        }
    }
}

/// Takes a solo table into the room of its ticket, and provides [`Live`].
pub fn join_race<G: Playable>(
    table: Table<G>,
    deal: fn(&Link<G>, u64) -> Link<G>,
) -> Option<Race<G>> {
    let (game, ticket) =
        untrack(|| table.with(|session| (session.whole(), session.ticket().cloned())));
    let (ticket, device) = (ticket?, expect_context::<Device>());
    let name = device.with(|store| store.setting(NAME_SETTING)).unwrap_or_default();
    let start = Link::plain(game.line.up_to(0));
    let mut party = live::Race::new(recall_room(&ticket, game.name()), game, ticket.round, deal);
    party.set_game(
        untrack(|| table.with(Session::whole)),
        untrack(|| table.with(Session::is_helped)),
    );
    party.wish(Wish::Name(name.clone()));
    let connection = Connection::new(party, &ticket);
    let (view, wire) = (connection.view, connection.outlet.wire);
    let race = Race {
        table,
        connection,
        ticket: StoredValue::new(ticket.clone()),
        name: RwSignal::new(name),
        device,
        navigator: expect_context(),
        save_state: expect_context(),
    };
    connection.start(Rc::new(race));
    let on_name = move |typed: &String, _: Option<&String>, _| {
        if let Ok(name) = read_name(typed) {
            device.with(|store| store.set_setting(NAME_SETTING, &name));
            connection.wish(Wish::Name(name));
        }
    };
    Effect::watch(move || race.name.get(), on_name, false);
    let is_over = move || table.with(Session::whole).is_over();
    keep_awake(move || !is_over() || view.read().rivals().any(Racer::is_racing));

    let notes = move || verdict(&view.read()).into_iter().chain(wire.trouble()).collect();
    provide_context(Live {
        company: Memo::new(move |_| race.company()),
        is_connected: Memo::new(move |_| wire.trouble().is_none()),
        state: Signal::derive(move || wire.trouble().unwrap_or_else(|| t!("race"))),
        remark: Memo::new(move |_| race.remark()).into(),
        watching: Signal::stored(for_watching(&ticket).of(&start)),
        invitation: Signal::stored(RoomKey::Join(ticket).of(&start)),
        notes: Memo::new(move |_| notes()).into(),
        place: Memo::new(move |_| Some(view.read().own()?.place)).into(),
        is_won: Memo::new(move |_| is_won(&view.read())).into(),
        next_game: Callback::new(move |()| connection.wish(Wish::Next)),
        next_race: Memo::new(move |_| next_race_label(view.read().next)).into(),
    });
    Some(race)
}

/// What the strip shows of one rival.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Chip {
    /// Tells namesakes apart.
    number: usize,
    name: String,
    points: u8,
    is_over: bool,
    is_here: bool,
}

/// The best of the others, then those who have yet to begin.
fn chips<G: Playable>(view: &RaceView<G>) -> Vec<Chip> {
    let racing = view.rivals().map(|racer| Chip {
        number: racer.number,
        name: racer_name(racer),
        points: racer.points,
        is_over: racer.link.is_over(),
        is_here: racer.is_here,
    });
    let ready = view.ready.iter().zip(view.racers.len() + 1..).map(|(name, number)| Chip {
        number,
        name: if name.is_empty() { t!("someone") } else { name.clone() },
        points: 0,
        is_over: false,
        is_here: true,
    });
    racing.chain(ready).take(SHOWN).collect()
}

#[component]
pub fn Rivals<G: Playable>(race: Race<G>) -> impl IntoView {
    let view = race.connection.view;
    let chips = Memo::new(move |_| chips(&view.read()));
    let more = Memo::new(move |_| {
        view.with(|view| (view.rivals().count() + view.ready.len()).saturating_sub(SHOWN))
    });
    view! {
        <ul class="rivals" aria-label=t!("racers")>
            <For each=move || chips.get() key=Chip::clone let:chip>
                <li class:here=chip.is_here class:over=chip.is_over>
                    <span class="rivals-name" dir="auto">{chip.name}</span> " "
                    <b>{chip.points}</b>
                    <span class="unseen">" " {t!("racer", over = chip.is_over, here = chip.is_here)}</span>
                </li>
            </For>
            <Show when=move || more.get() != 0>
                <li class="aside">"+" {move || more.get()}</li>
            </Show>
            <Show when=move || chips.read().is_empty()>
                <li class="aside">{t!("race-alone")}</li>
            </Show>
        </ul>
    }
}

#[component]
pub fn RaceBar<G: Playable>(race: Race<G>) -> impl IntoView {
    let Race { table, connection, name, .. } = race;
    let live: Live = expect_context();
    let is_answered = RwSignal::new(!name.read_untracked().is_empty());
    // Once a racer has begun their name cannot be replaced, so then it is sent only when it is whole.
    let typed = RwSignal::new(String::new());
    let on_name = move |new: String| {
        typed.set(new.clone());
        if !race.has_begun() {
            name.set(new);
        }
    };
    let on_done = move || {
        name.set(typed.get());
        is_answered.set(true);
    };
    let must_ask = move || {
        let is_named_elsewhere = !name.read().is_empty() && typed.read().is_empty();
        !is_answered.get() && !is_named_elsewhere && live.company.get() != Company::Awaited
    };
    view! {
        <Show when=must_ask>
            <NameInput name=String::new() voice=table.voice on_name on_done on_leave=on_done />
        </Show>
        <RoomBar outlet=connection.outlet />
    }
}

#[component]
pub fn RaceSheets<G: Playable>(race: Race<G>) -> impl IntoView {
    let (Race { table, connection, name, .. }, sheets) = (race, expect_context::<Sheets>());
    let to_wall = move || {
        let start = Link::plain(table.shown.read_untracked().line.up_to(0));
        let address = RoomKey::Watch(race.ticket.get_value()).of(&start);
        sheets.close();
        race.leave();
        race.navigator.replace(&address);
    };
    view! {
        <Bubble outlet=connection.outlet name_of=|name: String| if name.is_empty() { t!("someone") } else { name } />
        <Reactions on_react=move |reaction| connection.react(reaction) />
        <Invitation table name>
            <Button label=t!("wall") icon=Icon::Chart on_press=to_wall />
        </Invitation>
    }
}
