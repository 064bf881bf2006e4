//! The analysis board: any position, with side lines, and each pit's value deepening live.

mod desk;
mod editor;
mod keypad;
mod menu;
mod paste;

use super::board::{BoardState, TableBoard};
use super::house::rules_title;
use super::moves::rows;
use super::play::SwapButton;
use crate::games::sowing::Valued;
use crate::games::sowing::{jobs, words};
use crate::link::Link;
use crate::pieces::board::{Tag, TagKind};
use crate::rules::sowing::SowingGame;
use crate::rules::sowing::{Move, Pie};
use crate::session::Session;
use crate::session::study::{Place, Study};
use crate::ui::context::{Navigator, use_job};
use crate::ui::controls::{Button, Icon};
use crate::ui::frame::Bar;
use crate::ui::keys::{Key, Leap, on_key};
use crate::ui::table::{BackToGame, MovePanels, Sheet, Sheets, StudyTools, Table};
use crate::ui::voice::Say;
use crate::words::{isolated, sentences, t, tags};
use desk::Desk;
use editor::{DRAFT, Draft, Editor};
use leptos::prelude::*;
use menu::StudySheets;

/// Milliseconds of search for a position, and when the player asks for more.
const GLANCE: u32 = 15_000;
const DEEPER: u32 = 120_000;
/// The best line shows as many whole turns as stay within this many moves, and at least one.
const LINE_MOVES: usize = 9;

#[component]
pub fn AnalysisPage(study: Study<SowingGame>, place: Place) -> impl IntoView {
    match expect_context::<Navigator>().draft::<Draft>(DRAFT) {
        Some(draft) => view! { <Editor draft /> }.into_any(),
        None => view! { <StudyBoard study place /> }.into_any(),
    }
}

