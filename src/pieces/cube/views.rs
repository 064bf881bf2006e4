//! The cube on the page: in three dimensions, unfolded, or as an illustration.

use super::{Paint, Picture, drawing, scene};
use crate::rules::cube::{Ant, Slot};
use crate::words::t;
use leptos::html::Div;
use leptos::prelude::*;
use std::rc::Rc;

/// The cube that can be dragged. It must be [available](scene::is_available).
#[component]
pub fn SolidCube(picture: Signal<Picture>, on_pick: Callback<Slot>) -> impl IntoView {
    let node = NodeRef::<Div>::new();
    Effect::new(move |_| {
        let loan = scene::lend(&*node.get()?, Rc::new(move |slot| on_pick.run(slot)));
        scene::show(picture.get_untracked());
        loan
    });
    Effect::new(move || scene::show(picture.get()));
    view! { <div class="cube" role="img" aria-label=t!("cube") node_ref=node></div> }
}

/// All six faces at once.
#[component]
pub fn FlatCube(
    class: &'static str,
    picture: Signal<Picture>,
    on_pick: Callback<Slot>,
) -> impl IntoView {
    // While any slot can be tapped the net stays put, or the slots would move under the finger.
    let markup = move || {
        let picture = picture.read();
        drawing::unfolded(
            &picture,
            if picture.any_slot { Ant::USUAL_START } else { picture.held_for },
        )
    };
    let pick = move |event: web_sys::MouseEvent| {
        let name = event_target::<web_sys::Element>(&event).get_attribute("data-slot");
        if let Some(slot) = name.and_then(|name| Slot::named(&name)) {
            on_pick.run(slot);
        }
    };
    view! { <div class=class role="img" aria-label=t!("cube-unfolded") inner_html=markup on:click=pick></div> }
}

#[component]
pub fn CubeArt(#[prop(into)] picture: Signal<Picture>) -> impl IntoView {
    let markup = move || picture.with(|picture| drawing::solid(picture, picture.held_for));
    view! { <span class="cube-art" aria-hidden="true" inner_html=markup></span> }
}

/// A peg from above. `mark` has a bit for each of its arrows, as in [`Peg`](super::Peg).
#[component]
pub fn PegTop(paint: Paint, mark: u8) -> impl IntoView {
    view! {
        <svg class=format!("peg {}", paint.into_str()) viewBox="-.36 -.36 .72 .72" aria-hidden="true">
            <path d=drawing::mark(mark) />
        </svg>
    }
}
