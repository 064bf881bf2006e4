//! Lessons on the wooden board, and pictures for a rules page.

use super::board::{BoardState, TableBoard};
use crate::games::sowing::heaps_after;
use crate::games::sowing::{NamedCells, SowingGame, Variant};
use crate::link::Link;
use crate::pieces::board::{BoardArt, Tag, TagKind};
use crate::rules::pits::Cell;
use crate::session::lesson::{LessonState, LessonStep};
use crate::ui::lesson::{Lesson, LessonPage};
use crate::words::t;
use leptos::prelude::*;

#[component]
pub fn SowingLesson(
    variant: &'static Variant,
    steps: &'static [LessonStep],
    cells: &'static [NamedCells],
    step: usize,
) -> impl IntoView {
    let lesson = Lesson::<SowingGame>::new(variant.name, steps, step);
    let state = BoardState::new(lesson.table);
    let tags = move || {
        let (in_task, in_advice) = cells[lesson.index];
        let named = match lesson.progress.get() {
            LessonState::Passed => None,
            _ if lesson.has_failed.get() => in_advice,
            _ => in_task,
        };
        // A pit in the other row is a prize, and must not look like one to tap.
        let lit = named.map(|index| match Cell::ALL[index] {
            cell if cell.owner() == state.near => Tag::ring(cell, TagKind::Hint),
            cell => Tag::new(cell, TagKind::Played, t!("picture-take")),
        });
        state.last_played().into_iter().chain(lit).collect::<Vec<_>>()
    };
    view! {
        <LessonPage lesson play=format!("#/{}?with=beginner", variant.name)>
            <div class="stage">
                <TableBoard state tags is_open=move || lesson.progress.get() == LessonState::Trying />
            </div>
        </LessonPage>
    }
}

/// The position of a link's keys, with tags by cell number.
#[component]
pub fn Illustration(
    variant: &'static Variant,
    #[prop(into)] keys: String,
    #[prop(optional)] tags: Vec<(usize, TagKind, String)>,
    #[prop(default = true)] stands: bool,
) -> impl IntoView {
    let link = Link::<SowingGame>::read(&format!("#/{}?{keys}", variant.name)).ok()?;
    let tags = tags
        .into_iter()
        .map(|(cell, kind, label)| Tag::new(Cell::ALL[cell], kind, label))
        .collect();
    Some(view! { <BoardArt heaps=heaps_after(&link.line) tags stands /> })
}
