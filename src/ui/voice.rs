//! The status line, and the refusal that can stand over it.

use super::context::Device;
use crate::sound::Sound;
use leptos::prelude::*;

/// What the page says in place of its usual status.
#[derive(Clone, Copy)]
pub struct Voice {
    device: Device,
    note: RwSignal<Option<String>>,
    /// Numbered, so that the same refusal twice is announced twice.
    refusal: RwSignal<Option<(u32, String)>>,
    refusals: StoredValue<u32>,
}

impl Voice {
    pub fn new() -> Self {
        Self {
            device: expect_context(),
            note: RwSignal::new(None),
            refusal: RwSignal::new(None),
            refusals: StoredValue::new(0),
        }
    }

    pub fn say(self, note: String) {
        self.refusal.try_set(None);
        self.note.try_set(Some(note));
    }

    pub fn refuse(self, why: String) {
        if let Some(number) =
            self.refusals.try_update_value(|count| std::mem::replace(count, *count + 1))
        {
            self.refusal.set(Some((number, why)));
        }
        self.device.sound(Sound::Refusal);
    }

    /// Refuses, and takes back the note that said something was on its way.
    pub fn give_up(self, why: String) {
        self.note.try_set(None);
        self.refuse(why);
    }

    pub fn hush(self) {
        self.note.maybe_update(|note| note.take().is_some());
        self.refusal.maybe_update(|refusal| refusal.take().is_some());
    }

    pub fn has_note(self) -> bool {
        self.note.read().is_some()
    }

    pub fn has_refusal(self) -> bool {
        self.refusal.read().is_some()
    }

    /// The refusal or the note that stands, for showing it in a second place.
    pub fn latest(self) -> Option<String> {
        self.refusal.get().map(|(_, why)| why).or(self.note.get())
    }
}

/// A strip of fixed height: what just happened, and beside it the one thing to do about it.
#[component]
pub fn Say(
    voice: Voice,
    #[prop(into)] status: Signal<String>,
    /// Added for screen readers alone.
    #[prop(into, optional)]
    aloud: Option<Signal<String>>,
    /// What the ant says in a first game. It lies over the status, until there is a note.
    #[prop(into, optional)]
    guidance: Signal<Option<String>>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let said = Memo::new(move |_| voice.note.get().unwrap_or_else(|| status.get()));
    let guidance = Memo::new(move |_| guidance.get().filter(|_| voice.latest().is_none()));
    let length = move || match voice
        .latest()
        .or(guidance.get())
        .unwrap_or_else(|| said.get())
        .chars()
        .count()
    {
        ..60 => "short",
        60..100 => "long",
        100.. => "longest",
    };
    view! {
        <div class="say" data-length=length>
            <p class="status" role="status">
                {move || said.get()}
                <span class="unseen">{move || aloud.map(|aloud| aloud.get())}</span>
            </p>
            <p class="guidance" aria-live="polite">{move || guidance.get().map(|words| view! { <span>{words}</span> })}</p>
            <p class="alert" role="alert">
                <For each=move || voice.refusal.get() key=|&(number, _)| number let:refusal>
                    <span>{refusal.1}</span>
                </For>
            </p>
            {children.map(|children| children())}
        </div>
    }
}
