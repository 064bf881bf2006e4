//! The frame of a puzzle from a ladder, and what it notes on the device.

use super::context::{Device, Navigator};
use super::controls::{Button, Icon, LinkButton};
use super::frame::Bar;
use super::table::{HelpGate, HelpWarning, Stake};
use super::voice::{Say, Voice};
use crate::browser::{find, focus::focus, time};
use crate::session::lesson::LessonState;
use crate::sound::Sound;
use crate::words::{t, tags};
use leptos::prelude::*;

/// One visit to a puzzle.
#[derive(Clone, Copy)]
pub struct Attempt {
    device: Device,
    navigator: Navigator,
    /// The game's name in links.
    game: &'static str,
    key: StoredValue<String>,
    /// The puzzle's own, if it is from the ladder.
    rating: Option<i32>,
    pub progress: Memo<LessonState>,
    /// The player's rating on arriving, and as the page has it now.
    ratings: RwSignal<[i32; 2]>,
    pub is_helped: RwSignal<bool>,
    pub gate: HelpGate,
}

impl Attempt {
    /// `so_far` is the verdict on the moves made, and `progress` the same once the table is at rest.
    pub fn new(
        game: &'static str,
        key: String,
        rating: Option<i32>,
        so_far: Memo<LessonState>,
        progress: Memo<LessonState>,
    ) -> Self {
        let (device, navigator) = (expect_context::<Device>(), expect_context::<Navigator>());
        let key = StoredValue::new(key);
        let is_untried = move || !device.watch(|store| store.has_tried(game, &key.read_value()));
        let gate = HelpGate::new(Stake::Rating, move || rating.is_some() && is_untried());
        provide_context(gate);
        let is_helped = RwSignal::new(navigator.draft("helped") == Some(true));
        let ratings = RwSignal::new([device.with(|store| store.rating(game)); 2]);
        let attempt =
            Self { device, navigator, game, key, rating, progress, ratings, is_helped, gate };
        Effect::new(move || match so_far.get() {
            LessonState::Trying => {}
            verdict => attempt.count(verdict == LessonState::Passed),
        });
        Effect::new(move || {
            if progress.get() == LessonState::Trying {
                return;
            }
            attempt.count(progress.get() == LessonState::Passed);
            attempt.show_rating();
            if progress.get() == LessonState::Passed {
                device.sound(Sound::Win);
            }
            // The button has yet to be drawn.
            request_animation_frame(|| _ = find(".say .button").inspect(focus));
        });
        attempt
    }

    /// Only the first result at a puzzle counts for the rating. A mistake of the player's own is
    /// put right only without help.
    fn count(self, is_solved: bool) {
        let key = self.key.get_value();
        self.device.change(|store| {
            if let Some(rating) = self.rating {
                store.try_puzzle(self.game, &key, rating, is_solved, time());
            }
            if is_solved && (self.rating.is_some() || !self.is_helped.get_untracked()) {
                store.solve_puzzle(self.game, &key);
            }
        });
    }

    fn show_rating(self) {
        self.ratings.write()[1] = self.device.with(|store| store.rating(self.game));
    }

    /// Help is a miss.
    pub fn note_help(self) {
        self.is_helped.set(true);
        self.navigator.set_draft("helped", Some(&true));
        self.count(false);
        self.show_rating();
    }

    fn standing(self) -> Option<String> {
        let [before, rating] = self.rating.map(|_| self.ratings.get())?;
        Some(match rating - before {
            0 => t!("your-rating", rating = rating),
            change => t!("rating-changed", rating = rating, up = change > 0, change = change.abs()),
        })
    }
}

/// `children` are its stage, and any controls.
#[component]
pub fn PuzzlePage(
    /// That of its game's pages.
    class: &'static str,
    attempt: Attempt,
    title: String,
    voice: Voice,
    #[prop(into)] status: Signal<String>,
    /// The address of the puzzle after this one.
    next: String,
    #[prop(into)] on_retry: Callback<()>,
    /// What stands in the toolbar before Skip.
    #[prop(into)]
    tools: ViewFn,
    children: Children,
) -> impl IntoView {
    let (progress, next) = (attempt.progress, StoredValue::new(next));
    let subtitle = move || tags([attempt.standing()]);
    view! {
        <main class=format!("game lesson puzzle {class}") tabindex="-1">
            <Bar title subtitle>
                <LinkButton label=t!("puzzles") icon=Icon::List class="menu" href="#/puzzles" />
            </Bar>
            {children()}
            <Say voice status>
                <Show when=move || progress.get() == LessonState::Passed>
                    <LinkButton label=t!("next") icon=Icon::Forward class="primary" href=next.get_value() />
                </Show>
                <Show when=move || progress.get() == LessonState::Failed>
                    <Button label=t!("try-again") icon=Icon::Undo class="primary" on_press=on_retry />
                </Show>
            </Say>
            <div class="tools">
                {tools.run()}
                <LinkButton label=t!("skip") icon=Icon::Last href=next.get_value() />
            </div>
            <HelpWarning />
        </main>
    }
}
