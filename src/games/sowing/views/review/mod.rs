//! The review of a game on the wooden board.

mod findings;
mod walk;

use super::board::{BoardState, TableBoard};
use super::moves::turns;
use crate::games::sowing::Value;
use crate::games::sowing::coach::parting::Parting;
use crate::games::sowing::coach::review::{Grade, Verdict, accuracy, verdict_at};
use crate::games::sowing::{jobs, puzzle, words};
use crate::link::Link;
use crate::pieces::board::{Tag, TagKind};
use crate::rules::Game;
use crate::rules::sowing::Move;
use crate::rules::sowing::SowingGame;
use crate::session::Session;
use crate::session::store::{Record, Store};
use crate::session::study::Study;
use crate::ui::context::{Device, JobState, Navigator, Origin, use_job};
use crate::ui::controls::{Button, Icon};
use crate::ui::frame::Bar;
use crate::ui::keys::Leap;
use crate::ui::table::{
    BackToGame, MovePanels, ProgressBar, Sheet, Sheets, Spread, StudyTools, Table, TurnRow,
};
use crate::ui::voice::Say;
use crate::words::{PlayerNames, sentences, t};
use findings::{Findings, costliest};
use leptos::prelude::*;
use walk::{Detour, Walk};

fn describe(
    names: &PlayerNames,
    game: &SowingGame,
    verdict: Verdict,
    parting: Option<Parting>,
) -> String {
    let (who, number) = (names.who(verdict.mover), words::move_number(game.rules(), verdict.index));
    let played = words::studied_move(game, verdict.played.choice);
    if verdict.cost() == 0 {
        return sentences([
            Some(t!(who => "review-sound", number = number, choice = played)),
            Some(words::verdict(names, game.rules(), verdict.mover, verdict.played.value)),
        ]);
    }
    let fall = words::fall(verdict.value, verdict.played.value);
    let better = parting.map(|parting| {
        let why = words::why_better(game, &parting);
        t!(
            "review-better",
            pit = words::studied_pit(game, verdict.best()),
            proven = verdict.is_proven(),
            why = why
        )
    });
    sentences([
        Some(t!(who => "review-costly", number = number, choice = played, fall = fall)),
        better,
    ])
}

fn marked(mut rows: Vec<TurnRow>, verdicts: &[Verdict]) -> Vec<TurnRow> {
    for row in &mut rows {
        let is_paired = row.spread != Spread::Free;
        for chip in &mut row.moves {
            let verdict = verdict_at(verdicts, chip.place - 1);
            let Some(grade) = verdict.and_then(|verdict| verdict.grade()) else { continue };
            chip.label = if is_paired {
                format!("{}{}", chip.label, grade.mark())
            } else {
                t!(
                    "graded-move",
                    number = chip.place,
                    choice = chip.label,
                    grade = grade.into_str()
                )
            };
            chip.tint = grade.into_str();
        }
    }
    rows
}

/// Keeps what the player can learn from a game of their own. Where two people share the device,
/// there is no telling whose a mistake is.
fn remember(store: &Store, record: &Record, link: &Link<SowingGame>, verdicts: &[Verdict]) {
    let Some(own) = link.seating.own_side() else { return };
    if let Some(percent) = accuracy(verdicts, own) {
        store.note_accuracy(record, percent);
    }
    let is_own_mistake = |one: &&Verdict| one.mover == own && one.grade() >= Some(Grade::Mistake);
    for verdict in verdicts.iter().filter(is_own_mistake) {
        if let Some((key, puzzle)) =
            puzzle::of_mistake(link.line.position(verdict.index), verdict.is_proven())
        {
            store.note_mistake(link.name(), &key, &puzzle, record.time);
        }
    }
}

