//! The review of a CuAnt game.

use crate::browser::thinker::think;
use crate::coach::cuant::Review;
use crate::display::cube::Picture;
use crate::display::words::{counted, cuant as said};
use crate::job::{Question, Reply};
use crate::link::Link;
use crate::rules::Line;
use crate::rules::cuant::CuAnt;
use crate::session::Session;
use crate::ui::app::{Intent, app, with_store};
use crate::ui::cube::cube;
use crate::ui::reactive::{hold, live, memo, nothing, when};
use crate::ui::table::{Layout, Table};
use crate::ui::widgets::{Button, Icon, group, live_paragraph, progress, words};
use leptos::prelude::*;

/// A trail that reaches the bag's best score, following the game for as long as it can.
fn best_trail(review: &Review, played: &Line<CuAnt>) -> Line<CuAnt> {
    let (kept, rest) =
        review.lost.as_ref().map_or((0, &review.best.line), |lost| (lost.index, &lost.rescue));
    let mut line = played.up_to(kept);
    let _ = rest.iter().try_for_each(|&placement| line.push(placement).map(drop));
    line
}

pub fn review(link: Link<CuAnt>) -> AnyView {
    with_store(|store| store.see_bag(link.line.start().bag()));
    let (address, length) = (link.to_string(), link.line.moves().len());
    let played = StoredValue::new(link.clone());
    let table = Table::new(Session::new(String::new(), link), None);
    let found = RwSignal::new(None::<Review>);
    hold(move || {
        think(Question::ReviewCuant, address.clone(), move |reply| match reply {
            Reply::Review(review) => found.set(Some(review)),
            Reply::Failed => table.voice.refuse("The review stopped. Try reloading the page."),
            _ => {}
        })
    });
    let lost = memo(move || found.get()?.lost);
    let is_mine = memo(move || *table.session.read().line() == played.read_value().line);
    let show = move |line: Line<CuAnt>, at: usize| {
        let link = Link { line, ..played.get_value() };
        table.edit(|session| *session = Session::new(String::new(), link.clone()));
        table.go_to(at);
    };
    let cursor = memo(move || table.session.read().cursor());
    let at_the_slip =
        move || is_mine.get() && lost.get().is_some_and(|lost| lost.index == cursor.get());
    let picture = memo(move || {
        let mut picture = Picture::of(&table.shown.read().line);
        if let Some(lost) = lost.get().filter(|_| at_the_slip()) {
            picture.show_plan(&table.position().sight().rules, &lost.rescue);
        }
        picture
    });
    let findings = move || {
        found.get().map_or("Looking through the bag…".to_owned(), |review| {
            said::findings(&review, &played.read_value().line).join(" ")
        })
    };
    let here = move || {
        let sight = *table.position().sight();
        let ceiling = found
            .get()
            .and_then(|review| review.ceilings.get(cursor.get()).copied())
            .filter(|_| is_mine.get());
        let possible = ceiling.map_or(String::new(), |(score, proven)| {
            format!(" Still possible: {}{score}.", if proven { "" } else { "at least " })
        });
        format!(
            "{} placed. Hand: {}.{possible}",
            counted(sight.score, "peg"),
            said::pegs(sight.hand)
        )
    };
    let views = move || {
        let review = found.get()?;
        let mine = move || played.read_value().line.clone();
        let chip = |label: &str| Button::new(label).class("chip");
        let trail = best_trail(&review, &mine());
        let best = chip(if trail.end().sight().is_won() { "Winning trail" } else { "Best trail" });
        let mut buttons = vec![
            chip("My trail")
                .pressed(move || is_mine.get() && !at_the_slip())
                .click(move || show(mine(), length)),
            best.pressed(move || !is_mine.get()).click(move || show(trail.clone(), usize::MAX)),
        ];
        buttons.extend(review.lost.map(|lost| {
            chip(&format!("Peg {}", lost.index + 1))
                .pressed(at_the_slip)
                .click(move || show(mine(), lost.index))
        }));
        Some(group("row chips", buttons))
    };
    let retry = move || app().begin(table.shown.get_untracked(), Intent::Open);
    let worked = move || {
        found.get().map_or(0.0, |review| review.ceilings.len() as f64 / (length + 1) as f64)
    };
    let score = *played.read_value().line.end().sight();
    Layout {
        class: "game cuant study",
        title: "Review".to_owned(),
        subtitle: words(format!(
            "{} · {} of {}",
            said::rules(&score.rules),
            score.score,
            score.rules.total()
        )),
        facts: when(
            move || !found.get().is_some_and(|review| review.done),
            move || progress(worked),
        ),
        stage: cube(picture, Callback::new(|_| {})),
        say: table.voice.view(findings, String::new),
        act: vec![
            live(move || views().unwrap_or_else(nothing)),
            table.slider(),
            live_paragraph("aside", here),
        ],
        rest: vec![
            table.study_tools(Button::new("Try again from here").icon(Icon::Play).click(retry)),
        ],
        ..Layout::default()
    }
    .view()
}
