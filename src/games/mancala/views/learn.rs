//! Mancala's rules page and lessons.

use super::board::{BoardState, TableBoard};
use crate::games::mancala::animation::heaps_after;
use crate::games::mancala::lessons::{NAMED_CELLS, STEPS};
use crate::games::mancala::words;
use crate::link::{Link, Linked};
use crate::pieces::board::{BoardArt, Tag, TagKind};
use crate::rules::mancala::{Cell, Mancala, Rules};
use crate::ui::cards::{Rule, RulesPage, Terms};
use crate::ui::lesson::{Lesson, LessonPage, LessonState};
use crate::ui::table::Playable;
use crate::words::t;
use leptos::prelude::*;
use strum::VariantArray;

#[component]
pub fn MancalaLesson(step: usize) -> impl IntoView {
    let lesson = Lesson::<Mancala>::new(STEPS, step);
    let state = BoardState::new(lesson.table);
    let tags = move || {
        let (in_task, in_advice) = NAMED_CELLS[lesson.index];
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
        <LessonPage lesson play="#/mancala?with=beginner".to_owned()>
            <div class="stage">
                <TableBoard state tags is_open=move || lesson.progress.get() == LessonState::Trying />
            </div>
        </LessonPage>
    }
}

/// The position of a link's keys, with tags by cell number.
#[component]
pub fn Illustration(
    #[prop(into)] keys: String,
    #[prop(optional)] tags: Vec<(usize, TagKind, String)>,
    #[prop(default = true)] stands: bool,
) -> impl IntoView {
    let link = Link::<Mancala>::read(&format!("#/mancala?{keys}")).ok()?;
    let tags = tags
        .into_iter()
        .map(|(cell, kind, label)| Tag::new(Cell::ALL[cell], kind, label))
        .collect();
    Some(view! { <BoardArt heaps=heaps_after(&link.line) tags stands /> })
}

#[component]
pub fn MancalaRules(rules: Rules) -> impl IntoView {
    let name = rules.into_str();
    let from = |cell| (cell, TagKind::Played, t!("picture-from"));
    let last = |cell| (cell, TagKind::Hint, t!("picture-last"));
    let tips = vec![
        (t!("tip-watch"), t!("tip-watch.about")),
        (t!("tip-prepare"), t!("tip-prepare.about")),
        (t!("tip-threaten"), t!("tip-threaten.about")),
        (t!("tip-last"), t!("tip-last.about")),
    ];
    let evening = vec![
        (t!("head-start"), t!("head-start.about")),
        (t!("random-board"), t!("random-board.about")),
        (t!("pie-rule.name"), t!("pie-rule.about")),
        (t!("touch-move"), t!("touch-move.about")),
    ];
    let sets = Rules::VARIANTS
        .iter()
        .map(|&rules| (words::rules_name(rules), words::rules_about(rules)))
        .collect();
    let capture = move || {
        view! {
            <Rule heading=t!("rule-capture") says=t!("rule-capture.says", rules = name)>
                <Illustration
                    keys="board=1-2-3-0-4-3-9-2-3-7-1-2-3-8"
                    tags=vec![from(1), (3, TagKind::Hint, String::new()), (9, TagKind::Hint, t!("picture-take"))]
                />
            </Rule>
        }
    };
    view! {
        <RulesPage game=Mancala::NAME title=Mancala::title()>
            <p class="aside">{t!("rules-shown", rules = words::rules_name(rules))}</p>
            <Rule heading=t!("rule-aim") says=t!("rule-aim.mancala")>
                <Illustration keys="stones=4" tags=vec![(6, TagKind::Played, t!("picture-yours")), (13, TagKind::Played, t!("picture-theirs"))] />
            </Rule>
            <Rule heading=t!("rule-sow") says=t!("rule-sow.says", rules = name)>
                <Illustration keys="moves=6" tags=vec![from(5), last(9)] />
            </Rule>
            <Rule heading=t!("rule-extra-turn") says=t!("rule-extra-turn.says")>
                <Illustration keys="moves=3" tags=vec![from(2), (6, TagKind::Hint, t!("picture-again"))] />
            </Rule>
            <Show when=move || rules == Rules::Avalanche fallback=capture>
                <Rule heading=words::rules_name(rules) says=t!("rule-avalanche")>
                    <Illustration keys="moves=1" tags=vec![from(0), (4, TagKind::Hint, t!("picture-lift"))] />
                </Rule>
            </Show>
            <Rule heading=t!("rule-end") says=t!("rule-end.mancala")>
                <Illustration keys="board=0-0-0-0-0-1-24-0-2-0-0-1-0-20" tags=vec![last(5)] />
            </Rule>
            {(rules != Rules::Avalanche).then(|| view! { <Terms heading=t!("four-tips") terms=tips /> })}
            <Terms heading=t!("rule-sets") terms=sets />
            <Terms heading=t!("even-it-up") terms=evening />
        </RulesPage>
    }
}
