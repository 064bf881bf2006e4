//! CuAnt's ladder: its card, and which level comes next.

mod page;

use super::learn::still;
use crate::games::cuant::ladder::{Level, key_of, levels};
use crate::games::views::Ladder;
use crate::link::Query;
use crate::pieces::cube::CubeArt;
use crate::rules::cuant::CuAnt;
use crate::session::store::Store;
use crate::ui::cards::Toy;
use crate::ui::context::Device;
use crate::ui::controls::{Icon, LinkButton};
use crate::words::t;
use leptos::prelude::*;
pub use page::LevelPage;

fn address(number: usize) -> String {
    format!("#/puzzles/{}?level={number}", CuAnt::NAME)
}

fn is_solved(store: &Store, level: &Level) -> bool {
    store.has_solved(CuAnt::NAME, &key_of(&level.link))
}

pub fn next(query: &Query) -> Option<AnyView> {
    let device: Device = expect_context();
    let level = match query.number("level", 1..=u8::MAX) {
        Ok(Some(number)) => levels().nth(usize::from(number) - 1),
        Ok(None) => device.with(|store| levels().find(|level| !is_solved(store, level))),
        Err(_) => None,
    };
    level.map(|level| view! { <LevelPage link=level.link /> }.into_any())
}

#[component]
fn LadderCard() -> impl IntoView {
    let device: Device = expect_context();
    let all = StoredValue::new(levels().collect::<Vec<_>>());
    let solved = Memo::new(move |_| {
        device.watch(|store| {
            all.read_value().iter().map(|level| is_solved(store, level)).collect::<Vec<_>>()
        })
    });
    let due =
        Memo::new(move |_| solved.read().iter().position(|&is_solved| !is_solved).unwrap_or(0));
    let about = move || {
        let count = solved.read().iter().filter(|&&is_solved| is_solved).count();
        t!("cuant-ladder", solved = count, total = solved.read().len())
    };
    let picture = move || {
        Some(
            view! { <CubeArt picture=still(&all.read_value().get(due.get())?.link.line, false) /> },
        )
    };
    let button = move |index: usize| {
        let is_solved = solved.read_untracked()[index];
        view! {
            <LinkButton label=(index + 1).to_string() class=if is_solved { "primary" } else { "" } href=address(index + 1)>
                <span class="unseen">{is_solved.then(|| format!(", {}", t!("puzzle-solved", helped = false)))}</span>
            </LinkButton>
        }
    };
    let onwards = move || {
        let number = due.get() + 1;
        view! { <LinkButton label=t!("cuant-ladder.next", number = number) icon=Icon::Play class="primary" href=address(number) /> }
    };
    view! {
        <Toy title=t!("cuant") cloth="felt" picture=move || picture about>
            {onwards}
            <details class="fold levels">
                <summary>{t!("cuant-ladder.all")}</summary>
                <div>
                    <For each=move || solved.get().into_iter().enumerate() key=|&level| level children=move |(index, _)| button(index) />
                </div>
            </details>
        </Toy>
    }
}

pub const LADDER: Ladder = Ladder {
    card: || view! { <LadderCard /> }.into_any(),
    score_words: || (t!("chart-score"), t!("chart-score.empty")),
};
