//! How a game on the wooden board ended, and what to do next.

use super::board::BoardState;
use super::players::{Face, Mood};
use super::standing::MatchStanding;
use crate::games::sowing::setup::{Setup, rematch};
use crate::games::sowing::words;
use crate::link::{Level, Link, MatchScore, Opponent, Seating};
use crate::parts::{Fetched, wasm_split};
use crate::rules::sowing::SowingGame;
use crate::rules::{Finish, Outcome, Side};
use crate::session::ledger::Rivals;
use crate::session::store::Store;
use crate::session::{Outline, Scoring, Session, Start};
use crate::ui::context::{Device, Intent, Navigator};
use crate::ui::controls::{Button, Icon};
use crate::ui::table::{
    Company, DailyEnding, Ending, HelpGate, Live, ResultCard, SaveState, SendButton, open_review,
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
    let [won, lost] = words::final_score(&link.line, outcome.winner().unwrap_or(Side::South));
    match link.resigned {
        Some(side) => t!("sentence", words = t!(names.who(side) => "resigned")),
        None if link.is_solved_early() => t!("result-majority"),
        None => t!(
            "result-margin",
            won = won,
            lost = lost,
            count = won - lost,
            seeds = link.line.start().rules().has_seeds()
        ),
    }
}

/// Why the plates show another score than the card, if they do.
fn sweep_note(link: &Link<SowingGame>, first: Side) -> Option<String> {
    let [won, lost] = [first, first.other()].map(|side| link.line.end().board().home(side));
    let differs = [won, lost] != words::final_score(&link.line, first);
    differs.then(|| t!("result-swept", won = won, lost = lost))
}

/// What went well for a side that has lost.
fn consolation(link: &Link<SowingGame>, side: Side) -> Option<String> {
    let sowings = link.line.steps().iter().filter_map(|step| step.report.sowing());
    let own = sowings.filter(|sowing| sowing.mover == side);
    let capture = own.clone().map(|sowing| sowing.captured).fold(0, u8::max);
    match (capture, own.filter(|sowing| sowing.extra_turn).count()) {
        (0, 0) => None,
        (0, turns) => Some(t!("result-extra-turns", count = turns)),
        _ => Some(t!("result-best-capture", count = capture)),
    }
}

/// What the game has done to the record against a level.
fn record_note(store: &Store, game: &Outline, finish: Finish) -> Option<String> {
    let (rivals, _) = Rivals::of(game, false).filter(|(it, _)| it.start != Start::Daily)?;
    let [won, _, lost] = store.tally().results(&rivals);
    let level = t!("level", level = rivals.with.level()?.into_str());
    Some(match (rivals.start, finish, won) {
        (Start::Uneven, ..) => t!("result-uneven", level = level, won = won, lost = lost),
        (_, Finish::Win, 1) => t!("result-first-win", level = level),
        _ => t!("result-record", level = level, won = won, lost = lost),
    })
}

fn match_note(names: &PlayerNames, score: MatchScore, best_of: Option<u8>) -> String {
    let words = names.match_score(score);
    match score.winner(best_of) {
        Some(side) => t!(names.who(side) => "result-match-won", score = words),
        None => t!("result-match", score = words),
    }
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
    let save_state: SaveState = expect_context();
    let (link, live) = (table.shown.get_untracked(), use_context::<Live>());
    let (outcome, seating) = (link.status().outcome()?, link.seating.clone());
    // On one device someone has always won.
    let reader = seating.own_side().or(outcome.winner()).unwrap_or(Side::South);
    let finish = outcome.for_seat(reader.seat());
    let (game, is_played_on) = (Outline::of(&link), save_state.is_played_on.get_untracked());
    let matches = device.with(|store| store.tally().matches);
    let next_seating = matches.after(&game, &save_state.id.get_untracked(), !is_played_on);
    let next = StoredValue::new(rematch(&link, next_seating));
    let is_match = matches!(game.scoring, Scoring::Result { is_even: true, .. });
    let score = expect_context::<MatchStanding>().0.get_untracked();
    let is_match_won = score.is_some_and(|score| score.winner(seating.best_of).is_some());

    let is_own = save_state.is_own.get_untracked();
    let counted = || device.with(|store| record_note(store, &game, finish)).filter(|_| is_own);
    let record = untrack(|| save_state.remark_on_help(table)).or_else(counted);
    let standing = score.map(|score| match_note(&names, score, seating.best_of));
    let remark = words::remark(&link.line).filter(|_| link.resigned.is_none());
    let swept = outcome.winner().and_then(|winner| sweep_note(&link, winner));
    let praise = consolation(&link, reader).filter(|_| finish == Finish::Loss);
    let notes = move || {
        [
            praise.clone(),
            swept.clone().or(remark.clone()),
            standing.clone(),
            record.clone(),
            table.voice.latest(),
        ]
        .into_iter()
        .flatten()
        .chain(live.into_iter().flat_map(|live| live.notes.get()))
        .collect::<Vec<_>>()
    };

    let is_decided = is_match && (seating.best_of.is_none() || is_match_won);
    let other_level = seating.level().filter(|_| is_decided).and_then(|level| match finish {
        Finish::Win => level.harder(),
        Finish::Loss => level.easier(),
        Finish::Draw => None,
    });
    let try_level = move |level: Level, class| {
        let begin = move || {
            let with = Opponent::Computer(level);
            device.with(|store| Setup::against(state.rules(), with, store).remember(store));
            let Seating { strict, best_of, .. } = next.get_value().seating;
            let seating = Seating { strict, best_of, ..Seating::against(with) };
            navigator.begin(Link { seating, ..next.get_value() }, Intent::Open);
        };
        view! {
            <Button label=t!("try-level", level = t!("level.animal", level = level.into_str())) class on_press=begin>
                <Face level=Some(level) />
            </Button>
        }
    };
    let step_up = other_level.filter(|_| finish == Finish::Win);
    let is_solved = link.daily.is_some() && finish == Finish::Win;
    let must_send = seating.with == Opponent::Message
        && live.is_none_or(|live| {
            live.company.get_untracked() != Company::Here && table.with(Session::has_turn_to_send)
        })
        && link.resigned.or(link.line.steps().last().map(|step| step.mover.side())) == seating.from;
    let label = match seating.best_of {
        _ if !is_match && live.is_none() => t!("try-again"),
        Some(_) => t!("match.next", won = is_match_won),
        None => t!("rematch"),
    };
    let again = view! {
        <Button
            label
            icon=Icon::Redo
            class=if step_up.is_some() || must_send { "" } else { "primary" }
            on_press=move || match live {
                Some(live) => live.next_game.run(()),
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
            emblem=move || match finish {
                Finish::Win => view! {
                    <span class="medal cup"></span>
                    <span class=if reader == state.near { "holder near" } else { "holder far" }>
                        <Face level=None />
                    </span>
                }.into_any(),
                _ => view! { <Face level=state.rival mood=Mood::Glad /> }.into_any(),
            }
            notes
            opposite=is_face_to_face.then(|| headline(&names, &link, outcome))
            ending
        >
            {must_send.then(|| view! { <SendButton table label=t!("send-result") /> })}
            {link.daily.filter(|_| is_solved).map(|date| view! { <DailyEnding date game=link.name() /> })}
            {step_up.map(|level| try_level(level, "primary"))}
            {(!is_solved).then_some(again)}
            {other_level.filter(|_| step_up.is_none()).map(|level| try_level(level, ""))}
            {can_review.then(|| view! { <Button label=t!("see-where-lost") class="quiet" on_press=move || open_review(table, gate, navigator) /> })}
        </ResultCard>
    })
}
