//! The score, the high score and the bag.

use super::peg;
use crate::rules::Named;
use crate::rules::cuant::{Colour, CuAnt};
use crate::session::tally::Scores;
use crate::ui::reactive::{all, live};
use crate::ui::table::Table;
use crate::ui::widgets::{group, span, words};
use leptos::prelude::*;

/// "Best 23", with the best that had help beside it when that is higher.
pub fn best_line(scores: &Scores) -> String {
    match (scores.best(false), scores.best(true)) {
        (None, None) => "No best yet".to_owned(),
        (None, Some(helped)) => format!("Best {helped} with help"),
        (Some(clean), Some(helped)) if helped > clean => {
            format!("Best {clean} ({helped} with help)")
        }
        (Some(clean), _) => format!("Best {clean}"),
    }
}

/// The score beside the high score, and what is left in the bag.
pub fn facts(table: Table<CuAnt>, best: Memo<String>) -> AnyView {
    live(move || {
        let sight = *table.position().sight();
        let left = |&colour: &Colour| {
            let count = words(sight.unseen[colour as usize].to_string());
            span(
                "left",
                all([
                    peg(colour, sight.rules.ways(colour)),
                    count,
                    span("unseen", words(format!(" {}, ", colour.name()))),
                ]),
            )
        };
        let in_play = Colour::ALL.iter().filter(|&&colour| sight.rules.pegs()[colour as usize] > 0);
        let score = [
            span("big", words(sight.score.to_string())),
            words(format!(" of {}", sight.rules.total())),
        ];
        all([
            group(
                "score",
                [
                    span("unseen", words("Score ")),
                    span("now", all(score)),
                    span("best", words(best.get())),
                ],
            ),
            group("bag", [span("what", words("Bag")), all(in_play.map(left))]),
        ])
    })
}
