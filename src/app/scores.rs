//! The high scores, the records against each opponent, and every saved game.

use super::opener::LinkOpener;
use super::shelves::{GameShelf, KeptScores, UndoRemoval};
use super::studies::StudyShelf;
use crate::browser::today;
use crate::games::views::AllCards;
use crate::link::Opponent;
use crate::session::Start;
use crate::session::ledger::Rivals;
use crate::session::progress::streak;
use crate::session::store::{Shelf, Store};
use crate::session::tally::{Standing, Tally};
use crate::ui::cards::Card;
use crate::ui::context::Device;
use crate::ui::controls::LinkButton;
use crate::ui::frame::Page;
use crate::words::{game_title, isolated, opponent, t};
use leptos::prelude::*;

#[component]
pub fn ScoresPage(cards: AllCards) -> impl IntoView {
    let device: Device = expect_context();
    let cards = StoredValue::new(cards);
    let tally = Memo::new(move |_| device.watch(Store::tally));
    let is_blank = Memo::new(move |_| {
        let has_none = |store: &Store| {
            store.page(Shelf::Playing, 0).total == 0
                && store.studies().is_empty()
                && store.solved_dailies().is_empty()
        };
        tally.read().games == 0 && device.watch(has_none)
    });
    let invitation = || {
        view! {
            <div class="card">
                <p>{t!("no-games")}</p>
                <LinkButton label=t!("pick-a-game") class="primary" href="#/" />
            </div>
        }
    };
    view! {
        <Page title=t!("games-and-scores")>
            <Show when=move || !is_blank.get() fallback=invitation>
                {move || view! { <Figures tally=tally.get() cards=cards.get_value() /> }}
                <GameShelf shelf=Shelf::Playing />
                <GameShelf shelf=Shelf::Finished />
                <KeptScores />
            </Show>
            <StudyShelf />
            <LinkOpener is_alert=true />
            <UndoRemoval />
        </Page>
    }
}

#[component]
fn Figures(tally: Tally, cards: AllCards) -> impl IntoView {
    let solved = expect_context::<Device>().with(Store::solved_dailies);
    let figure = |number: usize, what: String| view! { <p><b>{number}</b> <span>{what}</span></p> };
    let streak = streak(&solved, today());
    let scores = tally.scores.into_iter().filter_map(|scores| {
        let (_, cards) = cards.iter().find(|(game, _)| *game == scores.game)?;
        Some(cards.scores?(scores))
    });
    let mut records = Vec::new();
    for (game, cards) in &cards {
        for rows in
            standings_of(game, &tally.standings).chunk_by(|a, b| a.rivals.rules == b.rivals.rules)
        {
            let rules = cards.rules_name.and_then(|name| name(&rows[0].rivals.rules));
            records.push(view! { <Standings title=game_title(game) rules rows=rows.to_vec() /> });
        }
    }
    view! {
        <div class="figures">
            {figure(tally.games, t!("figure-games", count = tally.games))}
            {figure(solved.len(), t!("figure-puzzles", count = solved.len()))}
            {figure(streak, t!("figure-streak", count = streak))}
        </div>
        {scores.collect_view()}
        {records}
    }
}

/// A game's rows under each of its rules: the levels from the weakest up, then people, and then
/// whatever had help or another start.
fn standings_of(game: &str, all: &[Standing]) -> Vec<Standing> {
    let mut rows: Vec<_> = all.iter().filter(|row| row.rivals.game == game).cloned().collect();
    rows.sort_by_key(|Standing { rivals, .. }| {
        let level = rivals.with.level();
        (
            rivals.rules.clone(),
            rivals.start as u8,
            rivals.helped,
            level.is_none(),
            level.map(|level| level as u8),
        )
    });
    rows
}

fn rivals_name(Rivals { with, names: [first, second], helped, start, .. }: &Rivals) -> String {
    let or_side = |name: &String, side: &str| {
        if name.is_empty() { t!("side", side = side) } else { isolated(name) }
    };
    let name = match with {
        _ if *start == Start::Daily => t!("daily-puzzles"),
        Opponent::Friend => {
            t!("rivals", first = or_side(first, "south"), second = or_side(second, "north"))
        }
        _ if second.is_empty() => opponent(*with),
        _ => isolated(second),
    };
    t!("rival", name = name, uneven = *start == Start::Uneven, helped = *helped)
}

#[component]
fn Standings(title: String, rules: Option<String>, rows: Vec<Standing>) -> impl IntoView {
    let row = |Standing { rivals, results: [won, drawn, lost] }| {
        let share = |count: u32| format!("flex-grow:{count}");
        view! {
            <tr>
                <th scope="row">
                    <span>{rivals_name(&rivals)}</span>
                    <span class="standings-bar">
                        <i prop:style=share(won)></i>
                        <i prop:style=share(drawn)></i>
                        <i prop:style=share(lost)></i>
                    </span>
                </th>
                <td>{won}</td>
                <td>{drawn}</td>
                <td>{lost}</td>
            </tr>
        }
    };
    view! {
        <Card heading=t!("record-of", game = title)>
            {rules.map(|rules| view! { <p class="aside" dir="auto">{rules}</p> })}
            <table class="standings">
                <thead>
                    <tr>
                        <th>{t!("record-against")}</th>
                        <th>{t!("record-won")}</th>
                        <th>{t!("record-drawn")}</th>
                        <th>{t!("record-lost")}</th>
                    </tr>
                </thead>
                <tbody>{rows.into_iter().map(row).collect_view()}</tbody>
            </table>
        </Card>
    }
}
