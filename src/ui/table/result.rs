//! The card that ends a game.

use super::{Playable, Table};
use crate::browser::focus::focus;
use crate::rules::Finish;
use crate::session::Change;
use crate::sound::Sound;
use crate::ui::context::Device;
use crate::ui::controls::{Button, Icon};
use crate::ui::keys::{Key, on_key};
use crate::words::t;
use leptos::html::Section;
use leptos::prelude::*;

/// What has become of the card, which comes and goes as the player looks back through the game.
#[derive(Clone, Copy)]
pub struct Ending {
    is_dismissed: RwSignal<bool>,
    has_been_shown: RwSignal<bool>,
}

impl Ending {
    pub fn new<G: Playable>(table: Table<G>) -> Self {
        let (is_dismissed, has_been_shown) = (RwSignal::new(false), RwSignal::new(false));
        table.listen(move |_, changes| {
            if changes.iter().any(|change| matches!(change, Change::Ended(_))) {
                is_dismissed.set(false);
                has_been_shown.set(false);
            }
        });
        Self { is_dismissed, has_been_shown }
    }
}

/// Shown once the last stone or peg has landed. It takes the focus itself, so that one Enter too
/// many presses nothing.
#[component]
pub fn ResultCard(
    #[prop(into)] finish: Signal<Finish>,
    /// Whether it is something to be proud of, even if it is no win.
    #[prop(optional)]
    is_proud: bool,
    /// A medal, or a friendly face.
    #[prop(into)]
    emblem: ViewFn,
    headline: String,
    /// The score, or the cause.
    detail: String,
    /// What it means for the record: a new best, the match or the challenge.
    #[prop(into)]
    notes: Signal<Vec<String>>,
    /// The headline for someone who sits opposite.
    #[prop(default = None)]
    opposite: Option<String>,
    /// In a race.
    #[prop(into, optional)]
    place: Signal<Option<usize>>,
    ending: Ending,
    /// The next steps, the best first.
    children: Children,
) -> impl IntoView {
    let (node, device) = (NodeRef::<Section>::new(), expect_context::<Device>());
    let Ending { is_dismissed, has_been_shown } = ending;
    let is_new = !has_been_shown.get_untracked();
    has_been_shown.set(true);
    let is_glad = Memo::new(move |_| is_proud || finish.get() == Finish::Win);
    if is_new {
        device.sound(if is_glad.get_untracked() { Sound::Win } else { Sound::End });
    }
    Effect::new(move || {
        if let Some(card) = node.get().filter(|_| !is_dismissed.get()) {
            queue_microtask(move || focus(&card));
        }
    });
    on_key(move |key| {
        let closes = key == Key::Escape && !is_dismissed.get();
        closes.then(|| is_dismissed.set(true)).is_some()
    });
    view! {
        {move || (is_new && is_glad.get()).then(|| view! { <Confetti /> })}
        <section
            class="result paper"
            class:glad=is_glad
            data-result=move || finish.get().into_str()
            data-place=move || place.get()
            aria-labelledby="result-title"
            tabindex="-1"
            hidden=move || is_dismissed.get()
            node_ref=node
        >
            {opposite.map(|headline| view! { <p class="result-opposite" aria-hidden="true">{headline}</p> })}
            <header>
                <span class="result-emblem">{emblem.run()}</span>
                <div>
                    <h2 id="result-title">{headline}</h2>
                    <p>{detail}</p>
                </div>
                <Button label=t!("result-aside") icon=Icon::Close class="bare" on_press=move || is_dismissed.set(true) />
            </header>
            <ul class="result-notes">
                <For each=move || notes.get() key=String::clone let:note>
                    <li>{note}</li>
                </For>
            </ul>
            <div class="result-steps">{children()}</div>
        </section>
    }
}

/// The way back to a card that was dismissed.
#[component]
pub fn ShowResult(ending: Ending) -> impl IntoView {
    let is_dismissed = ending.is_dismissed;
    view! {
        <Show when=move || is_dismissed.get()>
            <Button label=t!("result") icon=Icon::Cup class="primary" on_press=move || is_dismissed.set(false) />
        </Show>
    }
}

/// A burst of beads.
#[component]
fn Confetti() -> impl IntoView {
    let bead = |number: u32| {
        let style = format!("--n:{number};--reach:{}", 22 + number * 7 % 23);
        view! { <i class=format!("glass{}", number % 6) prop:style=style></i> }
    };
    view! { <div class="confetti">{(0..36).map(bead).collect_view()}</div> }
}