#[component]
pub fn ReviewPage(link: Link<SowingGame>) -> impl IntoView {
    let (navigator, device, sheets) =
        (expect_context::<Navigator>(), expect_context::<Device>(), Sheets::new(None));
    provide_context(sheets);
    device.with(|store| store.see(&link));
    let table = Table::new(Session::new(link.clone()));
    let state = BoardState::new(table);
    let (length, only) = (link.line.length(), link.seating.level().and(link.seating.own_side()));
    let subtitle = words::state(&state.names.read_untracked(), &link);
    let as_played = Link { seating: link.seating.for_onlookers(), ..link.clone() }.to_string();
    let link = StoredValue::new(link);
    let walk = Walk::new(state, link);

    let review = use_job(move || Some(jobs::Review(Link::plain(link.get_value().line))));
    let verdicts = Memo::new(move |_| review.get().so_far().unwrap_or_default());
    let worst = Memo::new(move |_| costliest(&verdicts.read(), only));
    Effect::new(move || match review.get() {
        JobState::Failed => table.voice.refuse(t!("review-failed")),
        JobState::Done(verdicts) => untrack(|| {
            device.with(|store| {
                let game = navigator.visit.get().game;
                if let Some(record) = game.and_then(|game| store.game(&game.record.id)) {
                    remember(store, &record, &link.read_value(), &verdicts);
                }
            });
            if let Some(first) = worst.get().first().filter(|_| walk.cursor.get() == length) {
                walk.look(first.index);
            }
        }),
        _ => {}
    });

    let here = Memo::new(move |_| verdict_at(&verdicts.read(), walk.cursor.get()));
    let explained = use_job(move || {
        let verdict = here.get().filter(|verdict| verdict.cost() > 0)?;
        Some(jobs::Explain {
            link: Link::plain(link.read_value().line.up_to(verdict.index)),
            played: verdict.played.choice,
            better: verdict.best(),
            cost: verdict.cost(),
        })
    });
    let parting = Memo::new(move |_| explained.get().output().flatten());
    let tags = move || {
        let Some(verdict) = here.get().filter(|_| walk.detour().is_none()) else {
            return Vec::new();
        };
        let tag = |choice: Move, kind, sign, spoken| {
            Some(Tag { spoken, ..Tag::sign(verdict.mover.cell(choice.pit()?), kind, sign) })
        };
        let better = tag(verdict.best(), TagKind::Hint, "✓", t!("mark-better"))
            .filter(|_| verdict.cost() > 0);
        tag(
            verdict.played.choice,
            TagKind::Played,
            if better.is_some() { "✕" } else { "✓" },
            t!("mark-played"),
        )
        .into_iter()
        .chain(better)
        .collect::<Vec<_>>()
    };
    let status = move || {
        let (names, game) =
            (state.names.read(), link.read_value().line.position(walk.cursor.get()).clone());
        match (here.get(), walk.detour()) {
            (Some(verdict), None) => describe(&names, &game, verdict, parting.get()),
            (Some(verdict), Some(detour)) => {
                let line = parting.get().map(|it| words::line(&names, game, detour.moves(&it)));
                let is_better = detour == Detour::Better;
                let value = if is_better {
                    Value { proven: verdict.is_proven(), ..verdict.value }
                } else {
                    verdict.played.value
                };
                sentences([
                    Some(t!("review-line", better = is_better, line = line.unwrap_or_default())),
                    Some(words::verdict(&names, state.rules(), verdict.mover, value)),
                ])
            }
            (None, _) if review.read().is_working() => t!("review-working"),
            (None, _) => state.status(&names),
        }
    };
    // A line that is played out is announced first, and the game's own moves once they have landed.
    let landed = state.sower.once_landed(status);
    let status = move || if walk.detour().is_some() { status() } else { landed.get() };
    let next_detour = move || {
        if walk.detour() == Some(Detour::Punished) { Detour::Better } else { Detour::Punished }
    };
    let before = move || link.with_value(|link| link.with_line(link.line.up_to(walk.cursor.get())));
    let retry = move || {
        let link = Link { seating: before().seating.for_onlookers(), ..before() };
        device.with(|store| navigator.play_on(link, store))
    };
    let analyse = move || {
        let study = Study::of(&link.read_value());
        navigator.go_aside(&study.address_at(study.place(walk.cursor.get())), Some(Origin::Review));
    };
    let rows = turns(&link.read_value());
    // A move is picked to see what was wrong with it, so the board shows the position before it.
    let on_pick = Callback::new(move |place: usize| {
        walk.look(place.saturating_sub(1));
        sheets.close();
    });
    view! {
        <main class=format!("game sowing study review {}", link.read_value().name()) tabindex="-1">
            <Bar title=t!("review") subtitle>
                <BackToGame link=as_played />
            </Bar>
            <ProgressBar fraction=move || review.read().is_working().then(|| verdicts.read().len() as f64 / length.max(1) as f64) />
            <div class="stage">
                <TableBoard state tags is_studied=true is_open=false />
            </div>
            <Say voice=table.voice status>
                <Show when=move || here.get().is_some_and(|verdict| verdict.cost() > 0)>
                    <Button
                        label=move || t!("review-show", better = next_detour() == Detour::Better)
                        class="primary"
                        disabled=move || parting.read().is_none()
                        on_press=move || _ = parting.get().map(|parting| walk.take(next_detour(), &parting))
                    />
                </Show>
            </Say>
            <Findings state walk line=link.get_value().line verdicts worst is_done=move || review.get().output().is_some() />
            <StudyTools on_leap=move |leap: Leap| walk.leap(leap)>
                <Button label=t!("moves") icon=Icon::List class="narrow-only" on_press=move || sheets.open(Sheet::Moves) />
                <Button label=t!("analyse") icon=Icon::Search on_press=analyse />
                <Button label=t!("play-from-here") icon=Icon::Route disabled=move || before().line.end().is_over() on_press=retry />
            </StudyTools>
            <MovePanels
                rows=Memo::new(move |_| marked(rows.clone(), &verdicts.read())).into()
                cursor=Signal::derive(move || walk.cursor.get() + 1)
                on_pick
            />
        </main>
    }
}
