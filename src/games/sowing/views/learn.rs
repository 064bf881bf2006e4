//! Lessons on the wooden board, and pictures for a rules page.

use super::board::{BoardState, TableBoard};
use crate::games::sowing::examples::{Example, Pointer, Topic};
use crate::games::sowing::{NamedCells, heaps_after, rule_keys, words};
use crate::link::Link;
use crate::pieces::board::{BoardArt, Heaps, Tag, TagKind};
use crate::rules::Side;
use crate::rules::sowing::{Board, HouseRules, Ruleset, SowingGame};
use crate::session::lesson::{LessonState, LessonStep};
use crate::ui::lesson::{Course, Lesson, LessonPage};
use crate::words::t;
use leptos::prelude::*;

/// Every step of one course is under the same rules.
#[component]
pub fn SowingLesson(
    game: &'static str,
    steps: &'static [LessonStep],
    cells: &'static [NamedCells],
    step: usize,
) -> impl IntoView {
    let lesson = Lesson::<SowingGame>::new(game, steps, step);
    let state = BoardState::new(lesson.table).for_learner();
    let so_far = lesson.progress;
    let lesson = lesson.judged_by(state.sower.once_landed(move || so_far.get()));
    let rules = state.rules();
    let named = move || {
        let (in_task, in_advice) = cells[lesson.index];
        let number = if lesson.has_failed.get() { in_advice } else { in_task };
        rules.size().cell(number.filter(|_| lesson.progress.get() == LessonState::Trying)?)
    };
    let pointed = move || named().filter(|cell| cell.owner() == state.near);
    // A pit in the other row is a prize, and must not look like one to tap.
    let prize = move || named().filter(|cell| cell.owner() != state.near);
    let tags = move || Vec::from_iter(prize().map(|cell| Tag::ring(cell, TagKind::Prize)));
    let course = rules
        .house()
        .filter(|_| rules != rule_keys::usual(rules))
        .map(|house| Course { name: rule_keys::spell(house), title: words::house_title(house) });
    let mut play = crate::link::Writer::new(game);
    rule_keys::write(rules, &mut play);
    play.key("with", &"beginner");
    view! {
        <LessonPage lesson course play=play.finish()>
            <div class="stage">
                <TableBoard state tags pointed is_numbered=true is_open=move || so_far.get() == LessonState::Trying />
            </div>
        </LessonPage>
    }
}

/// The position of a link's keys, with tags by cell number.
#[component]
pub fn Illustration(
    game: &'static str,
    #[prop(into)] keys: String,
    #[prop(optional)] tags: Vec<(usize, TagKind, String)>,
    #[prop(default = true)] stands: bool,
) -> impl IntoView {
    let line = Link::<SowingGame>::read(&format!("#/{game}?{keys}")).ok()?.line;
    let rules = line.start().rules();
    let tag = |(number, kind, label)| Some(Tag::new(rules.size().cell(number)?, kind, label));
    let tags = tags.into_iter().filter_map(tag).collect();
    Some(view! { <BoardArt rules heaps=heaps_after(&line) tags stands /> })
}

/// A full board, and whose home is whose.
#[component]
pub fn OpeningPicture(
    rules: Ruleset,
    stones: u8,
    #[prop(default = true)] stands: bool,
) -> impl IntoView {
    let heaps = Heaps::of(&Board::opening(rules.size(), stones, Side::South)?);
    let own = rules.size().cells_of(Side::South).map(|cell| Tag::ring(cell, TagKind::Lit));
    let homes = [
        Tag::new(Side::South.home(), TagKind::Played, t!("picture-yours")),
        Tag::new(Side::North.home(), TagKind::Played, t!("picture-theirs")),
    ];
    let tags = own.chain(homes).collect();
    Some(view! { <BoardArt rules heaps tags stands /> })
}

#[component]
pub fn ExamplePicture(
    house: HouseRules,
    topic: Topic,
    #[prop(default = true)] stands: bool,
) -> impl IntoView {
    let example = Example::new(house, topic)?;
    let tag = |(cell, pointer)| match pointer {
        Pointer::From => Tag::new(cell, TagKind::Played, t!("picture-from")),
        Pointer::Lift => Tag::new(cell, TagKind::Hint, t!("picture-lift")),
        Pointer::Last => Tag::new(cell, TagKind::Hint, t!("picture-last")),
        Pointer::Again => Tag::new(cell, TagKind::Hint, t!("picture-again")),
        Pointer::Take => Tag::new(cell, TagKind::Hint, t!("picture-take")),
        Pointer::Gets(stones) => Tag::new(cell, TagKind::Hint, format!("+{stones}")),
    };
    let mut tags: Vec<Tag> = Vec::new();
    for tag in example.pointers().into_iter().map(tag) {
        // Two pits that face each other have room for one label between them.
        let is_crowded = tags.iter().any(|other| house.size.facing(other.cell) == Some(tag.cell));
        tags.push(if is_crowded { Tag::ring(tag.cell, tag.kind) } else { tag });
    }
    Some(view! { <BoardArt rules=example.start.rules() heaps=example.heaps() tags stands /> })
}
