//! Settings, and the backup file.

use super::page;
use crate::browser::{files, today};
use crate::display::words::{capital, counted};
use crate::link::Kind;
use crate::rules::Named;
use crate::session::backup::{Imported, MAX_BYTES, TOO_LARGE};
use crate::session::settings::{Settings, Switch};
use crate::session::store::Store;
use crate::ui::app::{app, with_store};
use crate::ui::reactive::nothing;
use crate::ui::table::Voice;
use crate::ui::widgets::{Button, Icon, checkbox, choices, group, paragraph, section};
use leptos::prelude::*;
use web_sys::HtmlInputElement;

fn choice<T: Named>(legend: &'static str, name: &'static str, read: fn(Settings) -> T) -> AnyView {
    let options = T::ALL.iter().map(|&value| (value, capital(value.name())));
    choices(
        legend,
        options,
        move || read(app().settings.get()),
        move |value| app().set_setting(name, value.name()),
    )
}

/// The settings that bear on one game, or all of them.
pub fn preferences(game: Option<Kind>) -> Vec<AnyView> {
    let switch = |label, switch| {
        checkbox(label, move || app().is_on(switch), move |on| app().set_switch(switch, on))
    };
    let mut fields = vec![
        switch("Coach: point out chances and dangers", Switch::Coach),
        switch("Sound and vibration", Switch::Sound),
    ];
    if game != Some(Kind::Mancala) {
        fields.push(switch("Flat, unfolded cube", Switch::Flat));
        fields.push(switch("Small map beside the 3D cube", Switch::Map));
    }
    fields.push(switch("Letter and number keys as shortcuts", Switch::Keys));
    let speed = if game == Some(Kind::CuAnt) {
        nothing()
    } else {
        choice("Sowing speed", "speed", |all| all.speed)
    };
    vec![group("switches", fields), speed, choice("Look", "theme", |all| all.theme)]
}

async fn import(file: web_sys::File) -> Result<Imported, String> {
    if file.size() > MAX_BYTES as f64 {
        return Err(TOO_LARGE.to_owned());
    }
    let bytes = files::read(&file).await.ok_or("That file could not be read.")?;
    with_store(|store| store.import(&bytes))
}

fn backup() -> Vec<AnyView> {
    let voice = Voice::default();
    let export = move || match files::download_json(
        &format!("pegs-and-pits-{}.json", today()),
        &with_store(Store::export),
    ) {
        Ok(()) => voice.say("Your backup is being saved."),
        Err(_) => voice.refuse("This browser would not save the file."),
    };
    let chosen = move |event: web_sys::Event| {
        let input = event_target::<HtmlInputElement>(&event);
        let Some(file) = input.files().and_then(|files| files.get(0)) else { return };
        leptos::task::spawn_local(async move {
            let result = import(file).await;
            input.set_value("");
            app().reload_store();
            match result {
                _ if voice.note.is_disposed() => {}
                Ok(Imported { games: 0, others: 0 }) => {
                    voice.say("Everything in that backup is here already.")
                }
                Ok(Imported { games, others }) => {
                    voice.say(format!(
                        "Imported {} and {}.",
                        counted(games, "game"),
                        counted(others, "other item")
                    ));
                }
                Err(why) => voice.refuse(format!("{why} Nothing was changed.")),
            }
        });
    };
    let importer = view! {
        <label class="button">
            {Icon::Share.view()} "Import"
            <input class="cover" type="file" accept=".json,application/json" on:change=chosen />
        </label>
    };
    let aside = match with_store(Store::aside).len() {
        0 => nothing(),
        count => paragraph(
            "aside",
            format!("Set aside, unread: {}. An export includes all of it.", counted(count, "item")),
        ),
    };
    vec![
        paragraph(
            "",
            "Your games, scores and settings as one file. Importing adds to what is here, and removes nothing.",
        ),
        aside,
        group(
            "row fill",
            [Button::new("Export").icon(Icon::Download).click(export), importer.into_any()],
        ),
        voice.view(String::new, String::new),
    ]
}

pub fn settings() -> AnyView {
    page(
        "Settings",
        vec![section("card", "Playing", preferences(None)), section("card", "Backup", backup())],
    )
}