#[component]
fn StudyBoard(study: Study<SowingGame>, place: Place) -> impl IntoView {
    let (navigator, sheets) = (expect_context::<Navigator>(), Sheets::new(None));
    provide_context(sheets);
    let table = Table::new(Session::new(study.link(place.node)));
    let (state, desk) = (BoardState::seen_by(study.near, table), Desk::new(table, study, place));

    let deeper_for = RwSignal::new(None);
    let search = use_job(move || {
        let link = Link::plain(table.shown.get().line);
        let millis = if deeper_for.get() == Some(table.position()) { DEEPER } else { GLANCE };
        (!link.is_over()).then_some(jobs::Analyse { link, millis })
    });
    Effect::new(move || {
        if search.read().has_failed() {
            table.voice.refuse(t!("analysis-failed"));
        }
    });
    let findings = Memo::new(move |_| search.get().so_far());
    let analysis = move || findings.get().map(|found| found.analysis);
    let is_proved = move || analysis().is_none_or(|found| found.is_proven());
    let values = move || {
        let (Some(found), Some(mover)) = (analysis(), table.position().board().turn()) else {
            return Vec::new();
        };
        let top = found.moves.first().map(|best| best.value.margin);
        let tag = |&Valued { choice, value }: &Valued| {
            let kind = if Some(value.margin) == top { TagKind::Best } else { TagKind::Value };
            Some(Tag::new(mover.cell(choice.pit()?), kind, words::signed(value)))
        };
        found.moves.iter().filter_map(tag).collect()
    };
    let verdict = move || {
        let (found, mover) = (analysis()?, table.position().board().turn()?);
        let best = found.best()?;
        let depth = match search.read().is_working() {
            _ if found.is_proven() => t!("analysis-proved"),
            true if found.depth < 2 => t!("thinking"),
            true => t!("analysis-working", depth = found.depth),
            false => t!("analysis-stopped", depth = found.depth),
        };
        let verdict = if found.is_decided { words::decided } else { words::verdict };
        let verdict = verdict(&state.names.read(), state.rules(), mover, best.value);
        Some(sentences([
            Some(verdict),
            Some(t!("analysis-best", choice = words::studied_move(&table.position(), best.choice))),
            Some(depth),
        ]))
    };
    let status = move || match verdict() {
        Some(verdict) => verdict,
        None if search.read().is_working() => t!("thinking"),
        None => state.status(&state.names.read()),
    };
    let line = Memo::new(move |_| findings.get().map_or_else(Vec::new, |found| found.line));
    let on_leap = move |leap: Leap| desk.leap(leap, line.get().first().copied());
    on_key(move |key| {
        match key {
            Key::Share => sheets.open(Sheet::Share),
            Key::Undo => on_leap(Leap::Back),
            Key::Redo => on_leap(Leap::Forward),
            _ => return false,
        }
        true
    });
    let on_pick = Callback::new(move |node: usize| {
        desk.pick(node);
        sheets.close();
    });
    // The editor is a page of its own, so that Back finds this study again.
    let edit = move || {
        navigator.go_aside(&desk.address.get(), None);
        navigator.set_draft(DRAFT, Some(&Draft::of(&table.position())));
    };
    let may_swap = move || table.position().pie() == Pie::Offered;
    let name = Memo::new(move |_| isolated(&desk.study.read().name));
    let subtitle = move || {
        tags([rules_title(state.rules()).or_else(|| Some(table.title())), Some(name.get())])
    };
    let rows = Memo::new(move |_| rows(&desk.study.read(), &state.names.read()));
    view! {
        <main class=format!("game sowing study {}", table.shown.read_untracked().name()) tabindex="-1">
            <Bar title=t!("analysis") subtitle>
                <BackToGame />
            </Bar>
            <div class="stage">
                <TableBoard state tags=values is_studied=true />
            </div>
            <Say voice=table.voice status=state.told(status)>
                <Show when=may_swap>
                    <SwapButton table />
                </Show>
                <Show when=move || !search.read().is_working() && !is_proved() && !may_swap()>
                    <Button label=t!("look-deeper") icon=Icon::Search on_press=move || deeper_for.set(Some(table.position())) />
                </Show>
            </Say>
            <div class="act">
                <Comment desk />
                <BestLine state line />
            </div>
            <StudyTools on_leap>
                <Button label=t!("moves") icon=Icon::List class="narrow-only" on_press=move || sheets.open(Sheet::Moves) />
                <Button label=t!("set-up") icon=Icon::Sliders on_press=edit />
                <Button label=t!("menu") icon=Icon::Menu on_press=move || sheets.open(Sheet::Menu) />
            </StudyTools>
            <MovePanels rows=rows.into() cursor=Signal::derive(move || desk.place.get().node) on_pick />
            <StudySheets desk />
        </main>
    }
}

/// A button for each turn, which plays the line as far as that.
#[component]
fn BestLine(state: BoardState, line: Memo<Vec<Move>>) -> impl IntoView {
    let table = state.table;
    let turns = move || {
        let mut turns = words::turn_names(&state.names.read(), table.position(), &line.read());
        turns.truncate(turns.partition_point(|&(_, count)| count <= LINE_MOVES).max(1));
        turns
    };
    let play =
        move |count: usize| _ = line.get().into_iter().take(count).all(|choice| table.play(choice));
    view! {
        <div class="best-line" role="group" aria-label=t!("analysis-line")>
            <span class="aside" aria-hidden="true">{move || (!line.read().is_empty()).then(|| t!("analysis-line"))}</span>
            <For each=turns key=Clone::clone let:((label, count))>
                <Button label on_press=move || play(count) />
            </For>
        </div>
    }
}

/// What is said of the position on show. It keeps its room in any study that has comments.
#[component]
fn Comment(desk: Desk) -> impl IntoView {
    let has_any = Memo::new(move |_| desk.study.read().has_comments());
    let comment = move || desk.study.read().node(desk.place.get().node).comment.clone();
    view! {
        <Show when=move || has_any.get()>
            <p class="comment" dir="auto" tabindex="0" aria-live="polite">{comment}</p>
        </Show>
    }
}
