//! A game of CuAnt.

use super::extras::EXTRAS;
use super::facts::{best_line, facts};
use super::hand::Hand;
use crate::browser::events::Timer;
use crate::browser::{self, Entropy};
use crate::display::cube::Picture;
use crate::display::words::{self, cuant as said};
use crate::link::{CuantOptions, Link, View};
use crate::rules::Game;
use crate::rules::cuant::{Ant, CuAnt, Slot, Slots};
use crate::session::Session;
use crate::session::settings::Switch;
use crate::session::store::Store;
use crate::ui::app::{Intent, app, with_store};
use crate::ui::cube::cube;
use crate::ui::reactive::{all, hold, memo, nothing, text, watch, when};
use crate::ui::table::{Layout, Sheet, Table};
use crate::ui::widgets::{Button, Icon, confetti, group};
use leptos::prelude::*;

/// What stands under the cube.
#[derive(Clone, Copy, PartialEq)]
enum Phase {
    /// The starting pegs are being chosen; the first may be down.
    Placing(Option<Slot>),
    Playing,
    Replaying,
    Over,
}

fn ending(table: Table<CuAnt>) -> AnyView {
    let link = table.shown.get_untracked();
    let (same, start) = (link.up_to(0), *link.line.start().sight());
    let options = CuantOptions { beat: None, ..link.options };
    let fresh = move || {
        app().begin(
            Link::new(CuAnt::shuffled(start.rules, start.ant, &mut Entropy), options),
            Intent::Open,
        )
    };
    let next = match link.daily {
        Some(_) => Button::new("Puzzles").icon(Icon::Calendar).class("primary").link("#/daily"),
        None => Button::new("New bag").icon(Icon::Plus).class("primary").click(fresh),
    };
    let buttons = [
        next,
        Button::new("Same bag")
            .icon(Icon::Undo)
            .click(move || app().begin(same.clone(), Intent::Open)),
        Button::new("Replay trail").icon(Icon::Play).click(move || table.replay()),
        table.review_button(),
    ];
    group("pair ending", buttons)
}

/// Whether there is never a choice to make, as in the random walk.
fn is_pure_luck(game: &CuAnt) -> bool {
    let rules = game.sight().rules;
    let forced = rules
        .all_ways()
        .into_iter()
        .zip(rules.pegs())
        .all(|(ways, pegs)| pegs == 0 || ways.iter().count() == 1);
    forced && rules.hand_size() == 1
}

/// A button that plays the forced moves until it is pressed again.
fn runner(table: Table<CuAnt>, hand: Hand) -> AnyView {
    let walking = RwSignal::new(false);
    hold(move || (!table.session.read().is_at_end()).then(|| walking.set(false)));
    hold(move || {
        let forced = *table.position().legal().first()?;
        (walking.get() && table.sheet.get().is_none())
            .then(|| Timer::new(620, move || hand.place(forced)))
    });
    Button::new("Let it run")
        .icon(Icon::Play)
        .class("runner")
        .pressed(move || walking.get())
        .click(move || walking.set(!walking.get()))
}

/// One tap of choosing the starting pegs. Returns the phase that follows.
fn place_start(table: Table<CuAnt>, first: Option<Slot>, slot: Slot) -> Option<Phase> {
    let Some(ant) = first.and_then(|first| Ant::between(first, slot)) else {
        return Some(Phase::Placing(Some(slot)));
    };
    let link = Link::new(table.position().restarted(ant), table.shown.read_untracked().options);
    table.edit(|session| *session = Session::new(browser::fresh_id(), link.clone()));
    None
}

fn placing_picture(mut picture: Picture, first: Option<Slot>) -> Picture {
    picture.any_slot = true;
    picture.lit = first.map_or(Slots::default(), |first| Slots::default().with(first));
    picture
}

