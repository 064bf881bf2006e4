//! The one control of CuAnt: the hand, and under it a lane for each way that a peg can go.

use super::hand::Hand;
use crate::browser::events::Timer;
use crate::browser::find;
use crate::games::cuant::picture::paint;
use crate::games::cuant::plan::Plan;
use crate::games::cuant::words;
use crate::pieces::cube::PegTop;
use crate::rules::cuant::{Colour, Placement, Turn, Ways, each_peg};
use crate::ui::controls::{Button, Icon};
use crate::words::t;
use leptos::prelude::*;
use strum::VariantArray;

/// Milliseconds between the pegs of a walk that runs by itself.
const WALKING_PACE: u32 = 620;

#[component]
pub fn Peg(colour: Colour, ways: Ways) -> impl IntoView {
    view! { <PegTop paint=paint(colour) mark=ways.bits() /> }
}

/// Each peg has a socket of its own in its lanes, so that nothing ever shifts under a finger.
#[component]
pub fn Tray(hand: Hand, #[prop(optional)] children: Option<Children>) -> impl IntoView {
    let rules = hand.head.get_untracked().rules;
    let lane = |&turn: &Turn| {
        let colours = rules.colours().filter(|&colour| rules.ways(colour).allows(turn));
        let sockets: Vec<_> = colours
            .map(|colour| view! { <Socket hand step=Placement { colour, turn } /> })
            .collect();
        let name = t!("turn.lane", turn = turn.into_str());
        view! {
            <div class="lane" class:taken=move || !hand.head.read().is_free(turn) role="group" aria-label=name.clone()>
                <span aria-hidden="true">{name.clone()}</span>
                <div>{sockets}</div>
            </div>
        }
    };
    view! {
        <div class="act">
            <div class="tray" class:drafting=move || hand.plan.read().is_drafting() class:shut=move || !hand.is_open.get()>
                <div class="tray-top">
                    <HeldPegs hand />
                    {children.map(|children| children())}
                </div>
                <div class="tray-lanes">{Turn::VARIANTS.iter().map(lane).collect_view()}</div>
            </div>
        </div>
    }
}

/// The whole hand at a glance. Pegs that the plan has used are faint.
#[component]
fn HeldPegs(hand: Hand) -> impl IntoView {
    let sight = Memo::new(move |_| *hand.table.position().sight());
    let pegs = move || {
        let held = sight.read().hand;
        let of_colour =
            move |&colour: &Colour| (0..held[colour as usize]).map(move |number| (colour, number));
        Colour::VARIANTS.iter().flat_map(of_colour)
    };
    let peg = move |(colour, number): (Colour, u8)| {
        let is_planned =
            move || number >= hand.plan.read().end(&sight.read()).hand[colour as usize];
        view! {
            <span data-peg=colour.into_str() class:planned=is_planned class:picked=move || hand.picked.get() == Some(colour)>
                <Peg colour ways=sight.read_untracked().rules.ways(colour) />
            </span>
        }
    };
    view! {
        <div class="tray-hand" role="img" aria-label=move || t!("your-hand", pegs = words::pegs(sight.read().hand))>
            <For each=pegs key=|&peg| peg children=peg />
        </div>
    }
}

#[component]
fn Socket(hand: Hand, step: Placement) -> impl IntoView {
    let Placement { colour, turn } = step;
    let held = Memo::new(move |_| hand.head.read().hand[colour as usize]);
    let is_legal = Memo::new(move |_| hand.is_open.get() && hand.head.read().place(step).is_ok());
    let is_next =
        move || hand.plan.with(|plan| !plan.is_drafting() && plan.steps().first() == Some(&step));
    let name = move || t!("step", colour = words::colour_title(colour), turn = words::turn(turn));
    let peg = move || {
        view! {
            <Peg colour ways=Ways::only(turn) />
            <b aria-hidden="true">{move || (held.get() > 1).then(|| held.get())}</b>
        }
    };
    let explain = move |_| {
        if hand.is_open.get() {
            hand.table.voice.refuse(words::blocked(&hand.head.read(), step));
        }
    };
    view! {
        <span class="tray-socket">
            <Show when=move || is_legal.get()>
                <button type="button" data-move=step.to_string() aria-label=name() class:next=is_next on:click=move |_| hand.choose(step)>
                    {peg()}
                </button>
            </Show>
            <Show when=move || { !is_legal.get() && held.get() > 0 }>
                <button type="button" class="stuck" tabindex="-1" aria-label=t!("step-blocked", step = name()) on:click=explain>
                    {peg()}
                </button>
            </Show>
        </span>
    }
}

/// Starts a plan; then steps back in it, drops it or places it.
#[component]
pub fn PlanButtons(hand: Hand) -> impl IntoView {
    let is_blank = move || hand.plan.read().steps().is_empty();
    let start = move || {
        view! {
            <Button
                label=t!("plan")
                icon=Icon::Route
                disabled=move || !hand.is_open.get() || each_peg(hand.head.read().hand).count() == 0
                on_press=move || hand.change_plan(|plan| *plan = Plan::blank_draft())
            />
        }
    };
    view! {
        <Show when=move || hand.plan.read().is_open() fallback=start>
            <Button label=t!("plan-drop") icon=Icon::Close class="bare round" on_press=move || hand.change_plan(|plan| *plan = Plan::default()) />
            <Button label=t!("plan-back") icon=Icon::Undo class="bare round" disabled=is_blank on_press=move || hand.change_plan(Plan::step_back) />
            <Button label=t!("plan-place") class="primary" disabled=is_blank on_press=move || hand.place_plan() />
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
            disabled=move || !hand.is_open.get()
            on_press=move || is_running.update(|running| *running = !*running)
        />
    }
}
