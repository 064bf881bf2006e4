//! The score on its way to the medals, the high score and the bag.

use super::tray::Peg;
use crate::games::cuant::medal::Medal;
use crate::games::cuant::words;
use crate::rules::cuant::{Colour, Sight};
use crate::session::tally::Scores;
use crate::words::t;
use leptos::prelude::*;

#[component]
pub fn Facts(
    #[prop(into)] sight: Signal<Sight>,
    /// Left out for a puzzle, whose aim is the whole bag.
    scores: Option<Memo<Scores>>,
    children: Children,
) -> impl IntoView {
    let rules = sight.get_untracked().rules;
    let left = |colour: Colour| {
        view! {
            <span>
                <Peg colour ways=rules.ways(colour) />
                {move || sight.read().unseen[colour as usize]}
                <span class="unseen">{format!(" {}, ", words::colour(colour))}</span>
            </span>
        }
    };
    let (score, total) = (Memo::new(move |_| sight.read().score), rules.total());
    let along = move |score: u8| format!("--part:{}", f32::from(score) / f32::from(total));
    let medal = |(medal, needed): (Medal, u8)| {
        view! { <span class=format!("medal {}", medal.into_str()) class:earned=move || needed <= score.get() prop:style=along(needed)></span> }
    };
    view! {
        <div class="facts">
            <div class="score">
                <span class="unseen">{t!("score")} " "</span>
                <span><b class="big">{score}</b> " " {t!("score-of", total = rules.total())}</span>
                <div class="score-track" aria-hidden="true" prop:style=move || along(score.get())>{Medal::all(total).map(medal).collect_view()}</div>
                <span class="best">{move || scores.map_or_else(|| t!("place-them-all"), |scores| words::best(&scores.read()))}</span>
                <div class="bag">
                    <span class="what">{t!("bag")}</span>
                    {rules.colours().map(left).collect_view()}
                </div>
            </div>
            {children()}
        </div>
    }
}
