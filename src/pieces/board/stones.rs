//! The stones. Each keeps its element, so that the style sheet can carry it to a new spot.

use super::spots::{Spot, spots};
use super::{Heaps, Layout, Tag, TagKind};
use leptos::prelude::*;

/// How many kinds of glass the style sheet has.
const GLASSES: usize = 6;
/// The most stones that are poured one after another. Any more go with the last.
const LONGEST_POUR: u8 = 10;

/// Where a stone is bound, and its place in the queue if it is one of a heap that is poured there.
#[derive(Clone, Copy, PartialEq)]
struct Journey {
    spot: Spot,
    poured: Option<u8>,
}

fn style(Journey { spot, poured }: Journey) -> String {
    let Spot { x, y, layer, is_raised } = spot;
    let pour = poured.map(|place| format!(";--poured:1;--wait:{place}")).unwrap_or_default();
    format!("--x:{x};--y:{y};--layer:{layer};--lift:{}{pour}", u8::from(is_raised))
}

#[component]
pub fn Stones(heaps: Signal<Heaps>, cues: Signal<Vec<Tag>>, layout: Layout) -> impl IntoView {
    let total = Memo::new(move |_| heaps.read().total());
    let lie = move || {
        let prizes = cues.get().into_iter().filter(|cue| cue.kind == TagKind::Prize);
        spots(&heaps.read(), layout, &prizes.map(|cue| cue.cell).collect::<Vec<_>>())
    };
    let beads = move || {
        // A signal for each stone, so that a beat wakes only the few of up to 120 that it moves.
        let first = untrack(lie).into_iter().take(total.get());
        let journeys: Vec<_> =
            first.map(|spot| RwSignal::new(Journey { spot, poured: None })).collect();
        let followed = journeys.clone();
        Effect::new(move || {
            let mut queue = 0..LONGEST_POUR;
            let is_pouring = cues.read().iter().any(|cue| cue.kind == TagKind::Prize);
            for (journey, spot) in followed.iter().zip(lie()) {
                let before = journey.get_untracked().spot;
                if before != spot {
                    let is_poured = is_pouring && before.is_raised && !spot.is_raised;
                    let poured = is_poured.then(|| queue.next().unwrap_or(LONGEST_POUR));
                    journey.set(Journey { spot, poured });
                }
            }
        });
        let bead = |(number, journey): (usize, RwSignal<Journey>)| {
            // Skipping a kind now and then keeps neighbouring pits from looking alike.
            let class = format!("stone glass{}", (number + number / 9) % GLASSES);
            view! { <i class=class prop:style=move || style(journey.get())></i> }
        };
        journeys.into_iter().enumerate().map(bead).collect_view()
    };
    view! { <div class="stones">{beads}</div> }
}
