//! The analysis board: any position, with each pit's value deepening live.

use super::board::{BoardState, TableBoard};
use super::editor::{Draft, Editor};
use super::new_game::NewGame;
use super::play::SwapButton;
use crate::games::mancala::pie::{Analysis, Valued};
use crate::games::mancala::{jobs, words};
use crate::link::{Link, View};
use crate::pieces::board::{Tag, TagKind};
use crate::rules::mancala::{Mancala, Pie, Position};
use crate::rules::{Game, Line};
use crate::session::Session;
use crate::ui::context::{Navigator, use_job};
use crate::ui::controls::{Button, Icon};
use crate::ui::frame::Bar;
use crate::ui::keys::{Key, on_key};
use crate::ui::share::{Offer, ShareOffers};
use crate::ui::table::{
    BackToGame, HelpGate, Playable, Sheet, SheetDialog, Sheets, Table, UndoRedo,
};
use crate::ui::voice::Say;
use crate::words::{PlayerNames, sentences, t};
use leptos::prelude::*;

/// Milliseconds of search for a position, and when the player asks for more.
const GLANCE: u32 = 15_000;
const DEEPER: u32 = 120_000;
const BEST_LINE_MOVES: usize = 8;

/// "South 3 6, North 2 …": the pits, turn by turn.
fn best_line(names: &PlayerNames, game: Mancala, analysis: &Analysis) -> String {
    let mut line = Line::new(game);
    let _ = analysis.line.iter().take(BEST_LINE_MOVES).try_for_each(|&choice| line.push(choice));
    let turns = line.steps().chunk_by(|a, b| a.mover == b.mover).map(|turn| {
        let moves = turn
            .iter()
            .map(|step| step.choice.pit().map_or_else(|| t!("the-swap"), |pit| pit.to_string()));
        std::iter::once(names.name(turn[0].mover.side())).chain(moves).collect::<Vec<_>>().join(" ")
    });
    turns.collect::<Vec<_>>().join(", ")
}

#[component]
pub fn AnalysisPage(line: Line<Mancala>) -> impl IntoView {
    let navigator: Navigator = expect_context();
    let (line, draft) = (StoredValue::new(line), RwSignal::new(navigator.draft::<Draft>()));
    let edit = move |shown: Line<Mancala>| {
        draft.set(Some(Draft::of(shown.end().position())));
        line.set_value(shown);
    };
    let done = move |position: Option<Position>| {
        if let Some(position) = position {
            line.set_value(Line::new(Mancala::new(position)));
        }
        navigator.set_draft::<Draft>(None);
        draft.set(None);
    };
    view! {
        <ShowLet some=draft let:draft fallback=move || view! { <Study line=line.get_value() on_edit=edit /> }>
            <Editor draft on_done=done />
        </ShowLet>
    }
    .into_any()
}

#[component]
fn Study(line: Line<Mancala>, #[prop(into)] on_edit: Callback<Line<Mancala>>) -> impl IntoView {
    let (navigator, sheets) = (expect_context::<Navigator>(), Sheets::new(None));
    let table = Table::new(Session::new(Link::plain(line)));
    let state = BoardState::new(table);
    provide_context(sheets);
    provide_context(HelpGate::new(|| false));
    let write_address = move |session: &Session<Mancala>| {
        navigator.set_address(View::Analysis.of(&session.shown()))
    };
    table.with(write_address);
    table.listen(move |session, _| write_address(session));
    on_key(move |key| (key == Key::Share).then(|| sheets.open(Sheet::Share)).is_some());

    let deeper_for = RwSignal::new(None);
    let search = use_job(move || {
        let link = table.shown.get();
        let millis = if deeper_for.get() == Some(table.position()) { DEEPER } else { GLANCE };
        (!link.is_over()).then_some(jobs::Analyse { link, millis })
    });
    Effect::new(move || {
        if search.read().has_failed() {
            table.voice.refuse(t!("analysis-failed"));
        }
    });
    let analysis = Memo::new(move |_| search.get().so_far());
    let is_proved =
        move || analysis.get().is_none_or(|found| found.moves.iter().all(|one| one.value.proven));
    let tags = move || {
        let (Some(found), Some(mover)) = (analysis.get(), table.position().position().turn())
        else {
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
        let (best, mover) = (*analysis.get()?.moves.first()?, table.position().position().turn()?);
        let best_move = t!("analysis-best", choice = words::move_name(best.choice));
        Some(sentences([
            Some(words::verdict(&state.names.read(), mover, best.value)),
            Some(best_move),
        ]))
    };
    let detail = move || {
        let found = analysis.get()?;
        let depth = match search.read().is_working() {
            _ if is_proved() => t!("analysis-proved"),
            true => t!("analysis-working", depth = found.depth),
            false => t!("analysis-stopped", depth = found.depth),
        };
        let line =
            t!("analysis-line", line = best_line(&state.names.read(), table.position(), &found));
        Some(sentences([Some(line), Some(depth)]))
    };
    let offer = move || Offer {
        about: t!("share-analysis"),
        ..Offer::position(&Mancala::title(), View::Analysis.of(&*table.shown.read_untracked()))
    };
    let may_swap = move || table.position().pie() == Pie::Offered;
    view! {
        <main class="game mancala study" tabindex="-1">
            <Bar title=t!("analysis") subtitle=words::rules_name(table.position().position().rules())>
                <BackToGame />
            </Bar>
            <div class="stage">
                <TableBoard state tags />
            </div>
            <Say voice=table.voice status=move || verdict().unwrap_or_else(|| state.status(&state.names.read()))>
                <Show when=may_swap>
                    <SwapButton table />
                </Show>
                <Show when=move || !search.read().is_working() && !is_proved() && !may_swap()>
                    <Button label=t!("look-deeper") icon=Icon::Search on_press=move || deeper_for.set(Some(table.position())) />
                </Show>
            </Say>
            <div class="act">
                <p class="aside best-line">{detail}</p>
            </div>
            <div class="tools">
                <UndoRedo table />
                <Button label=t!("set-up") icon=Icon::Sliders on_press=move || on_edit.run(table.shown.get().line) />
                <Button
                    label=t!("play-on")
                    icon=Icon::Play
                    disabled=move || table.position().is_over()
                    on_press=move || sheets.open(Sheet::PlayOn)
                />
                <Button label=t!("share") icon=Icon::Share on_press=move || sheets.open(Sheet::Share) />
            </div>
            <SheetDialog sheet=Sheet::PlayOn title=t!("play-on")>
                <NewGame current=table.shown.get_untracked() plays_on=true />
            </SheetDialog>
            <SheetDialog sheet=Sheet::Share title=t!("share")>
                <ShareOffers offers=vec![offer()] />
            </SheetDialog>
        </main>
    }
}
