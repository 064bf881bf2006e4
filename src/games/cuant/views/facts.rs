//! The score, the high score and the bag.

use super::lanes::Peg;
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
    view! {
        <div class="facts">
            <div class="score">
                <span class="unseen">{t!("score")} " "</span>
                <span><b class="big">{move || sight.read().score}</b> " " {t!("score-of", total = rules.total())}</span>
                <span class="best">{move || scores.map_or_else(|| t!("place-them-all"), |scores| words::best(&scores.read()))}</span>
            </div>
            <div class="bag">
                <span class="what">{t!("bag")}</span>
                {rules.colours().map(left).collect_view()}
            </div>
            {children()}
        </div>
    }
}
