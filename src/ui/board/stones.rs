//! The glass beads. Each keeps its element, so that the style sheet can glide it to a new spot.

use crate::display::board::{Heaps, Spot, spots};
use crate::rules::mancala::Side;
use crate::ui::reactive::hold;
use leptos::html::Div;
use leptos::prelude::*;
use std::cell::RefCell;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

/// How many kinds of glass the style sheet has.
const GLASSES: usize = 6;

fn style(spot: Spot) -> String {
    let Spot { x, y, height, in_hand } = spot;
    let (lift, layer) = if in_hand { (1, 130 + height) } else { (0, height) };
    format!("--x:{x};--y:{y};--lift:{lift};z-index:{layer}")
}

fn bead(number: usize) -> Option<HtmlElement> {
    let bead: HtmlElement = document().create_element("i").ok()?.unchecked_into();
    // Skipping a kind now and then keeps neighbouring pits from looking alike.
    bead.set_class_name(&format!("stone glass{}", (number + number / 9) % GLASSES));
    Some(bead)
}

/// Up to 120 of them move at once, so one effect writes only the styles that changed.
pub fn stones(heaps: Memo<Heaps>, near: Side) -> AnyView {
    let node = NodeRef::<Div>::new();
    let beads: RefCell<Vec<(HtmlElement, Option<Spot>)>> = RefCell::default();
    hold(move || {
        let (layer, spots, mut beads) =
            (node.get()?, spots(&heaps.read(), near), beads.borrow_mut());
        let kept = spots.len().min(beads.len());
        beads.drain(kept..).for_each(|(bead, _)| bead.remove());
        for number in kept..spots.len() {
            let bead = bead(number)?;
            layer.append_child(&bead).ok()?;
            beads.push((bead, None));
        }
        for ((bead, was), spot) in beads.iter_mut().zip(spots) {
            if was.replace(spot) != Some(spot) {
                HtmlElement::style(bead).set_css_text(&style(spot));
            }
        }
        Some(())
    });
    view! { <div class="stones" node_ref=node></div> }.into_any()
}
