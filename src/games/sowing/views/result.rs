//! How a game on the wooden board ended, and what to do next.

use super::board::BoardState;
use crate::browser::fresh_id;
use crate::games::sowing::setup::{Setup, rematch};
use crate::games::sowing::{rule_keys, words};
use crate::link::{Level, Link, Opponent, Seating};
use crate::parts::{Fetched, wasm_split};
use crate::rules::sowing::SowingGame;
use crate::rules::{Finish, Outcome, Side};
use crate::session::Session;
use crate::session::store::Store;
use crate::session::tally::Rivals;
use crate::ui::context::{Device, Intent, Navigator};
use crate::ui::controls::{Button, Icon, LinkButton};
use crate::ui::table::{
    Company, Ending, HelpGate, Live, ResultCard, SaveState, SendButton, open_review,
};
use crate::words::{PlayerNames, t};
use leptos::prelude::*;

fn headline(names: &PlayerNames, link: &Link<SowingGame>, outcome: Outcome) -> String {
    match outcome.winner() {
        Some(_) if link.is_solved_early() => t!("result-solved"),
        Some(side) => t!(names.who(side) => "result-wins"),
        None => t!("result-draw"),
    }
}

fn detail(names: &PlayerNames, link: &Link<SowingGame>, outcome: Outcome) -> String {
    let (position, first) = (link.line.end().board(), outcome.winner().unwrap_or(Side::South));
    match link.resigned {
        Some(side) => t!("sentence", words = t!(names.who(side) => "resigned")),
        None if link.is_solved_early() => t!("result-majority"),
        None => t!(
            "result-margin",
            won = position.home(first),
            lost = position.home(first.other()),
            count = position.margin(first)
        ),
    }
}

/// What the game has done to the record against a level.
fn record_note(
    store: &Store,
    link: &Link<SowingGame>,
    level: Level,
    finish: Finish,
) -> Option<String> {
    let rivals = Rivals {
        game: link.name().to_owned(),
        rules: rule_keys::in_record(link.line.start().rules()),
        with: Opponent::Computer(level),
        ..Rivals::default()
    };
    let [won, _, lost] = store.tally().standings.iter().find(|row| row.rivals == rivals)?.results;
    let level = t!("level", level = level.into_str());
    Some(match (finish, won) {
        (Finish::Win, 1) => t!("result-first-win", level = level),
        _ => t!("result-record", level = level, won = won, lost = lost),
    })
}

#[wasm_split(sowing_more, fallible)]
pub fn result_card(state: BoardState, ending: Ending) -> Fetched<AnyView> {
    Ok(view! { <SowingResult state ending /> }.into_any())
}

#[component]
fn SowingResult(state: BoardState, ending: Ending) -> impl IntoView {
    let (table, names) = (state.table, state.names.get_untracked());
    let (device, navigator, gate) =
        (expect_context::<Device>(), expect_context::<Navigator>(), expect_context::<HelpGate>());
    let is_own = expect_context::<SaveState>().is_own.get_untracked();
    let (link, live) = (table.shown.get_untracked(), use_context::<Live>());
    let (outcome, seating) = (link.status().outcome()?, link.seating.clone());
    // On one device someone has always won.
    let reader = seating.own_side().or(outcome.winner()).unwrap_or(Side::South);
    let finish = outcome.for_seat(reader.seat());
    let next = StoredValue::new(rematch(&link, fresh_id()));
    let score = next.read_value().seating.score;
    let is_match = score != seating.score;

    let (is_for_score, is_helped) =
        table.with(|session| (session.is_for_score() && is_own, session.is_helped()));
    let record = match seating.level() {
        _ if !is_for_score => None,
        _ if is_helped => Some(t!("result-helped")),
        Some(level) if link.daily.is_none() => {
            device.with(|store| record_note(store, &link, level, finish))
        }
        _ => None,
    };
    let shows_match = is_match && (seating.level().is_none() || !seating.score.is_blank());
    let standing = shows_match.then(|| t!("result-match", score = names.match_score(score)));
    let remark = words::remark(&link.line).filter(|_| link.resigned.is_none());
    let notes = move || {
        [remark.clone(), standing.clone(), record.clone(), table.voice.latest()]
            .into_iter()
            .flatten()
            .chain(live.into_iter().flat_map(|live| live.notes.get()))
            .collect::<Vec<_>>()
    };

    let other_level = seating.level().filter(|_| is_match).and_then(|level| match finish {
        Finish::Win => level.harder(),
        Finish::Loss => level.easier(),
        Finish::Draw => None,
    });
    let try_level = move |level: Level, class| {
        let begin = move || {
            let with = Opponent::Computer(level);
            device.with(|store| {
                Setup { level, ..Setup::remembered(state.rules(), store) }
                    .against(with, store)
                    .remember(store)
            });
            let seating =
                Seating { strict: next.read_value().seating.strict, ..Seating::against(with) };
            navigator.begin(Link { seating, ..next.get_value() }, Intent::Open);
        };
        view! { <Button label=t!("try-level", level = t!("level", level = level.into_str())) class on_press=begin /> }
    };
    let step_up = other_level.filter(|_| finish == Finish::Win);
    let is_solved = link.daily.is_some() && finish == Finish::Win;
    let must_send = seating.with == Opponent::Message
        && live.is_none_or(|live| {
            live.company.get_untracked() != Company::Here && table.with(Session::has_turn_to_send)
        })
        && link.resigned.or(link.line.steps().last().map(|step| step.mover.side())) == seating.from;
    let again = view! {
        <Button
            label=if is_match || live.is_some() { t!("rematch") } else { t!("try-again") }
            class=if step_up.is_some() || must_send { "" } else { "primary" }
            on_press=move || match live {
                Some(live) => live.next_step.run(()),
                None => navigator.begin(next.get_value(), Intent::Open),
            }
        />
    };
    let is_face_to_face = seating.face_to_face && seating.with == Opponent::Friend;
    let can_review = finish == Finish::Loss && table.with(Session::length) > 0;
    Some(view! {
        <ResultCard
            finish
            headline=headline(&names, &link, outcome)
            detail=detail(&names, &link, outcome)
            notes
            opposite=is_face_to_face.then(|| headline(&names, &link, outcome))
            ending
        >
            {must_send.then(|| view! { <SendButton table label=t!("send-result") /> })}
            {is_solved.then(|| view! { <LinkButton label=t!("daily-puzzles") icon=Icon::Calendar class="primary" href="#/daily" /> })}
            {step_up.map(|level| try_level(level, "primary"))}
            {(!is_solved).then_some(again)}
            {other_level.filter(|_| step_up.is_none()).map(|level| try_level(level, ""))}
            {can_review.then(|| view! { <Button label=t!("see-where-lost") on_press=move || open_review(table, gate, navigator) /> })}
        </ResultCard>
    })
}
