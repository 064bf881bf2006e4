//! CuAnt on the pages that span games.

use super::dealer::Dealer;
use super::learn::still;
use crate::date::Date;
use crate::games::cuant::link::Layout;
use crate::games::cuant::setup::Setup;
use crate::games::cuant::{jobs, words};
use crate::games::views::{Awaited, Summary};
use crate::pieces::cube::CubeArt;
use crate::rules::cuant::{CuAnt, Rules};
use crate::rules::{Outcome, Status};
use crate::session::Session;
use crate::session::progress::Solved;
use crate::session::store::Record;
use crate::session::tally::Scores;
use crate::ui::cards::{Card, Histogram, PuzzleCard};
use crate::ui::context::{Device, use_job};
use crate::ui::controls::{Button, Icon};
use crate::words::{t, tags};
use leptos::prelude::*;

#[component]
pub fn CuantPuzzle(date: Signal<Date>, solved: Signal<Option<Solved>>) -> impl IntoView {
    let made = use_job(move || Some(jobs::Daily(date.get())));
    let puzzle = Signal::derive(move || made.get().output());
    view! {
        <PuzzleCard<CuAnt>
            game=CuAnt::NAME
            picture=move || move || puzzle.get().map(|link| view! { <CubeArt picture=still(&link.line, true) /> })
            task=t!("cuant.puzzle")
            puzzle
            has_failed=move || made.read().has_failed()
            solved
        />
    }
}

fn house_rules(rules: &Rules) -> String {
    let describe = |colour| {
        t!(
            "house-colour",
            count = rules.pegs()[colour as usize],
            colour = words::colour(colour),
            ways = words::ways(rules.ways(colour))
        )
    };
    t!(
        "house-summary",
        colours = rules.colours().map(describe).collect::<Vec<_>>().join(", "),
        hand = rules.hand_size()
    )
}

#[component]
pub fn ScoresCard(scores: Scores) -> impl IntoView {
    let (device, dealer) = (expect_context::<Device>(), Dealer::new());
    let layout = Layout::from_link(&scores.rules)?;
    let players = (layout.players > 1).then(|| t!("player-count", count = layout.players));
    let name = tags([Some(words::rules_name(&layout.rules)), players]);
    let play = move || {
        let setup = device.with(Setup::remembered);
        dealer
            .deal_chosen(Setup { layout: Layout { start: setup.layout.start, ..layout }, ..setup });
    };
    let heading = t!("scores-of", game = t!("cuant"), rules = name);
    Some(view! {
        <Card heading>
            {layout.rules.preset().is_none().then(|| view! { <p class="aside">{house_rules(&layout.rules)}</p> })}
            <div class="row spread">
                <p>{tags([Some(words::best(&scores)), Some(t!("game-count", count = scores.games()))])}</p>
                <Button label=t!("play") icon=Icon::Play on_press=play>
                    <span class="unseen">": " {name}</span>
                </Button>
            </div>
            {move || dealer.trouble().map(|why| view! { <p class="alert">{why}</p> })}
            <Histogram clean=scores.clean helped=scores.helped />
        </Card>
    })
}

pub fn summary(record: &Record) -> Option<Summary> {
    let session = Session::<CuAnt>::from_record(CuAnt::NAME, record)?;
    let link = if session.whole().is_over() { session.whole() } else { session.standing() };
    let (sight, players) = (link.line.end().sight(), link.line.end().players());
    let state = match link.status() {
        Status::Over(Outcome::AllWon) => t!("summary-won"),
        Status::Over(Outcome::Lost(seat)) if players > 1 => {
            t!("summary-player-lost", player = seat.0 + 1)
        }
        _ => t!("score-out-of", score = sight.score, total = sight.rules.total()),
    };
    let details = tags([
        Some(if link.daily.is_some() {
            t!("daily-puzzle")
        } else {
            words::rules_name(&sight.rules)
        }),
        record.room.as_ref().map(|_| t!("race")),
        (players > 1).then(|| t!("player-count", count = players)),
        link.extras.map(|it| t!("score-to-beat", beat = it.beat, helped = it.helped)),
    ]);
    Some(Summary {
        state,
        details,
        awaited: (!link.is_over()).then_some(Awaited::Anyone),
        is_helped: session.is_ranked_apart(),
        daily: link.daily,
    })
}
