//! The status line and the refusal that can stand over it.

use crate::browser::sound::Sound;
use crate::ui::app::app;
use crate::ui::reactive::{Kept, memo, text, watch};
use crate::ui::widgets::{announcer, group, span, words};
use leptos::prelude::*;

/// What the page says: the state of the game, unless a note or a refusal stands in its place.
#[derive(Clone, Copy, Default)]
pub struct Voice {
    pub note: RwSignal<Option<String>>,
    /// Counted, so that the same refusal twice is announced twice.
    refusal: RwSignal<(u32, String)>,
}

impl Voice {
    pub fn say(self, note: impl Into<String>) {
        self.hush();
        self.note.set(Some(note.into()));
    }

    pub fn refuse(self, why: impl Into<String>) {
        let why = why.into();
        self.refusal.update(|refusal| *refusal = (refusal.0 + 1, why));
        app().sound(Sound::Refusal);
    }

    pub fn hush(self) {
        self.note.set(None);
        self.refusal.update(|refusal| refusal.1.clear());
    }

    /// `aloud` is added for screen readers alone.
    pub fn view(
        self,
        state: impl Fn() -> String + Kept,
        aloud: impl Fn() -> String + Kept,
    ) -> AnyView {
        self.regions(memo(state), memo(aloud))
    }

    fn regions(self, state: Memo<String>, aloud: Memo<String>) -> AnyView {
        let said = text(move || self.note.get().unwrap_or_else(|| state.get()));
        let status = vec![said, span("unseen", text(move || aloud.get()))].into_any();
        let alert = watch(move || self.refusal.get(), |(_, why)| span("", words(why)));
        group("say", [announcer("status", status), announcer("alert", alert)])
    }
}
