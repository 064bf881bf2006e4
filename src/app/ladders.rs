//! The ladders of puzzles, and the player's progress at each game.

use crate::browser::date_at;
use crate::games::views::{AllCards, Cards, Ladder};
use crate::session::ledger::Entry;
use crate::session::practice::{FIRST_RATING, Point, figures};
use crate::session::store::Store;
use crate::ui::cards::Card;
use crate::ui::context::Device;
use crate::words::{day_and_month, game_title, t};
use leptos::prelude::*;

/// The most points of a chart: the latest.
const POINTS: usize = 50;

#[component]
pub fn Ladders(cards: AllCards) -> impl IntoView {
    let ladders = cards.into_iter().filter_map(|(_, cards)| cards.ladder);
    view! {
        <h2>{t!("more-puzzles")}</h2>
        <div class="toy-shelf">{ladders.map(|ladder| (ladder.card)()).collect_view()}</div>
    }
}

/// The charts of each game that has anything to chart.
#[component]
pub fn Progress(cards: AllCards) -> impl IntoView {
    let device: Device = expect_context();
    let progress = move |store: &Store| {
        let ledger = store.ledger();
        let of_game = |&(game, cards): &(&'static str, Cards)| {
            let charts = charts(game, &cards.ladder?, store, &ledger);
            let has_begun = charts.iter().any(|(.., points)| !points.is_empty());
            has_begun.then(|| view! { <Charts game charts /> })
        };
        cards.iter().map(of_game).collect_view()
    };
    move || device.watch(&progress)
}

/// Each chart's name, what would start it, and its points.
fn charts(
    game: &str,
    ladder: &Ladder,
    store: &Store,
    ledger: &[Entry],
) -> Vec<(String, String, Vec<Point>)> {
    let (name, how) = (ladder.score_words)();
    let ratings = store.ratings(game);
    let start = ratings.first().map(|&first| Point { value: FIRST_RATING, ..first });
    vec![
        (t!("chart-rating"), t!("chart-rating.empty"), start.into_iter().chain(ratings).collect()),
        (t!("chart-accuracy"), t!("chart-accuracy.empty"), store.accuracies(game, ledger)),
        (name, how, figures(game, ledger)),
    ]
}

#[component]
fn Charts(game: &'static str, charts: Vec<(String, String, Vec<Point>)>) -> impl IntoView {
    let chart = |(name, how, mut points): (String, String, Vec<Point>)| {
        points.drain(..points.len().saturating_sub(POINTS));
        let empty = points.is_empty().then(|| view! { <p class="aside">{how}</p> });
        view! {
            <div class="trend">
                <h3>{name}</h3>
                <b>{points.last().map(|point| point.value.to_string().replace('-', "−"))}</b>
                {empty}
                <Trend points />
            </div>
        }
    };
    view! {
        <Card heading=t!("progress-of", game = game_title(game))>
            {charts.into_iter().map(chart).collect_view()}
        </Card>
    }
}

/// A step a point, with the lowest and highest values and the first and last days at its edges.
#[component]
fn Trend(points: Vec<Point>) -> impl IntoView {
    let [first, .., last] = points[..] else { return None };
    let (least, most) = points.iter().fold((i32::MAX, i32::MIN), |(least, most), point| {
        (least.min(point.value), most.max(point.value))
    });
    let (width, height) = (points.len() - 1, (most - least).max(1));
    let steps: Vec<_> =
        points.iter().enumerate().map(|(x, point)| format!("{x} {}", most - point.value)).collect();
    let (line, dots) = (steps.join("L"), steps.join("h.001M"));
    let svg = format!(
        r#"<svg viewBox="0 0 {width} {height}" preserveAspectRatio="none"><path d="M{line}"/><path class="dots" d="M{dots}h.001"/></svg>"#
    );
    let [from, to] = [first, last].map(|point| day_and_month(date_at(point.time)));
    let label = t!("chart", first = first.value, from = from, last = last.value, to = to);
    let from = (from != to).then_some(from);
    let [least, most] = [least, most].map(|value| value.to_string().replace('-', "−"));
    Some(view! {
        <div class="trend-chart" role="img" aria-label=label>
            <div class="trend-values"><span>{most}</span><span>{least}</span></div>
            <div class="trend-plot" inner_html=svg></div>
            <div class="trend-days"><span>{from}</span><span>{to}</span></div>
        </div>
    })
}
