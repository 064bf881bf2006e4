//! The analysis board: any position, with each pit's value deepening live.

use super::Seat;
use super::editor::editor;
use crate::browser::thinker::think;
use crate::display::words::capital;
use crate::display::words::mancala::{self as said, signed};
use crate::engine::mancala::Analysis;
use crate::job::{Question, Reply};
use crate::link::{Link, MancalaOptions, Opponent, View};
use crate::rules::mancala::Mancala;
use crate::rules::{Game, Line, Named};
use crate::session::Session;
use crate::ui::app::{Intent, app};
use crate::ui::board::Badge;
use crate::ui::reactive::{hold, memo, nothing, watch, when};
use crate::ui::table::{Layout, Offer, Table, share_sheet};
use crate::ui::widgets::{Button, Icon, dialog, group, live_paragraph, words};
use leptos::prelude::*;

/// Seconds of search for a position, and when the player asks for more.
const GLANCE: u32 = 15;
const DEEPER: u32 = 120;

/// "South 3 6, North 2 …": the pits, turn by turn.
fn best_line(game: &Mancala, analysis: &Analysis) -> String {
    let (mut game, mut before) = (*game, None);
    let moves = analysis.line.iter().take(8).map_while(|&pit| {
        let side = game.turn()?;
        game = game.after(pit)?;
        let is_new_turn = before.replace(side) != Some(side);
        Some(if is_new_turn {
            format!(", {} {pit}", capital(side.name()))
        } else {
            format!(" {pit}")
        })
    });
    moves.collect::<String>().trim_start_matches(',').to_owned()
}

fn study(line: Line<Mancala>, edit: Callback<Line<Mancala>>) -> AnyView {
    let table =
        Table::new(Session::new("analysis".to_owned(), Link::plain(line)), Some(View::Analysis));
    let seat = Seat::new(table, None);
    let (found, searching) = (RwSignal::new(None::<(Mancala, Analysis)>), RwSignal::new(false));
    let (deeper_for, sharing) = (RwSignal::new(None), RwSignal::new(false));
    hold(move || {
        let link = table.shown.get();
        let game = *link.line.end();
        let seconds = if deeper_for.get() == Some(game) { DEEPER } else { GLANCE };
        searching.set(!game.is_over());
        game.turn()?;
        Some(think(Question::Analyse(seconds), link.to_string(), move |reply| match reply {
            Reply::Analysis(analysis) => found.set(Some((game, analysis))),
            Reply::Failed => table.voice.refuse("The analysis stopped. Try reloading the page."),
            _ => searching.set(false),
        }))
    });
    let analysis = memo(move || {
        found.get().filter(|(game, _)| *game == table.position()).map(|(_, found)| found)
    });
    let is_proved =
        move || analysis.get().is_none_or(|found| found.moves.iter().all(|one| one.value.proven));
    let badges = memo(move || {
        let (Some(found), Some(mover)) = (analysis.get(), table.position().turn()) else {
            return Vec::new();
        };
        let top = found.moves.first().map(|best| best.value.margin);
        let badge = |choice: &crate::engine::mancala::Choice| {
            let class = if Some(choice.value.margin) == top { "value best" } else { "value" };
            Badge::new(mover.cell(choice.pit), class, &signed(choice.value))
        };
        found.moves.iter().map(badge).collect()
    });
    let verdict = move || {
        let (best, mover) = (*analysis.get()?.moves.first()?, table.position().turn()?);
        Some(format!("{} Best: pit {}.", seat.cast.read().verdict(mover, best.value), best.pit))
    };
    let detail = move || {
        analysis.get().map_or(String::new(), |found| {
            let state = match () {
                () if is_proved() => "Every pit is proved.".to_owned(),
                () if searching.get() => format!("Looking {} moves deep…", found.depth),
                () => format!("Stopped {} moves deep. ≈ is an estimate.", found.depth),
            };
            format!("Best pits:{}. {state}", best_line(&table.position(), &found))
        })
    };
    let play_on = move || {
        let with = Opponent::Computer(super::usual_level());
        app().begin(
            Link::new(
                table.position().seen_by_mover(),
                MancalaOptions { with, ..MancalaOptions::default() },
            ),
            Intent::Open,
        );
    };
    let share = move || {
        let link = table.shown.get_untracked();
        let offer = Offer {
            link: View::Analysis.of(&link),
            about: "Opens on the analysis board.".to_owned(),
            ..Offer::position(&link)
        };
        dialog("Share", Callback::new(move |()| sharing.set(false)), share_sheet(vec![offer]))
    };
    let deeper = move || {
        Button::new("Look deeper")
            .icon(Icon::Search)
            .click(move || deeper_for.set(Some(table.position())))
    };
    let [undo, redo] = table.undo_tools();
    let tools = [
        undo,
        redo,
        Button::new("Set up").icon(Icon::Sliders).click(move || edit.run(table.shown.get().line)),
        Button::new("Play on")
            .icon(Icon::Play)
            .enabled(move || !table.position().is_over())
            .click(play_on),
        Button::new("Share").icon(Icon::Share).click(move || sharing.set(true)),
    ];
    Layout {
        class: "game mancala study",
        title: "Analysis".to_owned(),
        subtitle: words(said::rules(table.position().rules()).0),
        menu: nothing(),
        facts: seat.plates(),
        stage: seat.board(badges, || true),
        say: table.voice.view(move || verdict().unwrap_or_else(|| seat.status()), String::new),
        act: vec![
            live_paragraph("aside best-line", detail),
            when(move || !searching.get() && !is_proved(), deeper),
        ],
        rest: vec![group("tools", tools), when(move || sharing.get(), share)],
    }
    .view()
}

pub fn analysis(line: Line<Mancala>) -> AnyView {
    // The line on the board, and whether its position is being edited.
    let state = RwSignal::new((line, false));
    let edit = Callback::new(move |line| state.set((line, true)));
    let done = Callback::new(move |game: Option<Mancala>| {
        let line = game.map_or_else(|| state.get().0, Line::new);
        state.set((line, false));
    });
    watch(
        move || state.get(),
        move |(line, editing)| {
            window().scroll_to_with_x_and_y(0.0, 0.0);
            if editing { editor(*line.end(), done) } else { study(line, edit) }
        },
    )
}
