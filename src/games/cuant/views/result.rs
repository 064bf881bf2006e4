//! How a game of CuAnt ended, and what to do next.

use super::dealer::Dealer;
use crate::games::cuant::link::Layout;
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
    DailyLink, Ending, HelpGate, Live, Replay, ResultCard, SaveState, Sheet, Sheets, Table,
    open_review,
};
use crate::words::t;
use leptos::prelude::*;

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
    let (sheets, replay, save_state) =
        (expect_context::<Sheets>(), expect_context::<Replay>(), expect_context::<SaveState>());
    let (link, live) = (table.shown.get_untracked(), use_context::<Live>());
    let (headline, detail) = words::ending(link.line.end())?;
    let (layout, is_won) =
        (Layout::of(link.line.start()), link.status().outcome()? == Outcome::AllWon);
    let is_scored = save_state.is_own.get_untracked();
    let sight = link.line.end().sight();
    let left = sight.rules.total() - sight.score;
    let is_close = !is_won && layout.players == 1 && left <= sight.rules.total() / 8;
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
        [
            is_close.then(|| t!("result-close", count = left)),
            standing,
            save_state.remark_on_help(table),
            dealer.trouble(),
        ]
        .into_iter()
        .flatten()
        .collect::<Vec<_>>()
    };
    let (is_daily, is_challenge) = (link.daily.is_some(), link.extras.is_some() && is_scored);
    let new_bag = move || {
        dealer.is_race.set(live.is_some());
        dealer.deal(Setup { layout, ..device.with(Setup::remembered) });
    };
    let same_bag = move || navigator.begin(table.shown.read_untracked().unplayed(), Intent::Open);
    let can_review = !is_won && !layout.rules.is_pure_luck();
    Some(view! {
        <ResultCard finish=if is_won { Finish::Win } else { Finish::Loss } headline detail notes ending>
            {live.map(|live| view! { <Button label=t!("compare") class="primary" on_press=live.next_step /> })}
            {is_challenge.then(|| view! { <Button label=t!("send-score") icon=Icon::Share class="primary" on_press=move || sheets.open(Sheet::Share) /> })}
            {link.daily.map(|date| view! { <DailyLink date /> })}
            {(!is_daily).then(|| view! { <Button label=if live.is_some() { t!("race.again") } else { t!("new-bag") } class=if is_challenge || live.is_some() { "" } else { "primary" } on_press=new_bag /> })}
            <Button label=t!("same-bag") on_press=same_bag />
            {(!is_challenge && live.is_none()).then(|| view! { <Button label=t!("replay-trail") on_press=move || replay.restart(table) /> })}
            {can_review.then(|| view! { <Button label=t!("see-where-lost") on_press=move || open_review(table, gate, navigator) /> })}
        </ResultCard>
    })
}
