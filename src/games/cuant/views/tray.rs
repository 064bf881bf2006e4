//! The hand in its wooden tray, and over it the arrows of any peg that has a choice of ways.

use super::hand::Hand;
use crate::games::cuant::picture::paint;
use crate::games::cuant::words;
use crate::pieces::cube::PegTop;
use crate::rules::cuant::{Colour, Placement, Ways, each_peg};
use crate::words::t;
use leptos::prelude::*;

#[component]
pub fn Peg(colour: Colour, ways: Ways) -> impl IntoView {
    view! { <PegTop paint=paint(colour) mark=ways.bits() /> }
}

fn name(step: Placement) -> String {
    t!("step", colour = words::colour_title(step.colour), turn = words::turn(step.turn))
}

/// Which socket holds what. A peg keeps its socket until it is played, so that none shifts under a finger.
#[derive(Clone, Copy)]
struct Sockets {
    hand: Hand,
    /// The hand as it was drawn.
    drawn: Memo<Vec<Colour>>,
    /// Of two pegs alike, the one whose socket comes first here is the first to go.
    order: RwSignal<Vec<usize>>,
}

impl Sockets {
    fn new(hand: Hand) -> Self {
        let drawn = Memo::new(move |_| {
            let line = hand.table.shown.get().line;
            let last_draw = line.steps().iter().rposition(|step| step.report.drew);
            each_peg(line.position(last_draw.map_or(0, |index| index + 1)).sight().hand).collect()
        });
        Self { hand, drawn, order: RwSignal::new(Vec::new()) }
    }

    /// The sockets that still hold this colour, the next to be emptied first.
    fn holding(self, colour: Colour) -> Vec<usize> {
        let (drawn, order) = (self.drawn.read(), self.order.read());
        let mut all: Vec<usize> =
            (0..drawn.len()).filter(|&index| drawn[index] == colour).collect();
        all.sort_by_key(|index| order.iter().position(|it| it == index).unwrap_or(usize::MAX));
        all.split_off(all.len().saturating_sub(self.hand.head.read().hand[colour as usize].into()))
    }

    fn colour_in(self, index: usize) -> Option<Colour> {
        let colour = *self.drawn.read().get(index)?;
        self.holding(colour).contains(&index).then_some(colour)
    }

    fn press(self, index: usize, colour: Colour) {
        let emptied = (0..self.drawn.read().len()).filter(|&it| self.colour_in(it).is_none());
        self.order.set(emptied.chain([index]).collect());
        if self.hand.is_open.get() {
            self.hand.pick(colour);
        }
    }
}

#[component]
pub fn Tray(hand: Hand, #[prop(into, optional)] is_veiled: Signal<bool>) -> impl IntoView {
    let (rules, sockets) = (hand.head.get_untracked().rules, Sockets::new(hand));
    let fan = |colour: Colour| {
        let arrow = |turn| view! { <Arrow hand step=Placement { colour, turn } /> };
        view! {
            <div
                class=format!("tray-fan {}", paint(colour).into_str())
                inert=move || hand.head.read().hand[colour as usize] == 0
                class:picked=move || hand.picked.get() == Some(colour)
            >
                {rules.ways(colour).iter().map(arrow).collect_view()}
            </div>
        }
    };
    let socket = |index: usize| {
        let colour = Memo::new(move |_| sockets.colour_in(index));
        view! { <span class="tray-socket">{move || colour.get().map(|colour| view! { <HeldPeg sockets index colour /> })}</span> }
    };
    view! {
        <div class="act">
            <div
                class="tray"
                class:drafting=move || hand.plan.read().is_drafting()
                class:veiled=is_veiled
                role="group"
                aria-label=move || t!("your-hand", pegs = words::pegs(hand.table.position().sight().hand))
            >
                <div class="tray-hand" prop:style=format!("--pegs:{}", rules.hand_size())>
                    {(0..rules.hand_size().into()).map(socket).collect_view()}
                </div>
                <div class="tray-ways">{rules.colours().filter(|&colour| rules.ways(colour).iter().count() > 1).map(fan).collect_view()}</div>
            </div>
        </div>
    }
}

fn is_legal(hand: Hand, step: Placement) -> bool {
    hand.is_open.get() && hand.head.read().place(step).is_ok()
}

#[component]
fn HeldPeg(sockets: Sockets, index: usize, colour: Colour) -> impl IntoView {
    let hand = sockets.hand;
    let ways = hand.head.get_untracked().rules.ways(colour);
    let steps = move || ways.iter().map(move |turn| Placement { colour, turn });
    let only_step = steps().next().filter(|_| steps().count() == 1);
    let is_next = Memo::new(move |_| sockets.holding(colour).first() == Some(&index));
    let can_go = Memo::new(move |_| steps().any(|step| is_legal(hand, step)));
    let label = only_step.map_or_else(
        || t!("colour-goes", colour = words::colour_title(colour), ways = words::ways(ways)),
        name,
    );
    // Of several pegs alike, one stands for their move.
    let own_move = move || only_step.filter(|_| is_next.get() && can_go.get());
    view! {
        <button
            type="button"
            data-peg=colour.into_str()
            data-move=move || own_move().map(|step| step.to_string())
            aria-label=move || if can_go.get() { label.clone() } else { t!("step-blocked", step = label) }
            class:stuck=move || !can_go.get()
            class:picked=move || is_next.get() && can_go.get() && hand.picked.get() == Some(colour)
            class:next=move || own_move().is_some_and(|step| hand.pointed() == Some(step))
            on:click=move |_| sockets.press(index, colour)
        >
            <Peg colour ways />
        </button>
    }
}

#[component]
fn Arrow(hand: Hand, step: Placement) -> impl IntoView {
    let can_go = Memo::new(move |_| is_legal(hand, step));
    let press = move |_| match (can_go.get(), hand.is_open.get()) {
        (true, _) => hand.choose(step),
        (false, true) => hand.table.voice.refuse(words::blocked(&hand.head.read(), step)),
        (false, false) => {}
    };
    view! {
        <button
            type="button"
            data-move=move || can_go.get().then(|| step.to_string())
            aria-label=move || if can_go.get() { name(step) } else { t!("step-blocked", step = name(step)) }
            class:stuck=move || !can_go.get()
            class:next=move || can_go.get() && hand.pointed() == Some(step)
            on:click=press
        >
            <Peg colour=step.colour ways=Ways::only(step.turn) />
        </button>
    }
}
