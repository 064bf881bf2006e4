//! The review of a Mancala game.

use super::board::{BoardState, TableBoard};
use crate::games::mancala::coach::review::Verdict;
use crate::games::mancala::graph::margin_graph;
use crate::games::mancala::{jobs, words};
use crate::link::Link;
use crate::pieces::board::{Tag, TagKind};
use crate::rules::mancala::{Mancala, Move, Side};
use crate::rules::{Game, Line};
use crate::session::{Command, Session};
use crate::ui::context::{Device, Intent, JobState, Navigator, use_job};
use crate::ui::controls::{Button, Icon};
use crate::ui::frame::Bar;
use crate::ui::keys::Leap;
use crate::ui::table::{BackToGame, ProgressBar, Slider, StudyTools, Table};
use crate::ui::voice::Say;
use crate::words::{PlayerNames, sentences, t};
use leptos::prelude::*;

/// How many of the costliest moves are listed.
const WORST: usize = 3;

fn cost(verdict: &Verdict) -> String {
    t!("review-cost", count = verdict.cost(), proven = verdict.is_proven())
}

fn describe(names: &PlayerNames, game: &Mancala, verdict: &Verdict) -> Option<String> {
    let (mover, number) = (game.position().turn()?, verdict.index + 1);
    let (played, better) = (words::move_name(verdict.played.choice), verdict.best.choice);
    Some(sentences(match verdict.cost() {
        0 => [
            Some(t!(names.who(mover) => "review-sound", number = number, choice = played)),
            Some(words::verdict(names, mover, verdict.played.value)),
        ],
        _ => [
            Some(
                t!(names.who(mover) => "review-costly", number = number, choice = played, cost = cost(verdict)),
            ),
            Some(t!(
                "review-better",
                pit = better.to_string(),
                proven = verdict.is_proven(),
                why = words::why(game, better)
            )),
        ],
    }))
}

/// The costliest moves, the worst first. Against the computer they are the player's own.
fn costliest(verdicts: &[Verdict], line: &Line<Mancala>, only: Option<Side>) -> Vec<Verdict> {
    let counts = |verdict: &&Verdict| {
        verdict.cost() > 0
            && only.is_none_or(|side| line.steps()[verdict.index].mover.side() == side)
    };
    let mut left: Vec<&Verdict> = verdicts.iter().filter(counts).collect();
    let next = || {
        let (place, _) = left.iter().enumerate().max_by_key(|(_, verdict)| verdict.cost())?;
        Some(left.remove(place).clone())
    };
    std::iter::from_fn(next).take(WORST).collect()
}

#[component]
pub fn ReviewPage(link: Link<Mancala>) -> impl IntoView {
    let navigator: Navigator = expect_context();
    expect_context::<Device>().with(|store| store.see(&link));
    let table = Table::new(Session::new(link.clone()));
    let state = BoardState::new(table);
    let (length, only) = (link.line.length(), link.seating.level().map(|_| Side::South));
    let subtitle = words::state(&state.names.read_untracked(), &link);
    let legend = t!(state.names.read_untracked().who(state.near) => "review-legend");
    let as_played = Link { seating: link.seating.for_onlookers(), ..link.clone() }.to_string();
    let line = StoredValue::new(link.line);

    let review = use_job(move || Some(jobs::Review(Link::plain(line.get_value()))));
    let verdicts = Memo::new(move |_| review.get().so_far().unwrap_or_default());
    let worst = Memo::new(move |_| costliest(&verdicts.read(), &line.read_value(), only));
    let cursor = Memo::new(move |_| table.with(Session::cursor));
    let look = move |count: usize| _ = table.send(Command::Look(count));
    Effect::new(move || match review.get() {
        JobState::Failed => table.voice.refuse(t!("review-failed")),
        JobState::Done(_) if cursor.get_untracked() == length => {
            _ = worst.get_untracked().first().map(|first| look(first.index))
        }
        _ => {}
    });

    let here = Memo::new(move |_| {
        verdicts.read().iter().find(|verdict| verdict.index == cursor.get()).cloned()
    });
    let tags = move || {
        let (Some(verdict), Some(mover)) = (here.get(), table.position().position().turn()) else {
            return Vec::new();
        };
        let tag =
            |choice: Move, kind, label| Some(Tag::new(mover.cell(choice.pit()?), kind, label));
        let better = tag(verdict.best.choice, TagKind::Hint, t!("mark-better"))
            .filter(|_| verdict.cost() > 0);
        tag(verdict.played.choice, TagKind::Played, t!("mark-played"))
            .into_iter()
            .chain(better)
            .collect()
    };
    let status = move || {
        let names = state.names.read();
        let described =
            here.get().and_then(|verdict| describe(&names, &table.position(), &verdict));
        described.unwrap_or_else(|| state.status(&names))
    };
    let retry = move || {
        let shown = table.shown.get_untracked();
        navigator.begin(
            Link { seating: shown.seating.for_onlookers(), resigned: None, ..shown },
            Intent::Open,
        );
    };
    view! {
        <main class="game mancala study review" tabindex="-1">
            <Bar title=t!("review") subtitle>
                <BackToGame link=as_played />
            </Bar>
            <ProgressBar fraction=move || review.read().is_working().then(|| verdicts.read().len() as f64 / length.max(1) as f64) />
            <div class="stage">
                <TableBoard state tags is_open=false />
            </div>
            <Say voice=table.voice status />
            <div class="act">
                <div class="graph">
                    <div aria-hidden="true" inner_html=move || margin_graph(&line.read_value(), &verdicts.read(), state.near)></div>
                    <Slider length cursor on_slide=look />
                </div>
                <p class="aside small">{legend}</p>
                <div class="chips">
                    <For each=move || worst.get() key=|verdict| verdict.index let:verdict>
                        <Button
                            label=t!("review-moment", number = verdict.index + 1, cost = cost(&verdict))
                            pressed=move || cursor.get() == verdict.index
                            on_press=move || look(verdict.index)
                        />
                    </For>
                    <Show when=move || worst.read().is_empty() && review.get().output().is_some()>
                        <p class="aside">{t!("review-nothing-costly")}</p>
                    </Show>
                </div>
            </div>
            <StudyTools on_leap=move |leap: Leap| table.look(leap)>
                <Button label=t!("try-from-here") icon=Icon::Play disabled=move || table.position().is_over() on_press=retry />
            </StudyTools>
        </main>
    }
}
