//! The review of a Mancala game.

use super::Seat;
use crate::browser::thinker::think;
use crate::coach::mancala::review::Verdict;
use crate::coach::mancala::tips::reason;
use crate::display::graph::margin_graph;
use crate::display::words::counted;
use crate::display::words::mancala::{Cast, why};
use crate::job::{Question, Reply};
use crate::link::Link;
use crate::rules::Line;
use crate::rules::mancala::{Mancala, Side};
use crate::session::Session;
use crate::ui::app::{Intent, app};
use crate::ui::board::Badge;
use crate::ui::reactive::{all, hold, live, memo, when};
use crate::ui::table::{Layout, Table};
use crate::ui::widgets::{Button, Icon, art, group, paragraph, progress, words};
use leptos::prelude::*;

/// How many of the costliest moves are listed.
const WORST: usize = 3;

fn cost(verdict: &Verdict) -> String {
    let stones = counted(verdict.cost() as usize, "stone");
    format!("{}{stones}", if verdict.is_proven() { "" } else { "about " })
}

fn describe(cast: &Cast, game: &Mancala, verdict: &Verdict) -> Option<String> {
    let mover = game.turn()?;
    let played = format!(
        "Move {}: {} played pit {}",
        verdict.index + 1,
        cast.name(mover),
        verdict.played.pit
    );
    Some(match verdict.cost() {
        0 => format!("{played}. {}", cast.verdict(mover, verdict.played.value)),
        _ => {
            let (better, is) =
                (verdict.best.pit, if verdict.is_proven() { "was" } else { "looks" });
            format!(
                "{played}, which cost {} of lead. Pit {better} {is} better: {}.",
                cost(verdict),
                why(reason(game, better))
            )
        }
    })
}

/// The costliest moves, the worst first. Against the computer they are the player's own.
fn worst(verdicts: &[Verdict], line: &Line<Mancala>, only: Option<Side>) -> Vec<Verdict> {
    let counts = |verdict: &&Verdict| {
        only.is_none_or(|side| line.positions()[verdict.index].turn() == Some(side))
    };
    let mut left: Vec<&Verdict> =
        verdicts.iter().filter(|verdict| verdict.cost() > 0).filter(counts).collect();
    let next = || {
        let (place, _) = left.iter().enumerate().max_by_key(|(_, verdict)| verdict.cost())?;
        Some(left.remove(place).clone())
    };
    std::iter::from_fn(next).take(WORST).collect()
}

pub fn review(link: Link<Mancala>) -> AnyView {
    let (text, length) = (link.to_string(), link.line.moves().len());
    let only = link.options.level().map(|_| Side::South);
    let line = StoredValue::new(link.line.clone());
    let table = Table::new(Session::new(String::new(), link), None);
    let seat = Seat::new(table, None);
    let (verdicts, done) = (RwSignal::new(Vec::<Verdict>::new()), RwSignal::new(false));
    let cursor = memo(move || table.session.read().cursor());
    let costliest = memo(move || worst(&verdicts.read(), &line.read_value(), only));
    hold(move || {
        think(Question::ReviewMancala, text.clone(), move |reply| match reply {
            Reply::Verdict(verdict) => verdicts.update(|all| all.push(verdict)),
            Reply::Failed => table.voice.refuse("The review stopped. Try reloading the page."),
            _ => {
                done.set(true);
                let first = costliest.get_untracked().first().map(|verdict| verdict.index);
                first
                    .filter(|_| cursor.get_untracked() == length)
                    .into_iter()
                    .for_each(|index| table.go_to(index));
            }
        })
    });
    let here =
        memo(move || verdicts.read().iter().find(|verdict| verdict.index == cursor.get()).cloned());
    let badges = memo(move || {
        let (Some(verdict), Some(mover)) = (here.get(), table.position().turn()) else {
            return Vec::new();
        };
        let played = Badge::new(mover.cell(verdict.played.pit), "played", "Played");
        let better = (verdict.cost() > 0)
            .then(|| Badge::new(mover.cell(verdict.best.pit), "hint", "Better"));
        std::iter::once(played).chain(better).collect()
    });
    let status = move || {
        let described =
            here.get().and_then(|verdict| describe(&seat.cast.read(), &table.position(), &verdict));
        described.unwrap_or_else(|| seat.status())
    };
    let graph =
        live(move || art("graph", margin_graph(&line.read_value(), &verdicts.read(), seat.near)));
    let moments = live(move || {
        let button = |verdict: Verdict| {
            let label = format!("Move {}: {}", verdict.index + 1, cost(&verdict));
            let chosen = move || cursor.get() == verdict.index;
            Button::new(&label)
                .class("chip")
                .pressed(chosen)
                .click(move || table.go_to(verdict.index))
        };
        match costliest.get() {
            none if none.is_empty() && done.get() => {
                paragraph("aside", "No costly move was found.")
            }
            some => group("row chips", [all(some.into_iter().map(button))]),
        }
    });
    let retry = move || {
        let shown = table.shown.get_untracked();
        app().begin(Link { options: shown.options.for_onlookers(), ..shown }, Intent::Open);
    };
    let legend = format!(
        "Higher is better for {}. Hollow dots are estimates.",
        if table.shown.read().options.own_side().is_some() {
            "you".to_owned()
        } else {
            seat.cast.read().name(seat.near).to_owned()
        }
    );
    Layout {
        class: "game mancala study review",
        title: "Review".to_owned(),
        subtitle: words(seat.cast.read().state(line.read_value().end())),
        facts: when(
            move || !done.get(),
            move || progress(move || verdicts.read().len() as f64 / length.max(1) as f64),
        ),
        stage: seat.board(badges, || false),
        say: table.voice.view(status, String::new),
        act: vec![
            group("scrub", [graph, table.slider()]),
            paragraph("aside legend", legend),
            moments,
        ],
        rest: vec![
            table.study_tools(Button::new("Try again from here").icon(Icon::Play).click(retry)),
        ],
        ..Layout::default()
    }
    .view()
}
