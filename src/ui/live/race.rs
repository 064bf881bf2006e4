//! A race: several people each play the same solo game, and see each other's scores.

use super::connection::{Connection, Line, Player};
use super::views::{Bubble, RoomBar, RoomSheets, trouble};
use crate::link::{Link, read_name};
use crate::live::{Event, Member, Report, Wish, lasting_name};
use crate::session::{Command, Scoring, Session};
use crate::ui::context::Device;
use crate::ui::controls::TextField;
use crate::ui::table::{
    Company, Live, NameInput, Playable, RoomKey, Sheet, Sheets, Table, offer_invitation,
};
use crate::words::{Worded, t};
use leptos::prelude::*;
use std::cmp::Reverse;
use std::rc::Rc;

#[derive(Clone, PartialEq)]
pub struct Racer<G: Playable> {
    pub name: String,
    pub link: Link<G>,
    pub points: u8,
    pub is_helped: bool,
    pub is_own: bool,
    is_present: bool,
    /// Whether they have seen everyone finish.
    is_done: bool,
}

#[derive(Clone)]
pub struct Race<G: Playable> {
    table: Table<G>,
    connection: Connection,
    name: RwSignal<String>,
    is_host: bool,
    rivals: Memo<Vec<Racer<G>>>,
}

impl<G: Playable> Copy for Race<G> {}

fn points<G: Playable>(link: &Link<G>) -> u8 {
    if let Scoring::Points { points, .. } = G::scoring(link) { points } else { 0 }
}

fn rival_name(seat: usize, member: &Member) -> String {
    let name = read_name(&member.report.name).ok().filter(|name| !name.is_empty());
    name.unwrap_or_else(|| t!("player", player = seat + 1))
}

fn rivals<G: Playable>(connection: Connection) -> Vec<Racer<G>> {
    let racer = |(seat, member): (usize, &Member)| {
        let link = Link::read(&member.report.link).ok()?;
        Some(Racer {
            name: rival_name(seat, member),
            points: points(&link),
            link,
            is_helped: member.report.helped,
            is_own: false,
            is_present: connection.present.get()[seat],
            is_done: member.report.done,
        })
    };
    // No one waits for someone who looked in and left.
    let is_racing = |racer: &Racer<G>| racer.is_present || racer.link.line.length() > 0;
    connection.place.read().others().filter_map(racer).filter(is_racing).collect()
}

impl<G: Playable> Race<G> {
    /// Everyone, the highest score first.
    pub fn standings(self) -> Vec<Racer<G>> {
        let (link, is_helped) = self.table.with(|session| (session.whole(), session.is_helped()));
        let own = Racer {
            name: t!("you"),
            points: points(&link),
            link,
            is_helped,
            is_own: true,
            is_present: true,
            is_done: false,
        };
        let mut all = vec![own];
        all.extend(self.rivals.get());
        all.sort_by_key(|racer| Reverse(racer.points));
        all
    }

    fn is_won(self) -> bool {
        let (rivals, own) = (self.rivals.read(), points(&self.table.with(Session::whole)));
        !rivals.is_empty() && rivals.iter().all(|it| it.link.is_over() && it.points <= own)
    }

    fn notes(self) -> Vec<String> {
        let all = self.standings();
        let Some(own) = all.iter().find(|racer| racer.is_own) else { return Vec::new() };
        let count = |test: &dyn Fn(&Racer<G>) -> bool| {
            all.iter().filter(|&it| !it.is_own && test(it)).count()
        };
        let (racing, ahead) =
            (count(&|it| !it.link.is_over()), count(&|it| it.points > own.points));
        let verdict = match (racing, ahead) {
            _ if all.len() == 1 => t!("race-alone"),
            (1.., _) => t!("race-goes-on", count = racing),
            (_, 0) => t!("race-won", shared = count(&|it| it.points == own.points) > 0),
            _ => t!("race-placed", place = ahead + 1, name = all[0].name, points = all[0].points),
        };
        [verdict].into_iter().chain(trouble(self.connection)).collect()
    }

    fn hear_rival(self, seat: usize, claim: String, mut report: Report) {
        let Ok(link) = Link::<G>::read(&report.link) else { return };
        let known =
            self.connection.place.read().members[seat].clone().filter(|it| it.claim == claim);
        if let Some(known) = known.as_ref().filter(|known| known.pinned) {
            report.name = lasting_name(&known.report.name, &report.name);
        }
        let before = known.and_then(|member| Link::<G>::read(&member.report.link).ok());
        if link.line.continues(&before.unwrap_or_else(|| self.table.shown.read().unplayed()).line) {
            self.connection.keep(seat, Member { claim, pinned: link.line.length() > 0, report });
        }
    }
}

impl<G: Playable> Player for Race<G> {
    fn hear(&self, event: Event) {
        match event {
            Event::Heard(seat, claim, report) => self.hear_rival(seat, claim, report),
            Event::HeardSelf(report) => {
                if let Ok(link) = Link::read(&report.link) {
                    self.table.send_from_afar(Command::Receive(Box::new(link)));
                }
            }
            _ => {}
        }
    }

