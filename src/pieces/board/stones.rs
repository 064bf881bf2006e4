//! The glass beads. Each keeps its element, so that the style sheet can glide it to a new spot.

use super::Heaps;
use super::layout::{Layout, Spot, spots};
use leptos::prelude::*;

/// How many kinds of glass the style sheet has.
const GLASSES: usize = 6;

fn style(Spot { x, y, in_hand }: Spot) -> String {
    format!("--x:{x};--y:{y};--lift:{}", u8::from(in_hand))
}

#[component]
pub fn Stones(heaps: Signal<Heaps>, layout: Layout) -> impl IntoView {
    let total = Memo::new(move |_| heaps.read().total());
    let beads = move || {
        // A signal for each stone, so that a beat wakes only the few of up to 120 that it moves.
        let first = spots(&heaps.read_untracked(), layout);
        let places: Vec<_> = first.into_iter().take(total.get()).map(RwSignal::new).collect();
        let followed = places.clone();
        Effect::new(move || {
            for (place, spot) in followed.iter().zip(spots(&heaps.read(), layout)) {
                place.maybe_update(|place| std::mem::replace(place, spot) != spot);
            }
        });
        let bead = |(number, place): (usize, RwSignal<Spot>)| {
            // Skipping a kind now and then keeps neighbouring pits from looking alike.
            let class = format!("stone glass{}", (number + number / 9) % GLASSES);
            view! { <i class=class prop:style=move || style(place.get())></i> }
        };
        places.into_iter().enumerate().map(bead).collect_view()
    };
    view! { <div class="stones">{beads}</div> }
}
