//! Lessons: short steps, each played on the real board or cube.

use super::context::Device;
use super::controls::{Button, Icon, LinkButton};
use super::frame::Bar;
use super::table::{Playable, Table};
use super::voice::Say;
use crate::browser::{find, focus::focus};
use crate::session::lesson::{LessonState, LessonStep};
use crate::session::{Command, Session};
use crate::sound::Sound;
use crate::words::{message, t};
use leptos::prelude::*;

/// One step, being played.
#[derive(Clone)]
pub struct Lesson<G: Playable> {
    pub table: Table<G>,
    pub progress: Memo<LessonState>,
    /// Whether the player has gone wrong, and so gets advice on the next try.
    pub has_failed: Memo<bool>,
    pub index: usize,
    steps: &'static [LessonStep],
    /// How many moves the step starts with.
    first: usize,
}

impl<G: Playable> Copy for Lesson<G> {}

fn has_ever_failed(progress: Memo<LessonState>) -> Memo<bool> {
    Memo::new(move |before| progress.get() == LessonState::Failed || before == Some(&true))
}

impl<G: Playable> Lesson<G> {
    pub fn new(game: &str, steps: &'static [LessonStep], index: usize) -> Self {
        let index = index.min(steps.len() - 1);
        let link = steps[index].start::<G>(game);
        let (first, table) = (link.line.length(), Table::new(Session::new(link)));
        let progress = Memo::new(move |_| steps[index].progress(&table.shown.read().line, first));
        Self { table, progress, has_failed: has_ever_failed(progress), index, steps, first }
    }

    /// The same lesson with a verdict that comes later, as when stones must land first.
    pub fn judged_by(self, progress: Memo<LessonState>) -> Self {
        Self { progress, has_failed: has_ever_failed(progress), ..self }
    }
}

/// Lessons in other rules than a game's usual ones.
pub struct Course {
    /// Its `rules` in addresses.
    pub name: String,
    pub title: String,
}

/// The frame of a lesson. `children` are its stage, and any controls.
#[component]
pub fn LessonPage<G: Playable>(
    lesson: Lesson<G>,
    #[prop(default = None)] course: Option<Course>,
    /// Where the learner goes to play, after the last step.
    play: String,
    #[prop(into, default = false.into())] is_flat: Signal<bool>,
    /// What to say in place of the task, as while a plan is laid out.
    #[prop(into, optional)]
    aside: Signal<Option<String>>,
    children: Children,
) -> impl IntoView {
    let Lesson { table, progress, has_failed, index, steps, first, .. } = lesson;
    let game = table.shown.read_untracked().name();
    let (device, step, is_last) =
        (expect_context::<Device>(), &steps[index], index + 1 == steps.len());
    let is_main_course = course.is_none();
    let (rules, title) = match course {
        Some(Course { name, title }) => (format!("rules={name}&"), title),
        None => (String::new(), table.title()),
    };
    let next = StoredValue::new(format!("#/learn/{game}?{rules}step={}", index + 2));
    let subtitle = t!("lesson-of", game = title, step = index + 1, steps = steps.len());
    Effect::new(move || {
        if progress.get() == LessonState::Passed {
            device.sound(Sound::Win);
            if is_last && is_main_course {
                device.with(|store| store.finish_lessons(game));
            }
        }
        if progress.get() != LessonState::Trying {
            // The button has yet to be drawn.
            request_animation_frame(|| _ = find(".say .button").inspect(focus));
        }
    });
    // A lesson suits its words to the view of the cube that is on show.
    let part =
        move |name: &str| message(&format!("{}.{name}", step.words), &[("flat", &is_flat.get())]);
    let status = move || match progress.get() {
        // The advice is about the step's start, so it waits until that is on show again.
        LessonState::Trying => {
            aside.get().unwrap_or_else(|| part(if has_failed.get() { "retry" } else { "task" }))
        }
        LessonState::Passed => t!("lesson-passed", praise = part("praise")),
        LessonState::Failed => t!("lesson-failed"),
    };
    let onwards = move || {
        let (label, href) = if is_last {
            (t!("play-game", game = title), play.clone())
        } else {
            (t!("next"), next.get_value())
        };
        view! { <LinkButton label href icon=Icon::Forward class="primary" /> }
    };
    let dot = |other: usize| view! { <span class=if other <= index { "done" } else { "" }></span> };
    view! {
        <main class=format!("game lesson {} {game}", G::CLASS) tabindex="-1">
            <Bar title=message(step.words, &[]) subtitle>
                {(!is_last).then(|| view! { <LinkButton label=t!("skip") icon=Icon::Forward class="menu" href=next.get_value() /> })}
            </Bar>
            <div class="facts">
                <div class="steps">{(0..steps.len()).map(dot).collect_view()}</div>
            </div>
            {children()}
            <Say voice=table.voice status>
                <Show when=move || progress.get() == LessonState::Passed>{onwards()}</Show>
                <Show when=move || progress.get() == LessonState::Failed>
                    <Button
                        label=t!("try-again")
                        icon=Icon::Undo
                        class="primary"
                        on_press=move || _ = table.send(Command::Rewind(first))
                    />
                </Show>
            </Say>
        </main>
    }
}