    fn report(&self) -> Option<(Report, bool)> {
        let (link, helped) = self.table.with(|session| (session.whole(), session.is_helped()));
        let rivals = self.rivals.read();
        let done =
            link.is_over() && !rivals.is_empty() && rivals.iter().all(|it| it.link.is_over());
        let name = read_name(&self.name.read()).unwrap_or_default();
        let report = Report { link: link.to_string(), name, helped, done, ..Report::default() };
        Some((report, done && rivals.iter().all(|rival| rival.is_done)))
    }
}

/// What the others' strip shows of one rival.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Chip {
    /// Tells namesakes apart.
    index: usize,
    name: String,
    points: u8,
    is_over: bool,
    is_present: bool,
}

#[component]
pub fn Rivals<G: Playable>(race: Race<G>) -> impl IntoView {
    let chip = |(index, Racer { name, link, points, is_present, .. }): (usize, Racer<G>)| Chip {
        index,
        name,
        points,
        is_over: link.is_over(),
        is_present,
    };
    view! {
        <ul class="rivals" aria-label=t!("racers")>
            <For each=move || race.rivals.get().into_iter().enumerate().map(chip) key=Chip::clone let:chip>
                <li class:here=chip.is_present class:over=chip.is_over>
                    <span class="rivals-name" dir="auto">{chip.name}</span> " "
                    <b>{chip.points}</b>
                    <span class="unseen">" " {t!("racer", over = chip.is_over, here = chip.is_present)}</span>
                </li>
            </For>
            <Show when=move || race.rivals.read().is_empty()>
                <li class="aside">{t!("race-alone")}</li>
            </Show>
        </ul>
    }
}

/// Takes a solo table into the room of its ticket, and provides [`Live`].
pub fn join_race<G: Playable>(table: Table<G>) -> Option<Race<G>> {
    let ticket = untrack(|| table.with(|session| session.ticket().cloned()))?;
    let (device, sheets) = (expect_context::<Device>(), expect_context::<Sheets>());
    let connection = Connection::new(&ticket.room, ticket.claim, Wish::AnySeat);
    let name = RwSignal::new(device.with(|store| store.setting("name")).unwrap_or_default());
    let race = Race {
        table,
        connection,
        name,
        is_host: ticket.host,
        rivals: Memo::new(move |_| rivals(connection)),
    };
    connection.start(Rc::new(race));
    Effect::new(move |is_first: Option<()>| {
        if let (Ok(name), Some(())) = (read_name(&name.read()), is_first) {
            device.with(|store| store.set_setting("name", &name));
        }
    });

    let is_connected = Memo::new(move |_| connection.line.get() == Line::Up);
    let company = Memo::new(move |_| match &race.rivals.read()[..] {
        [] if ticket.host => Company::Awaited,
        rivals if rivals.iter().any(|rival| rival.is_present) => Company::Here,
        _ => Company::Away,
    });
    let is_full = move || {
        (is_connected.get() && connection.place.read().seat.is_none()).then(|| t!("race-full"))
    };
    let welcome =
        move || (!ticket.host && table.with(Session::length) == 0).then(|| t!("race.welcome"));
    let start = table.shown.read_untracked().line.up_to(0);
    provide_context(Live {
        company,
        is_connected,
        state: Signal::derive(move || trouble(connection).unwrap_or_else(|| t!("race"))),
        remark: Signal::derive(move || trouble(connection).or_else(is_full).or_else(welcome)),
        invitation: Signal::stored(RoomKey::Join(ticket.room).of(&Link::plain(start))),
        notes: Signal::derive(move || race.notes()),
        is_won: Signal::derive(move || race.is_won()),
        next_step: Callback::new(move |()| sheets.open(Sheet::Compare)),
    });
    Some(race)
}

#[component]
pub fn RaceBar<G: Playable>(race: Race<G>) -> impl IntoView {
    let Race { table, connection, name, is_host, .. } = race;
    let is_answered = RwSignal::new(is_host);
    view! {
        <Show when=move || !is_answered.get() && table.with(Session::length) == 0>
            <NameInput
                name=name.get_untracked()
                voice=table.voice
                on_name=move |typed: String| name.set(typed)
                on_done=move || is_answered.set(true)
            />
        </Show>
        <RoomBar connection />
    }
}

#[component]
pub fn RaceSheets<G: Playable>(race: Race<G>) -> impl IntoView {
    let Race { table, connection, name, .. } = race;
    let name_of = Callback::new(move |seat: usize| {
        let member = &connection.place.read().members[seat];
        member.as_ref().map(|member| rival_name(seat, member)).unwrap_or_default()
    });
    let invitation = Callback::new(move |()| offer_invitation(table));
    view! {
        <Bubble connection name_of />
        <RoomSheets connection invitation>
            <TextField label=t!("name-own") value=name on_enter=|| {} />
            {move || read_name(&name.read()).err().map(|why| view! { <p class="alert" role="alert">{why.words()}</p> })}
        </RoomSheets>
    }
}
