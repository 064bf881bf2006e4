//! The cube and its map. One is large, and the other lies beside it or swaps with it at a tap.

use crate::pieces::cube::{CubeArt, FlatCube, Picture, SolidCube, scene};
use crate::rules::cube::Slot;
use crate::session::settings::Switch;
use crate::ui::context::Device;
use crate::ui::controls::Button;
use crate::ui::keys::{Arrow, Key, on_key};
use crate::words::t;
use leptos::prelude::*;

/// Whether the cube is shown unfolded: by choice, or for want of WebGL.
pub fn use_is_flat() -> Memo<bool> {
    let device: Device = expect_context();
    Memo::new(move |_| device.is_on(Switch::Flat) || !scene::is_available())
}

#[component]
pub fn Stage(
    #[prop(into)] picture: Signal<Picture>,
    #[prop(into)] on_pick: Callback<Slot>,
) -> impl IntoView {
    let (device, is_flat) = (expect_context::<Device>(), use_is_flat());
    let flat = move || {
        view! {
            <div class="cubes-main">
                <FlatCube class="flat" picture on_pick />
            </div>
            <Show when=move || scene::is_available()>
                <div class="cubes-inset">
                    <CubeArt picture />
                    <Button label=t!("show-cube") class="swap bare" on_press=move || device.set_switch(Switch::Flat, false) />
                </div>
            </Show>
        }
    };
    view! {
        <div class="stage">
            <div class="cubes">
                <Show when=move || !is_flat.get() fallback=flat>
                    <Solid picture on_pick />
                    <Show when=move || device.is_on(Switch::Map)>
                        <div class="cubes-inset cubes-map">
                            <FlatCube class="map" picture on_pick />
                            <Button label=t!("show-map") class="swap bare" on_press=move || device.set_switch(Switch::Flat, true) />
                        </div>
                    </Show>
                </Show>
            </div>
        </div>
    }
}

#[component]
fn Solid(picture: Signal<Picture>, on_pick: Callback<Slot>) -> impl IntoView {
    on_key(move |key| {
        match key {
            Key::FindAnt => scene::swing_to_ant(),
            Key::ShiftArrow(Arrow::Left) => scene::nudge(-1.0, 0.0),
            Key::ShiftArrow(Arrow::Right) => scene::nudge(1.0, 0.0),
            Key::ShiftArrow(Arrow::Up) => scene::nudge(0.0, -1.0),
            Key::ShiftArrow(Arrow::Down) => scene::nudge(0.0, 1.0),
            _ => return false,
        }
        true
    });
    view! {
        <div class="cubes-main">
            <SolidCube picture on_pick />
            <Show when=scene::is_ant_hidden>
                <Button label=t!("find-ant") class="corner" on_press=move || scene::swing_to_ant()>
                    <span class="ant-picture"></span>
                </Button>
            </Show>
        </div>
    }
}
