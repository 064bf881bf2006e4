//! Saved games as a list.

use crate::browser;
use crate::display::words::mancala::Cast;
use crate::display::words::{self, cuant, mancala};
use crate::link::{AnyLink, Opponent, View};
use crate::rules::mancala::Side;
use crate::session::store::Record;
use crate::ui::app::{Intent, app, with_store};
use crate::ui::reactive::{all, nothing, watch};
use crate::ui::widgets::{Button, Icon, span, words as plain};
use leptos::prelude::*;

/// A game's kind, its headline and its details.
fn summary(game: &AnyLink) -> (&'static str, String, String) {
    match game {
        AnyLink::CuAnt(link) => {
            let sight = link.line.end().sight();
            let state = if sight.is_won() {
                "Won".to_owned()
            } else {
                format!("{} of {}", sight.score, sight.rules.total())
            };
            let kind =
                if link.daily.is_some() { "Daily puzzle" } else { cuant::rules(&sight.rules) };
            ("token cuant", format!("CuAnt · {state}"), kind.to_owned())
        }
        AnyLink::Mancala(link) => {
            let (cast, options) = (Cast::of(&link.options), &link.options);
            let friend =
                options.own_side().map(Side::other).filter(|_| options.with == Opponent::Message);
            let kind = match friend.filter(|&side| !options.names[side as usize].is_empty()) {
                _ if link.daily.is_some() => "Daily puzzle".to_owned(),
                Some(friend) => format!("By message with {}", cast.name(friend)),
                None => mancala::opponent(options.with),
            };
            let state = if link.is_solved_puzzle() {
                "Solved".to_owned()
            } else {
                cast.state(link.line.end())
            };
            let moves = words::counted(link.line.moves().len(), "move");
            ("token mancala", format!("Mancala · {state}"), format!("{kind} · {moves}"))
        }
    }
}

/// Asks twice, since this is the one way to lose a game.
fn remover(id: String) -> AnyView {
    let asked = RwSignal::new(false);
    let button = move |sure: bool| {
        let id = id.clone();
        if !sure {
            return Button::new("Remove").icon(Icon::Bin).class("bare").click(move || {
                asked.set(true);
                queue_microtask(|| _ = browser::focus(".danger"));
            });
        }
        Button::new("Really remove").class("danger").click(move || {
            with_store(|store| store.abandon(&id));
            app().stored.notify();
        })
    };
    watch(move || asked.get(), button)
}

fn row(record: Record, removable: bool) -> AnyView {
    let Ok(game) = record.game() else { return nothing() };
    let (class, headline, details) = summary(&game);
    let flags =
        [(record.apart, " · Kept apart: its moves differ"), (record.helped, " · With help")];
    let flags: String = flags.iter().filter(|(is, _)| *is).map(|(_, words)| *words).collect();
    let date = browser::date_at(record.time);
    let details = format!("{details}{flags} · {} {}", date.parts().2, words::month(date));
    let (view, action) =
        if game.is_over() { (View::Replay, Icon::Play) } else { (View::Play, Icon::Forward) };
    let after = match () {
        () if game.is_over() => {
            Button::new("Review").icon(Icon::Chart).class("bare").link(&View::Review.of(&game))
        }
        () if removable => remover(record.id.clone()),
        () => nothing(),
    };
    let label = all([
        span(class, nothing()),
        span("lines", all([span("headline", plain(headline)), span("aside", plain(details))])),
        action.view(),
    ]);
    let open = Button::showing(label)
        .class("saved")
        .click(move || app().open(&record, view, Intent::Open));
    view! { <li>{open} {after}</li> }.into_any()
}

pub fn game_list(records: Vec<Record>, removable: bool) -> AnyView {
    view! { <ul class="saved-games">{all(records.into_iter().map(|record| row(record, removable)))}</ul> }.into_any()
}
