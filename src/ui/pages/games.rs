//! Every saved game, the high scores and the Mancala records.

use super::page;
use super::saved::game_list;
use crate::display::words::{counted, cuant, mancala};
use crate::link::Opponent;
use crate::rules::Named;
use crate::rules::cuant::{Colour, Rules};
use crate::session::store::{Record, Store};
use crate::session::tally::{Scores, Standing};
use crate::ui::app::{app, with_store};
use crate::ui::cuant::{best_line, rules_named};
use crate::ui::reactive::{all, live, nothing, when};
use crate::ui::widgets::{Button, group, paragraph, section, span, words};
use leptos::prelude::*;

/// How many more finished games each press shows.
const PAGE: usize = 20;

fn house_rules(rules: &Rules) -> String {
    let colour = |&colour: &Colour| {
        format!(
            "{} {} ({})",
            rules.pegs()[colour as usize],
            colour.name(),
            cuant::ways(rules.ways(colour))
        )
    };
    format!(
        "{}; hand of {}",
        Colour::ALL.iter().map(colour).collect::<Vec<_>>().join(", "),
        rules.hand_size()
    )
}

fn histogram(scores: &Scores) -> AnyView {
    let counts = || scores.clean.iter().zip(&scores.helped).enumerate();
    let tallest = counts().map(|(_, (clean, helped))| clean + helped).fold(1, u32::max);
    let bar = |(_, (clean, helped)): (usize, (&u32, &u32))| {
        let style =
            format!("--clean:{}%;--helped:{}%", clean * 100 / tallest, helped * 100 / tallest);
        view! { <span prop:style=style></span> }.into_any()
    };
    let reached = counts().filter(|(_, (clean, helped))| **clean + **helped > 0);
    let spoken: Vec<String> = reached
        .map(|(score, (a, b))| format!("{score}: {}", counted((a + b) as usize, "game")))
        .collect();
    let label = format!("Games by score. {}", spoken.join(", "));
    let ends = [
        "0".to_owned(),
        "Striped: with help".to_owned(),
        (scores.clean.len().max(1) - 1).to_string(),
    ];
    all([
        view! { <div class="histogram" role="img" aria-label=label>{all(counts().map(bar))}</div> }
            .into_any(),
        group("ends aside", ends.map(|end| span("", words(end)))),
    ])
}

fn scores(scores: &Scores) -> AnyView {
    let Some(rules) = rules_named(&scores.rules) else { return nothing() };
    let played: u32 = scores.clean.iter().chain(&scores.helped).sum();
    let house =
        if rules.preset().is_none() { paragraph("aside", house_rules(&rules)) } else { nothing() };
    let line =
        paragraph("", format!("{} · {}", best_line(scores), counted(played as usize, "game")));
    section(
        "card",
        &format!("CuAnt: {}", cuant::rules(&rules)),
        vec![house, line, histogram(scores)],
    )
}

fn standings(standings: &[Standing]) -> AnyView {
    let row = |standing: &Standing| {
        let name = match Opponent::named(&standing.with).unwrap_or_default() {
            Opponent::Friend => "Two players (as South)".to_owned(),
            with if standing.name.is_empty() => mancala::opponent(with),
            _ => standing.name.clone(),
        };
        let name = name + if standing.helped { ", with help" } else { "" };
        let cells = standing.results.map(|count| view! { <td>{count.to_string()}</td> }.into_any());
        view! { <tr><th scope="row" dir="auto">{name}</th> {all(cells)}</tr> }.into_any()
    };
    let table = view! {
        <table>
            <thead><tr><th>"Opponent"</th> <th>"Won"</th> <th>"Drawn"</th> <th>"Lost"</th></tr></thead>
            <tbody>{all(standings.iter().map(row))}</tbody>
        </table>
    };
    if standings.is_empty() {
        nothing()
    } else {
        section("card", "Mancala record", vec![table.into_any()])
    }
}

fn finished(records: Vec<Record>) -> AnyView {
    let (total, shown) = (records.len(), RwSignal::new(PAGE));
    let list = live(move || game_list(records.iter().take(shown.get()).cloned().collect(), false));
    let more = move || Button::new("Show more").click(move || shown.update(|shown| *shown += PAGE));
    section(
        "listing",
        &format!("Finished ({total})"),
        vec![list, when(move || shown.get() < total, more)],
    )
}

pub fn games() -> AnyView {
    let body = live(|| {
        app().stored.track();
        // Listing first sets damaged games aside, so that the tally agrees with the list.
        let (playing, done, tally) =
            (with_store(Store::playing), with_store(Store::finished), with_store(Store::tally));
        if playing.is_empty() && done.is_empty() {
            let invite = paragraph(
                "",
                "No games yet. Your scores and every game that you play will be kept here.",
            );
            return group("card", [invite, Button::new("Pick a game").class("primary").link("#/")]);
        }
        all([
            all(tally.cuant.iter().map(scores)),
            standings(&tally.mancala),
            if playing.is_empty() {
                nothing()
            } else {
                section("listing", "In progress", vec![game_list(playing, true)])
            },
            if done.is_empty() { nothing() } else { finished(done) },
        ])
    });
    page("Games and scores", vec![body])
}
