//! What a review and the analysis board have in common.

use crate::link::View;
use crate::ui::context::{Navigator, Origin, Visit};
use crate::ui::controls::{Button, Icon};
use crate::ui::keys::{Key, Leap, on_key};
use crate::words::t;
use leptos::prelude::*;

/// Returns to the page that opened this one, or else goes to its game, or else to `link`.
#[component]
pub fn BackToGame(#[prop(optional)] link: Option<String>) -> impl IntoView {
    let navigator: Navigator = expect_context();
    let Visit { origin, game, .. } = navigator.visit.get_untracked();
    (origin.is_some() || game.is_some() || link.is_some()).then(|| {
        let back = move || match game.clone() {
            _ if origin.is_some() => navigator.back(),
            Some(game) => navigator.open(game, View::Play),
            None => navigator.go(link.as_deref().unwrap_or_default()),
        };
        let label = t!("back-to", page = origin.unwrap_or(Origin::Game).into_str());
        view! { <Button label icon=Icon::Undo class="menu" on_press=back /> }
    })
}

/// Back, forward, and in `children` the page's own buttons.
#[component]
pub fn StudyTools(#[prop(into)] on_leap: Callback<Leap>, children: Children) -> impl IntoView {
    on_key(move |key| {
        let Key::Look(leap) = key else { return false };
        on_leap.run(leap);
        true
    });
    view! {
        <div class="tools">
            <Button label=t!("back") icon=Icon::Back repeats=true on_press=move || on_leap.run(Leap::Back) />
            <Button label=t!("forward") icon=Icon::Forward repeats=true on_press=move || on_leap.run(Leap::Forward) />
            {children()}
        </div>
    }
}

/// Slides through a game's moves.
#[component]
pub fn Slider(
    #[prop(into)] length: Signal<usize>,
    #[prop(into)] cursor: Signal<usize>,
    #[prop(into)] on_slide: Callback<usize>,
) -> impl IntoView {
    view! {
        <input
            type="range"
            class="slider"
            aria-label=t!("moves-played")
            max=move || length.get()
            prop:value=move || cursor.get().to_string()
            on:input=move |event| on_slide.run(event_target_value(&event).parse().unwrap_or(0))
        />
    }
}

/// How far a review has got, from 0 to 1; nothing once it is done.
#[component]
pub fn ProgressBar(#[prop(into)] fraction: Signal<Option<f64>>) -> impl IntoView {
    view! {
        <div class="facts working">
            <Show when=move || fraction.get().is_some()>
                <progress aria-label=t!("review") value=move || fraction.get().map(|part| part.to_string())></progress>
            </Show>
        </div>
    }
}