/// What a finished game did to the scores that stood before it.
fn honours(table: Table<CuAnt>, best_before: Option<usize>) -> &'static str {
    let (session, score) = (table.session.read(), table.position().sight().score);
    let is_record =
        !session.is_helped() && best_before.is_some_and(|best| usize::from(score) > best);
    match session.options().beat {
        _ if !session.is_saved()
            || !session.position().is_over()
            || session.options().players > 1 =>
        {
            ""
        }
        Some(beat) if score > beat && session.is_helped() => " You beat the challenge, with help.",
        Some(beat) if score > beat => " You beat the challenge!",
        Some(beat) if score == beat => " You matched the challenge!",
        _ if is_record => " A new high score!",
        _ => "",
    }
}

fn subtitle(session: &Session<CuAnt>) -> String {
    let link = session.link();
    let name = match link.daily {
        Some(date) => format!("Puzzle for {}", words::day(date)),
        None => said::rules(&link.line.start().sight().rules).to_owned(),
    };
    let beat = link.options.beat.map_or(String::new(), |beat| format!(" · Score to beat: {beat}"));
    name + &beat + if session.is_helped() && session.is_saved() { " · With help" } else { "" }
}

pub fn play(session: Session<CuAnt>, view: View, intent: Intent) -> AnyView {
    let start = *session.line().start();
    if session.length() > 0 {
        with_store(|store| store.see_bag(start.bag()));
    }
    let table = Table::new(session, Some(view));
    table.track_daily(|link| link.line.end().sight().is_won());
    table.sheet.set((intent == Intent::Choose).then_some(Sheet::NewGame));
    let placing = RwSignal::new((intent == Intent::Place).then_some(Phase::Placing(None)));
    let phase = memo(move || match placing.get() {
        Some(placing) => placing,
        None if table.is_replaying() => Phase::Replaying,
        None if table.position().is_over() => Phase::Over,
        None => Phase::Playing,
    });
    let hand = Hand::new(
        table,
        memo(move || phase.get() == Phase::Playing),
        memo(|| app().is_on(Switch::Coach)),
    );
    table.pace_replay(520, memo(|| true));

    let has_ended = memo(move || table.session.read().line().end().is_over());
    let scores = memo(move || {
        let _ = has_ended.get();
        with_store(Store::tally).scores(&start.sight().rules)
    });
    let best_before = scores.read_untracked().best(false);
    let picture = memo(move || match phase.get() {
        Phase::Placing(first) => placing_picture(hand.picture(), first),
        _ => hand.picture(),
    });
    let pick = Callback::new(move |slot| match phase.get() {
        Phase::Placing(first) => placing.set(place_start(table, first, slot)),
        _ => hand.tap_slot(slot),
    });
    let status = move || match phase.get() {
        Phase::Placing(None) => "Tap any slot for the first starting peg.".to_owned(),
        Phase::Placing(Some(_)) => "Now tap a slot beside it. The ant will stand there.".to_owned(),
        _ => {
            let players = table.shown.read().options.players;
            said::outcome(table.last_report(), table.position().sight(), players)
                + honours(table, best_before)
        }
    };
    let aloud = move || match phase.get() {
        Phase::Playing => format!(" {}", said::surroundings(table.position().sight())),
        _ => String::new(),
    };
    let actions = move |phase| match phase {
        Phase::Placing(_) => {
            group("row", [Button::new("Keep this start").click(move || placing.set(None))])
        }
        Phase::Playing => {
            all([hand.view(), if is_pure_luck(&start) { runner(table, hand) } else { nothing() }])
        }
        Phase::Replaying => table.transport(),
        Phase::Over => ending(table),
    };
    Layout {
        class: "game cuant",
        title: "CuAnt".to_owned(),
        subtitle: text(move || subtitle(&table.session.read())),
        menu: table.menu_button(),
        facts: facts(table, memo(move || best_line(&scores.read()))),
        stage: all([
            cube(picture, pick),
            when(move || table.position().sight().is_won(), confetti),
        ]),
        say: table.voice.view(status, aloud),
        act: vec![watch(move || phase.get(), actions)],
        rest: vec![
            table.tools(Callback::new(move |()| {
                placing.set(None);
                hand.ask_for_plan();
            })),
            table.sheets(&EXTRAS),
        ],
    }
    .view()
}
