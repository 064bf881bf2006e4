//! A race's standings, large enough for a classroom's wall.

use super::connection::{Connection, Page, recall_room};
use super::race::{next_race_label, racer_name};
use super::views::keep_awake;
use super::wire::Wire;
use crate::browser::history;
use crate::link::Link;
use crate::live::{self, Key, MOST_RACERS, Race, Racer, Secret, Wish};
use crate::session::store::Ticket;
use crate::ui::context::Navigator;
use crate::ui::controls::{Button, Icon};
use crate::ui::frame::Bar;
use crate::ui::share::Qr;
use crate::ui::table::{Playable, RoomKey};
use crate::words::{game_title, t};
use leptos::prelude::*;
use std::rc::Rc;

/// Goes where the race goes.
struct Follower {
    secret: String,
    wire: Wire,
    navigator: Navigator,
}

impl<G: Playable> Page<G> for Follower {
    fn act(&self, effect: live::Effect<G>) {
        if let live::Effect::Open(link, round) = effect {
            self.wire.close();
            self.navigator
                .replace(&RoomKey::Watch(Ticket { secret: self.secret.clone(), round }).of(&link));
        }
    }
}

#[component]
fn Lane<G: Playable>(racer: Memo<Option<Racer<G>>>, top: u8) -> impl IntoView {
    let read = move |what: fn(&Racer<G>) -> String| move || racer.read().as_ref().map(what);
    let is = move |what: fn(&Racer<G>) -> bool| move || racer.read().as_ref().is_some_and(what);
    let share = move || {
        let points = racer.read().as_ref().map_or(0, |racer| racer.points);
        format!("--share:{}", f32::from(points) / f32::from(top))
    };
    view! {
        <li prop:style=share class:over=is(|it| it.link.is_over()) class:away=is(|it| !it.is_here && !it.link.is_over()) class:first=is(|it| it.place == 1)>
            <b class="wall-place">{read(|it| it.place.to_string())}</b> " "
            <span class="wall-name" dir="auto">{read(racer_name)}</span> " "
            <b class="wall-points">{read(|it| it.points.to_string())}</b>
            <span class="unseen">" " {read(|it| t!("racer", over = it.link.is_over(), here = it.is_here))}</span>
        </li>
    }
}

/// `top` is the best score that there can be.
#[component]
pub fn Wall<G: Playable>(
    link: Link<G>,
    ticket: Ticket,
    top: u8,
    deal: fn(&Link<G>, u64) -> Link<G>,
) -> impl IntoView {
    let game = link.name();
    let is_invited = Secret::read(&ticket.secret).is_invitation();
    let invitation = is_invited.then(|| history::url(&RoomKey::Join(ticket.clone()).of(&link)));
    let party = Race::new(recall_room(&ticket, game), link, ticket.round, deal).on_wall();
    let connection = Connection::new(party, &ticket);
    let (view, wire) = (connection.view, connection.outlet.wire);
    connection.start(Rc::new(Follower {
        secret: ticket.secret,
        wire,
        navigator: expect_context(),
    }));
    keep_awake(|| true);

    let keys =
        Memo::new(move |_| view.read().racers.iter().map(|racer| racer.key).collect::<Vec<_>>());
    let lane = move |key: Key| {
        let racer = Memo::new(move |_| view.read().racers.iter().find(|it| it.key == key).cloned());
        view! { <Lane racer top /> }
    };
    let ready = Memo::new(move |_| {
        let named = |name: &String| if name.is_empty() { t!("someone") } else { name.clone() };
        view.read().ready.iter().map(named).collect::<Vec<_>>().join(" · ")
    });
    let state = Memo::new(move |_| {
        let racing = view.read().racers.iter().filter(|racer| racer.is_racing()).count();
        wire.trouble().unwrap_or_else(|| match racing {
            0 if keys.read().is_empty() => t!("race-alone"),
            0 => t!("wall.over"),
            _ => t!("race-goes-on", count = racing),
        })
    });
    let next =
        Memo::new(move |_| next_race_label(view.read().next).filter(|_| !keys.read().is_empty()));
    let door = move |url: String| {
        view! {
            <div class="wall-door">
                <Qr url=url.clone() />
                <p>{t!("wall.join")}</p>
                <input type="text" readonly aria-label=t!("share-invitation") data-invite=url.clone() value=url />
            </div>
        }
    };
    view! {
        <main class=format!("wall cloth {game}") tabindex="-1">
            <Bar title=format!("{} · {}", game_title(game), t!("race")) subtitle=move || state.get()>
                <ShowLet some=next let:label>
                    <Button label icon=Icon::Play class="primary" on_press=move || connection.wish(Wish::Next) />
                </ShowLet>
            </Bar>
            {invitation.map(door)}
            <div class="wall-field">
                <ol aria-label=t!("wall.standings") prop:style=move || format!("--rows:{}", keys.read().len().clamp(1, MOST_RACERS / 2))>
                    <For each=move || keys.get() key=Key::clone children=lane />
                </ol>
                <p dir="auto">{move || (!ready.read().is_empty()).then(|| t!("wall.ready", names = ready.get()))}</p>
            </div>
        </main>
    }
}
