//! The cube on the page: in three dimensions with a small map, or unfolded.

use super::app::app;
use super::reactive::{all, hold, memo, nothing, watch, when};
use super::table::on_keys;
use super::widgets::{Button, Icon, art};
use crate::display::cube::{Picture, drawing};
use crate::link::Link;
use crate::rules::cuant::{Ant, CuAnt, Slot};
use crate::scene;
use crate::session::settings::Switch;
use leptos::html::Div;
use leptos::prelude::*;
use std::rc::Rc;

fn unfolded(class: &'static str, picture: Memo<Picture>, pick: Callback<Slot>) -> AnyView {
    let markup = memo(move || {
        picture.with(|picture| {
            // While the start is being chosen the net stays put, or the slots would move about.
            drawing::unfolded(
                picture,
                if picture.any_slot { Ant::USUAL_START } else { picture.ant },
            )
        })
    });
    let tap = move |event: web_sys::MouseEvent| {
        let name = event_target::<web_sys::Element>(&event).get_attribute("data-slot");
        name.and_then(|name| Slot::named(&name)).into_iter().for_each(|slot| pick.run(slot));
    };
    view! {
        <div class=class role="img" aria-label="The cube, unfolded" inner_html=move || markup.get() on:click=tap></div>
    }
    .into_any()
}

fn solid(picture: Memo<Picture>, pick: Callback<Slot>) -> AnyView {
    let node = NodeRef::<Div>::new();
    hold(move || {
        let loan = scene::lend(&*node.get()?, Rc::new(move |slot| pick.run(slot)));
        scene::show(picture.get_untracked());
        Some(loan)
    });
    hold(move || scene::show(picture.get()));
    on_keys(|key| {
        match key {
            "a" => scene::swing_to_ant(),
            "shift+arrowleft" => scene::nudge(-1.0, 0.0),
            "shift+arrowright" => scene::nudge(1.0, 0.0),
            "shift+arrowup" => scene::nudge(0.0, -1.0),
            "shift+arrowdown" => scene::nudge(0.0, 1.0),
            _ => return false,
        }
        true
    });
    all([
        view! { <div class="cube" role="img" aria-label="The cube" node_ref=node></div> }
            .into_any(),
        when(|| app().is_on(Switch::Map), move || unfolded("map", picture, pick)),
        Button::new("Find the ant").icon(Icon::Target).class("corner").click(scene::swing_to_ant),
    ])
}

pub fn cube(picture: Memo<Picture>, pick: Callback<Slot>) -> AnyView {
    watch(
        || app().is_on(Switch::Flat) || !scene::is_available(),
        move |flat| if flat { unfolded("flat", picture, pick) } else { solid(picture, pick) },
    )
}

/// The cube as an illustration: the position of a link's keys, with or without its ghosts.
pub fn cube_art(keys: &str, ghosts: bool) -> AnyView {
    let Ok(Link { line, .. }) = Link::<CuAnt>::read(&format!("#/cuant?{keys}")) else {
        return nothing();
    };
    let mut picture = Picture::of(&line);
    if ghosts {
        picture.offer(line.end().sight(), None);
    }
    art("cube-art", drawing::solid(&picture, Ant::USUAL_START))
}
