//! The frame of a puzzle from a ladder, and what it notes on the device.

use super::context::Device;
use super::controls::{Button, Icon, LinkButton};
use super::frame::Bar;
use super::voice::{Say, Voice};
use crate::browser::sound::Sound;
use crate::browser::{find, focus::focus, time};
use crate::session::lesson::LessonState;
use crate::words::{t, tags};
use leptos::prelude::*;

/// One visit to a puzzle.
#[derive(Clone, Copy)]
pub struct Attempt {
    device: Device,
    /// The game's name in links.
    game: &'static str,
    key: StoredValue<String>,
    /// The puzzle's own, if it is from the ladder.
    rating: Option<i32>,
    pub progress: Memo<LessonState>,
    /// What this visit has done to the player's rating.
    change: RwSignal<Option<i32>>,
}

impl Attempt {
    pub fn new(
        game: &'static str,
        key: String,
        rating: Option<i32>,
        progress: Memo<LessonState>,
    ) -> Self {
        let (device, key) = (expect_context::<Device>(), StoredValue::new(key));
        let attempt = Self { device, game, key, rating, progress, change: RwSignal::new(None) };
        Effect::new(move || {
            let is_solved = match progress.get() {
                LessonState::Trying => return,
                state => state == LessonState::Passed,
            };
            attempt.count(is_solved);
            if is_solved {
                device.change(|store| store.solve_puzzle(game, &key.read_value()));
                device.sound(Sound::Win);
            }
            // The button has yet to be drawn.
            request_animation_frame(|| _ = find(".say .button").inspect(focus));
        });
        attempt
    }

    /// Only the first result at a puzzle counts, and asking for help is a miss.
    pub fn count(self, is_solved: bool) {
        let (Some(rating), key) = (self.rating, self.key.get_value()) else { return };
        if !self.device.with(|store| store.has_tried(self.game, &key)) {
            let before = self.device.with(|store| store.rating(self.game));
            self.device
                .change(|store| store.try_puzzle(self.game, &key, rating, is_solved, time()));
            self.change.set(Some(self.device.with(|store| store.rating(self.game)) - before));
        }
    }

    fn standing(self) -> Option<String> {
        let rating = self.rating.map(|_| self.device.watch(|store| store.rating(self.game)))?;
        Some(match self.change.get() {
            Some(change) => {
                t!("rating-changed", rating = rating, up = change >= 0, change = change.abs())
            }
            None => t!("your-rating", rating = rating),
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
        </main>
    }
}
