//! A level being played: the cube, the hand, and every peg that is still to come.

use super::address;
use crate::games::cuant::ladder::{address_of, key_of, levels};
use crate::games::cuant::plan::Plan;
use crate::games::cuant::views::hand::Hand;
use crate::games::cuant::views::stage::Stage;
use crate::games::cuant::views::tools::{PlanButton, PlanTools};
use crate::games::cuant::views::tray::{Peg, Tray};
use crate::games::cuant::{jobs, words};
use crate::link::Link;
use crate::rules::Game;
use crate::rules::cuant::{Colour, CuAnt, Slot};
use crate::session::lesson::LessonState;
use crate::session::{Command, Help};
use crate::ui::context::{Device, JobState, Navigator, use_job};
use crate::ui::controls::{Button, Icon};
use crate::ui::keys::{Key, on_key};
use crate::ui::puzzle::{Attempt, PuzzlePage};
use crate::ui::table::Table;
use crate::words::t;
use leptos::prelude::*;

/// The hands after the first. Each keeps its place once it is drawn, so that nothing shifts.
#[component]
fn ToCome(start: CuAnt, #[prop(into)] score: Signal<usize>) -> impl IntoView {
    let (rules, first) = (start.sight().rules, usize::from(start.sight().score));
    let size = usize::from(rules.hand_size());
    let hand = |(number, pegs): (usize, &[Colour])| {
        let names: Vec<String> = pegs.iter().map(|&colour| words::colour(colour)).collect();
        let is_drawn = move || number * size <= score.get();
        view! {
            <span role="img" aria-label=names.join(", ") aria-hidden=move || is_drawn().then_some("true") class:drawn=is_drawn>
                {pegs.iter().map(|&colour| view! { <Peg colour ways=rules.ways(colour) /> }).collect_view()}
            </span>
        }
    };
    let hands: Vec<_> =
        start.bag().order().chunks(size).enumerate().skip(first / size + 1).map(hand).collect();
    view! {
        <div class="facts">
            <div class="to-come">
                <b>{t!("to-come", any = !hands.is_empty())}</b>
                {hands}
            </div>
        </div>
    }
}

#[component]
pub fn LevelPage(link: Link<CuAnt>) -> impl IntoView {
    expect_context::<Navigator>().set_address(address_of(&link));
    expect_context::<Device>().with(|store| store.see(&link));
    let listed =
        levels().find(|level| level.link == link).map(|level| (level.number, level.rating));
    let (start, first, key) = (*link.line.end(), link.line.length(), key_of(&link));
    let table = Table::for_puzzle(link);
    let progress = Memo::new(move |_| match table.position() {
        game if game.sight().is_won() => LessonState::Passed,
        game if game.is_over() => LessonState::Failed,
        _ => LessonState::Trying,
    });
    let attempt =
        Attempt::new(CuAnt::NAME, key, listed.map(|(_, rating)| rating), progress, progress);
    let hand = Hand::new(table, true.into(), false);
    let count = Memo::new(move |_| table.shown.read().line.length());
    let may_go_back = move || count.get() > first && progress.get() != LessonState::Passed;
    let go_back = move |count: usize| {
        attempt.gate.ask(Help::Undo, move || {
            attempt.note_help();
            table.send(Command::Rewind(count));
        })
    };

    let asked_at = RwSignal::new(None);
    let solution = use_job(move || {
        (asked_at.get() == Some(table.position())).then(|| jobs::Solve(table.shown.get()))
    });
    Effect::new(move || {
        match solution.get() {
            JobState::Done(found) if found.score == start.sight().rules.total() => {
                attempt.note_help();
                table.voice.hush();
                hand.plan.set(Plan::on_show(found.line.into_iter().take(1).collect()));
            }
            JobState::Done(found) if found.proven => {
                attempt.note_help();
                table.voice.say(t!("level-no-way"));
            }
            JobState::Done(_) | JobState::Failed => table.voice.give_up(t!("hint-failed")),
            JobState::Idle | JobState::Working(_) => return,
        }
        asked_at.set(None);
    });
    let may_hint = move || progress.get() == LessonState::Trying;
    let hint = move || {
        attempt.gate.ask(Help::Hint, move || {
            table.voice.say(t!("thinking"));
            asked_at.set(Some(table.position()));
        })
    };
    on_key(move |key| {
        match key {
            Key::Hint if may_hint() => hint(),
            Key::Undo if may_go_back() => go_back(count.get() - 1),
            _ => return false,
        }
        true
    });

    let left = move || usize::from(start.sight().rules.total()) - count.get();
    let status = move || match progress.get() {
        LessonState::Passed => t!("level-solved"),
        LessonState::Failed => t!("level-stuck", count = left()),
        LessonState::Trying => {
            hand.plan_status().unwrap_or_else(|| t!("level-task", count = left()))
        }
    };
    let tools = move || {
        view! {
            <Button label=t!("undo") icon=Icon::Undo repeats=true disabled=move || !may_go_back() on_press=move || go_back(count.get() - 1) />
            {hand.can_plan().then(|| view! { <PlanButton hand /> })}
            <Button label=t!("hint") icon=Icon::Hint disabled=move || !may_hint() on_press=hint />
        }
    };
    let title =
        listed.map_or_else(|| t!("puzzle"), |(number, _)| t!("level-number", number = number));
    let next = address(listed.map_or(1, |(number, _)| number + 1));
    view! {
        <PuzzlePage class="cuant" attempt title voice=table.voice status next on_retry=move || go_back(first) tools>
            <ToCome start score=count />
            <Stage picture=Memo::new(move |_| hand.picture()) on_pick=move |slot: Slot| hand.tap_slot(slot) />
            <Tray hand />
            <PlanTools hand />
        </PuzzlePage>
    }
}
