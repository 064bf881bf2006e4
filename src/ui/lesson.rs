//! Lessons: short steps, each played on the real board or cube.

use super::context::Device;
use super::controls::{Button, Icon, LinkButton};
use super::frame::Bar;
use super::table::{Playable, Table};
use super::voice::Say;
use crate::browser::sound::Sound;
use crate::browser::{find, focus::focus};
use crate::link::{Link, Linked, spell};
use crate::rules::{Finish, Line, Seat};
use crate::session::{Command, Session};
use crate::words::{message, t};
use leptos::prelude::*;

pub struct LessonStep {
    /// The message that is its title, with the attributes `task`, `praise` and `retry`.
    pub words: &'static str,
    /// The keys of the link that it starts from.
    pub keys: &'static str,
    /// The moves that pass, as a link writes them. With none, any way of winning passes.
    pub answer: &'static str,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LessonState {
    Trying,
    Passed,
    Failed,
}

impl LessonStep {
    pub fn start<G: Linked>(&self, game: &str) -> Link<G> {
        Link::read(&format!("#/{game}?{}", self.keys)).expect("the tests play every lesson")
    }

    /// How the player is doing, whose own moves start at `first`.
    pub fn progress<G: Linked>(&self, line: &Line<G>, first: usize) -> LessonState {
        let played = spell(line.moves().skip(first));
        let finish = line.end().status().outcome().map(|outcome| outcome.for_seat(Seat::FIRST));
        match (self.answer, finish) {
            ("", None) => LessonState::Trying,
            ("", Some(Finish::Win)) => LessonState::Passed,
            ("", Some(_)) => LessonState::Failed,
            (answer, _) if played == answer => LessonState::Passed,
            (answer, _) if answer.starts_with(&played) => LessonState::Trying,
            _ => LessonState::Failed,
        }
    }

    /// `is_flat` lets a lesson suit the view of the cube that is on show.
    fn part(&self, name: &str, is_flat: bool) -> String {
        message(&format!("{}.{name}", self.words), &[("flat", &is_flat)])
    }
}

/// One step, being played.
#[derive(Clone)]
pub struct Lesson<G: Playable> {
    pub table: Table<G>,
    pub progress: Memo<LessonState>,
    /// Whether the player has gone wrong, and so has read the advice for another try.
    pub has_failed: Memo<bool>,
    pub index: usize,
    steps: &'static [LessonStep],
    /// How many moves the step starts with.
    first: usize,
}

impl<G: Playable> Copy for Lesson<G> {}

impl<G: Playable> Lesson<G> {
    pub fn new(game: &str, steps: &'static [LessonStep], index: usize) -> Self {
        let index = index.min(steps.len() - 1);
        let link = steps[index].start::<G>(game);
        let (first, table) = (link.line.length(), Table::new(Session::new(link)));
        let progress = Memo::new(move |_| steps[index].progress(&table.shown.read().line, first));
        let has_failed =
            Memo::new(move |before| progress.get() == LessonState::Failed || before == Some(&true));
        Self { table, progress, has_failed, index, steps, first }
    }
}

/// The frame of a lesson. `children` are its stage, and any controls.
#[component]
pub fn LessonPage<G: Playable>(
    lesson: Lesson<G>,
    /// Where the learner goes to play, after the last step.
    play: String,
    #[prop(into, default = false.into())] is_flat: Signal<bool>,
    children: Children,
) -> impl IntoView {
    let Lesson { table, progress, index, steps, first, .. } = lesson;
    let game = table.shown.read_untracked().name();
    let (device, step, is_last) =
        (expect_context::<Device>(), &steps[index], index + 1 == steps.len());
    Effect::new(move || {
        if progress.get() == LessonState::Passed {
            device.sound(Sound::Win);
            if is_last {
                device.with(|store| store.finish_lessons(game));
            }
        }
        if progress.get() != LessonState::Trying {
            // The button has yet to be drawn.
            request_animation_frame(|| _ = find(".say .button").inspect(focus));
        }
    });
    let status = move || match progress.get() {
        LessonState::Trying => step.part("task", is_flat.get()),
        LessonState::Passed => t!("lesson-passed", praise = step.part("praise", is_flat.get())),
        LessonState::Failed => t!("lesson-failed", advice = step.part("retry", is_flat.get())),
    };
    let next = move || format!("#/learn/{game}?step={}", index + 2);
    let onwards = move || {
        let (label, href) = if is_last {
            (t!("play-game", game = table.title()), play.clone())
        } else {
            (t!("next"), next())
        };
        view! { <LinkButton label href icon=Icon::Forward class="primary" /> }
    };
    let dot = |other: usize| view! { <span class=if other <= index { "done" } else { "" }></span> };
    view! {
        <main class=format!("game lesson {}", G::CLASS) tabindex="-1">
            <Bar
                title=message(step.words, &[])
                subtitle=t!("lesson-of", game = table.title(), step = index + 1, steps = steps.len())
            >
                {(!is_last).then(|| view! { <LinkButton label=t!("skip") icon=Icon::Forward class="menu" href=next() /> })}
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

/// How every way of playing a step turns out.
#[cfg(test)]
pub fn every_outcome<G: Linked>(game: &str, step: &LessonStep) -> Vec<LessonState> {
    fn from<G: Linked>(step: &LessonStep, line: &Line<G>, first: usize) -> Vec<LessonState> {
        let LessonState::Trying = step.progress(line, first) else {
            return vec![step.progress(line, first)];
        };
        assert!(!line.end().is_over(), "{} can hang", step.words);
        let onwards = |choice| {
            let mut line = line.clone();
            line.push(choice).unwrap();
            from(step, &line, first)
        };
        line.end().legal().into_iter().flat_map(onwards).collect()
    }
    for part in ["task", "praise", "retry"] {
        assert!(!step.part(part, false).starts_with(step.words), "{} has no {part}", step.words);
    }
    let line = step.start::<G>(game).line;
    from(step, &line, line.length())
}
