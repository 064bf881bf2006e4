//! A Mancala puzzle being solved: one from the ladder, or any position in which to find the best move.

use super::{PuzzleSet, theme_name};
use crate::browser::events::Timer;
use crate::games::mancala::NAME;
use crate::games::mancala::ladder::{Puzzle, address_of, puzzles};
use crate::games::sowing::puzzle::key_of;
use crate::games::sowing::views::{BoardState, TableBoard};
use crate::games::sowing::{Analysis, jobs, words};
use crate::link::{Level, Link, Opponent, Seating, View};
use crate::pieces::board::{Tag, TagKind};
use crate::rules::sowing::{Move, SowingGame};
use crate::rules::{Line, Side};
use crate::session::lesson::LessonState;
use crate::session::{Command, Help, Player};
use crate::ui::context::{Navigator, Origin, use_job};
use crate::ui::controls::{Button, Icon};
use crate::ui::keys::{Key, on_key};
use crate::ui::puzzle::{Attempt, PuzzlePage};
use crate::ui::table::Table;
use crate::words::{sentences, t};
use leptos::prelude::*;

/// Milliseconds between the last stone landing and the reply.
const PAUSE: u32 = 450;
/// How long a position that is not from the ladder is searched.
const JUDGING_MILLIS: u32 = 1500;

/// Each way of solving it. An estimate cannot tell moves apart that are nearly equal.
fn best_moves(analysis: &Analysis) -> Vec<Vec<Move>> {
    let slack = if analysis.is_proven() { 0 } else { 2 };
    let best = analysis.moves.first().map_or(0, |best| best.value.margin);
    let good = analysis.moves.iter().filter(|one| one.value.margin >= best - slack);
    good.map(|one| vec![one.choice]).collect()
}

fn progress_of(answers: &[Vec<Move>], played: &[Move]) -> LessonState {
    match answers.iter().find(|answer| answer.starts_with(played)) {
        Some(answer) if answer.len() == played.len() => LessonState::Passed,
        None if !answers.is_empty() => LessonState::Failed,
        _ => LessonState::Trying,
    }
}

/// The index of the first move that no answer has, and one that an answer has there.
fn first_slip(answers: &[Vec<Move>], played: &[Move]) -> Option<(usize, Move)> {
    let shared = |answer: &Vec<Move>| answer.iter().zip(played).take_while(|(a, b)| a == b).count();
    let nearest = answers.iter().max_by_key(|answer| shared(answer))?;
    let index = shared(nearest);
    Some((index, *nearest.get(index)?)).filter(|_| index < played.len())
}

