//! How a game of CuAnt ended, and what to do next.

use super::dealer::Dealer;
use crate::games::cuant::link::Layout;
use crate::games::cuant::medal::Medal;
use crate::games::cuant::setup::Setup;
use crate::games::cuant::words;
use crate::link::Link;
use crate::parts::{Fetched, wasm_split};
use crate::rules::cuant::CuAnt;
use crate::rules::{Finish, Outcome};
use crate::session::tally::Scores;
use crate::ui::context::{Device, Intent, Navigator};
use crate::ui::controls::{Button, Icon};
use crate::ui::table::{
    DailyEnding, Ending, HelpGate, Live, ResultCard, SaveState, Sheet, Sheets, Table, open_review,
};
use crate::words::t;
use leptos::prelude::*;
use std::cmp::Ordering;

/// What the finished game on show did to a challenge, or to the best score before it.
pub fn honours(link: &Link<CuAnt>, is_helped: bool, best_before: Option<usize>) -> Option<String> {
    let score = link.is_over().then(|| link.line.end().sight().score)?;
    match link.extras {
        Some(challenge) => Some(words::challenge_verdict(challenge, score, is_helped)),
        None => (!is_helped && usize::from(score) > best_before?).then(|| t!("new-high-score")),
    }
}

#[wasm_split(cuant_more, fallible)]
pub fn result_card(
    table: Table<CuAnt>,
    scores: Memo<Scores>,
    honours: Memo<Option<String>>,
    dealer: Dealer,
    ending: Ending,
) -> Fetched<AnyView> {
    Ok(view! { <CuantResult table scores honours dealer ending /> }.into_any())
}

#[component]
fn CuantResult(
    table: Table<CuAnt>,
    scores: Memo<Scores>,
    honours: Memo<Option<String>>,
    dealer: Dealer,
    ending: Ending,
) -> impl IntoView {
    let (device, navigator, gate) =
        (expect_context::<Device>(), expect_context::<Navigator>(), expect_context::<HelpGate>());
    let (sheets, save_state) = (expect_context::<Sheets>(), expect_context::<SaveState>());
    let (link, live) = (table.shown.get_untracked(), use_context::<Live>());
    let (headline, detail) = words::ending(link.line.end())?;
    let (layout, is_won) =
        (Layout::of(link.line.start()), link.status().outcome()? == Outcome::AllWon);
    let (score, total) = (link.line.end().sight().score, layout.rules.total());
    let medal = Medal::earned(score, total).filter(|_| layout.players == 1 || is_won);
    let (headline, detail) = match medal.filter(|_| !is_won) {
        Some(medal) => (t!("medal", medal = medal.into_str()), format!("{headline} {detail}")),
        None => (headline, detail),
    };
    // Beating a friend's score, or everyone in a race, is a win however the trail ended.
    let finish = move || match link.extras.map(|challenge| score.cmp(&challenge.beat)) {
        _ if is_won || live.is_some_and(|live| live.is_won.get()) => Finish::Win,
        Some(Ordering::Greater) => Finish::Win,
        Some(Ordering::Equal) => Finish::Draw,
        _ => Finish::Loss,
    };
    let emblem =
        medal.map_or("ant-picture".to_owned(), |medal| format!("medal {}", medal.into_str()));
    let next_medal =
        Medal::all(total).find(|&(_, needed)| score < needed).filter(|_| layout.players == 1);
    let next_medal = next_medal
        .map(|(medal, needed)| t!("medal.next", medal = medal.into_str(), count = needed - score));
    let is_scored = save_state.is_own.get_untracked();
    let notes = move || {
        if let Some(live) = live {
            return live
                .notes
                .get()
                .into_iter()
                .chain(honours.get())
                .chain(dealer.trouble())
                .collect();
        }
        let standing = honours.get().or_else(|| is_scored.then(|| words::best(&scores.read())));
        [next_medal.clone(), standing, save_state.remark_on_help(table), dealer.trouble()]
            .into_iter()
            .flatten()
            .collect::<Vec<_>>()
    };
    let (is_daily, is_challenge) = (link.daily.is_some(), link.extras.is_some() && is_scored);
    let new_bag = move || dealer.deal(Setup { layout, ..device.with(Setup::remembered) });
    let same_bag = move || navigator.begin(table.shown.read_untracked().unplayed(), Intent::Open);
    let can_review = !is_won && !layout.rules.is_pure_luck();
    Some(view! {
        <ResultCard finish is_proud=medal.is_some() emblem=move || view! { <span class=emblem.clone()></span> } headline detail notes place=move || live.and_then(|live| live.place.get()) ending>
            {live.map(|live| view! { <RaceSteps live /> })}
            {is_challenge.then(|| view! { <Button label=t!("send-score") icon=Icon::Share class="primary" on_press=move || sheets.open(Sheet::Share) /> })}
            {link.daily.filter(|_| is_won).map(|date| view! { <DailyEnding date game=CuAnt::NAME /> })}
            {(!is_daily && live.is_none()).then(|| view! { <Button label=t!("new-bag") icon=Icon::Play class=if is_challenge { "" } else { "primary" } on_press=new_bag /> })}
            {((!is_daily || !is_won) && live.is_none()).then(|| view! { <Button label=t!("same-bag") icon=Icon::Redo class=if is_daily { "primary" } else { "" } on_press=same_bag /> })}
            {can_review.then(|| view! { <Button label=t!("see-where-lost") class="quiet" on_press=move || open_review(table, gate, navigator) /> })}
        </ResultCard>
    })
}

#[component]
fn RaceSteps(live: Live) -> impl IntoView {
    let sheets: Sheets = expect_context();
    view! {
        <Button label=t!("compare") class="primary" on_press=move || sheets.open(Sheet::Compare) />
        <Button
            label=move || live.next_race.get().unwrap_or_else(|| t!("race.again"))
            icon=Icon::Play
            disabled=move || live.next_race.read().is_none()
            on_press=live.next_game
        />
    }
}
