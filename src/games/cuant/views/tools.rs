//! CuAnt's own tools: for a plan, and for a walk that runs by itself.

use super::hand::Hand;
use crate::browser::events::Timer;
use crate::browser::find;
use crate::games::cuant::plan::Plan;
use crate::ui::controls::{Button, Icon};
use crate::words::t;
use leptos::prelude::*;

/// Milliseconds between the pegs of a walk that runs by itself.
const WALKING_PACE: u32 = 620;

#[component]
pub fn PlanButton(hand: Hand) -> impl IntoView {
    view! { <Button label=t!("plan") icon=Icon::Route disabled=move || !hand.is_open.get() on_press=move || hand.start_plan() /> }
}

/// While a plan is laid out, these take the place of the toolbar that follows them.
#[component]
pub fn PlanTools(hand: Hand) -> impl IntoView {
    let is_blank = move || hand.plan.read().steps().is_empty();
    view! {
        <Show when=move || hand.plan.read().is_drafting()>
            <div class="tools planning">
                <Button label=t!("plan-drop") icon=Icon::Close on_press=move || hand.change_plan(|plan| *plan = Plan::default()) />
                <Button label=t!("plan-back") icon=Icon::Undo disabled=is_blank on_press=move || hand.change_plan(Plan::step_back) />
                <Button label=t!("plan-place") icon=Icon::Tick disabled=is_blank on_press=move || hand.place_plan() />
            </div>
        </Show>
    }
}

/// Plays the forced moves of a game of pure luck, until it is stopped or a dialog opens.
#[component]
pub fn RunButton(hand: Hand) -> impl IntoView {
    let is_running = RwSignal::new(false);
    hand.table.listen(move |session, _| {
        if session.mover().is_none() || session.can_redo() {
            is_running.set(false);
        }
    });
    Effect::new(move |_| {
        let forced = *hand.head.read().legal().first()?;
        let step = move || match find("dialog[open]") {
            Some(_) => is_running.set(false),
            None => hand.choose(forced),
        };
        is_running.get().then(|| Timer::new(WALKING_PACE, step))
    });
    view! {
        <Button
            label=move || t!("let-it-run", running = is_running.get())
            icon=Icon::Play
            disabled=move || !hand.is_open.get()
            on_press=move || is_running.update(|running| *running = !*running)
        />
    }
}