#[component]
pub fn MancalaPuzzlePage(start: SowingGame, set: PuzzleSet) -> impl IntoView {
    let navigator: Navigator = expect_context();
    navigator.set_address(format!("{}&set={}", address_of(start.clone()), set.name()));
    let listed = puzzles().find(|puzzle| puzzle.start == start);
    let (rating, theme, margin) = (
        listed.as_ref().map(|it| it.rating),
        listed.as_ref().map(|it| it.theme),
        listed.as_ref().map(|it| it.margin),
    );
    let table = Table::for_puzzle(Link::new(
        start.clone(),
        Seating::against(Opponent::Computer(Level::Master)),
    ));
    let state = BoardState::new(table);

    let key = key_of(&start);
    let judged = use_job(move || {
        let link = Link::plain(Line::new(start.clone()));
        rating.is_none().then_some(jobs::Analyse { link, millis: JUDGING_MILLIS })
    });
    let answers = Memo::new(move |_| match (&listed, judged.get().output()) {
        (Some(Puzzle { answer, .. }), _) => vec![answer.clone()],
        (None, found) => found.map_or_else(Vec::new, |found| best_moves(&found.analysis)),
    });
    let played = Memo::new(move |_| table.shown.read().line.moves().collect::<Vec<_>>());
    let so_far = Memo::new(move |_| progress_of(&answers.read(), &played.read()));
    // The verdict waits for the stones to land.
    let slip = Memo::new(move |_| first_slip(&answers.read(), &played.read()));
    let progress = Memo::new(move |_| {
        let is_refuting = slip.get().is_some_and(|(index, _)| index + 1 < played.read().len());
        if state.sower.is_busy() && !is_refuting { LessonState::Trying } else { so_far.get() }
    });
    let attempt = Attempt::new(NAME, key.clone(), rating, so_far, progress);
    let due = Memo::new(move |_| {
        let answers = answers.read();
        answers
            .iter()
            .find(|answer| answer.starts_with(&played.read()))?
            .get(played.read().len())
            .copied()
    });
    let explained = use_job(move || {
        let (index, better) = slip.get()?;
        let link = Link::plain(table.shown.read().line.up_to(index));
        let cost = margin.map_or(0, i32::from);
        Some(jobs::Explain { link, played: played.read()[index], better, cost })
    });
    let refutation = Memo::new(move |_| explained.get().output().flatten());
    // The page plays the replies to right moves, and both sides of a wrong one's refutation.
    let next_move = move || match slip.get() {
        Some((index, _)) => {
            refutation.get()?.punished.strip_prefix(&played.read()[index..])?.first().copied()
        }
        None => due.get().filter(|_| table.mover.get() != Some(Player::Here)),
    };
    Effect::new(move |_| {
        let (choice, by) = (next_move()?, table.mover.get()?);
        (!state.sower.is_busy())
            .then(|| Timer::new(PAUSE, move || _ = table.send(Command::Play { by, choice })))
    });

    let hinted_at = RwSignal::new(None::<usize>);
    let may_hint = move || due.get().is_some() && table.mover.get() == Some(Player::Here);
    let hint = move || {
        attempt.gate.ask(Help::Hint, move || {
            attempt.note_help();
            hinted_at.set(Some(played.read().len()));
        })
    };
    on_key(move |key| (key == Key::Hint && may_hint()).then(hint).is_some());
    let hinted = move || due.get().filter(|_| hinted_at.get() == Some(played.read().len()));
    let pointed = move || Some(Side::South.cell(hinted()?.pit()?));
    let hint_tag = |cell| Tag { spoken: t!("mark-hint"), ..Tag::ring(cell, TagKind::Hint) };
    let tags = move || Vec::from_iter(pointed().map(hint_tag));
    let status = move || {
        let (names, line) = (state.names.read(), table.shown.get().line);
        match (progress.get(), line.moves().next(), hinted()) {
            _ if judged.read().has_failed() => t!("analysis-failed"),
            (LessonState::Passed, Some(first), _) => sentences([
                Some(t!(
                    "puzzle-right",
                    helped = attempt.is_helped.get(),
                    choice = words::move_name(first),
                    why = words::why(line.start(), first)
                )),
                margin.map(|count| t!("puzzle-wins-by", count = count, seeds = false)),
            ]),
            (LessonState::Failed, ..) => {
                let known = match judged.get().output() {
                    Some(found) if found.analysis.is_proven() => "best",
                    Some(_) => "guess",
                    None => "win",
                };
                let cause = refutation.get().and_then(|parting| parting.cause);
                sentences([Some(t!("puzzle-wrong", known = known)), cause.map(words::refutation)])
            }
            (_, _, Some(choice)) => {
                t!(
                    "sowing-hint",
                    choice = words::move_name(choice),
                    why = words::why(line.end(), choice)
                )
            }
            (_, None, _) => t!("puzzle-task", wins = rating.is_some()),
            _ if answers.read().is_empty() => t!("thinking"),
            _ if may_hint() && !state.sower.is_busy() => {
                sentences([words::last_move(&names, &line), Some(t!("puzzle-go-on"))])
            }
            _ => words::last_move(&names, &line).unwrap_or_default(),
        }
    };
    // While a refutation is played out, its words stay.
    let told = state.told(status);
    let status = move || if progress.get() == LessonState::Failed { status() } else { told.get() };
    let is_open = move || {
        so_far.get() == LessonState::Trying && (rating.is_some() || played.read().is_empty())
    };
    let analyse = move || {
        if progress.get() == LessonState::Failed {
            attempt.note_help();
        }
        let address = View::Analysis.of(&Link::plain(table.shown.get().line));
        navigator.go_aside(&format!("{address}&at=0.0"), Some(Origin::Puzzle));
    };
    let tools = move || {
        view! {
            <Button label=t!("hint") icon=Icon::Hint disabled=move || !may_hint() on_press=hint />
            <Button label=t!("analyse") icon=Icon::Search disabled=move || progress.get() == LessonState::Trying on_press=analyse />
        }
    };
    let title = match (theme, set) {
        (Some(theme), _) => theme_name(theme),
        (None, PuzzleSet::Mistakes) => t!("practise-mistakes.title"),
        (None, _) => t!("puzzle"),
    };
    let next = format!("{}&after={key}", set.address());
    let retry = move || _ = slip.get().map(|(index, _)| table.send(Command::Rewind(index)));
    view! {
        <PuzzlePage class="sowing mancala" attempt title voice=table.voice status next on_retry=retry tools>
            <div class="stage">
                <TableBoard state tags pointed is_numbered=true is_open />
            </div>
        </PuzzlePage>
    }
}
