//! A review at a glance: the graph, each player's accuracy and the costliest moves.

use super::walk::Walk;
use crate::games::sowing::Value;
use crate::games::sowing::coach::review::{Verdict, accuracy};
use crate::games::sowing::graph::margin_graph;
use crate::games::sowing::views::board::BoardState;
use crate::games::sowing::words::{move_number, signed};
use crate::rules::sowing::SowingGame;
use crate::rules::{Line, Side};
use crate::ui::controls::Button;
use crate::ui::table::Slider;
use crate::words::t;
use leptos::prelude::*;

/// How many of the costliest moves are listed.
const WORST: usize = 3;

/// The worst first. Against the computer they are the player's own.
pub fn costliest(verdicts: &[Verdict], only: Option<Side>) -> Vec<Verdict> {
    let counts =
        |verdict: &&Verdict| verdict.cost() > 0 && only.is_none_or(|side| verdict.mover == side);
    let mut left: Vec<&Verdict> = verdicts.iter().filter(counts).collect();
    let next = || {
        let (place, _) = left.iter().enumerate().max_by_key(|(_, verdict)| verdict.cost())?;
        Some(*left.remove(place))
    };
    std::iter::from_fn(next).take(WORST).collect()
}

#[component]
pub fn Findings(
    state: BoardState,
    walk: Walk,
    line: Line<SowingGame>,
    verdicts: Memo<Vec<Verdict>>,
    worst: Memo<Vec<Verdict>>,
    #[prop(into)] is_done: Signal<bool>,
) -> impl IntoView {
    let (near, names) = (state.near, state.names.get_untracked());
    let length = line.length();
    let graph = Memo::new(move |_| margin_graph(&line, &verdicts.read(), near));
    let player = |side: Side, class: &'static str| {
        let percent = move || accuracy(&verdicts.read(), side).filter(|_| is_done.get());
        view! {
            <span class=class>
                <span dir="auto">{names.name(side)}</span>
                <b>{move || percent().map_or("–".to_owned(), |percent| t!("percent", percent = percent))}</b>
            </span>
        }
    };
    view! {
        <div class="act">
            <p class="accuracy">
                {player(near, "near")}
                <span class="aside">{t!("accuracy")}</span>
                {player(near.other(), "far")}
            </p>
            <div class="graph">
                <div class="graph-scale" aria-hidden="true">
                    <span>"+" {move || graph.read().reach}</span>
                    <span>"0"</span>
                    <span>"−" {move || graph.read().reach}</span>
                </div>
                <div class="graph-plot">
                    <div aria-hidden="true" inner_html=move || graph.get().svg></div>
                    <Slider length cursor=walk.cursor on_slide=move |count: usize| walk.look(count) />
                </div>
            </div>
            <p class="aside small">{t!(names.who(near) => "review-legend")}</p>
            <div class="chips">
                <For each=move || worst.get() key=|it| (it.index, it.value.margin, it.cost(), it.value.proven, it.played.value.proven) let:verdict>
                    <Moment walk verdict number=move_number(state.rules(), verdict.index) />
                </For>
                <Show when=move || worst.read().is_empty() && is_done.get()>
                    <p class="aside">{t!("review-nothing-costly")}</p>
                </Show>
            </div>
        </div>
    }
}

#[component]
fn Moment(walk: Walk, verdict: Verdict, number: usize) -> impl IntoView {
    let index = verdict.index;
    // Where both are estimates, one sign serves.
    let before = signed(verdict.value);
    let is_plain = verdict.played.value.proven || !verdict.value.proven;
    let after = signed(Value { proven: is_plain, ..verdict.played.value });
    view! {
        <Button
            label=t!("review-moment", number = number, before = before, after = after)
            pressed=move || walk.cursor.get() == index
            on_press=move || walk.look(index)
        />
    }
}
