//! The settings that bear on play.

use super::context::Device;
use super::controls::{Choices, Toggle, options};
use crate::session::settings::{Speed, Switch, Theme};
use crate::words::t;
use leptos::prelude::*;
use strum::VariantArray;

#[component]
pub fn Setting(label: String, switch: Switch) -> impl IntoView {
    let device: Device = expect_context();
    view! { <Toggle label is_on=move || device.is_on(switch) on_change=move |on: bool| device.set_switch(switch, on) /> }
}

#[component]
pub fn SowingSpeed() -> impl IntoView {
    let device: Device = expect_context();
    let speeds = options(
        Speed::VARIANTS.iter().map(|&speed| (speed, t!("speed", speed = speed.into_str()))),
        move || device.settings.get().speed,
        move |speed| device.change(|store| store.set_speed(speed)),
    );
    view! { <Choices legend=t!("setting-speed") options=speeds /> }
}

/// The settings that every game has. `children` are any others.
#[component]
pub fn Preferences(children: Children) -> impl IntoView {
    let device: Device = expect_context();
    let themes = options(
        Theme::VARIANTS.iter().map(|&theme| (theme, t!("theme", theme = theme.into_str()))),
        move || device.settings.get().theme,
        move |theme| device.change(|store| store.set_theme(theme)),
    );
    view! {
        <div class="stack tight">
            <Setting label=t!("setting-coach") switch=Switch::Coach />
            <Setting label=t!("setting-sound") switch=Switch::Sound />
            <Setting label=t!("setting-keys") switch=Switch::Keys />
            {children()}
        </div>
        <Choices legend=t!("setting-theme") options=themes />
    }
}
