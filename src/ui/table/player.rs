//! Playing by message: who the player is, and which side is theirs.

use super::{Playable, SaveState, Sheet, SheetDialog, Sheets, Table};
use crate::link::read_name;
use crate::rules::Side;
use crate::session::{Change, Command};
use crate::ui::context::{Device, Navigator};
use crate::ui::controls::{Button, Choices, DialogEnd, TextField, options};
use crate::ui::voice::Voice;
use crate::words::{Worded, t};
use leptos::prelude::*;

const NEWCOMER: &str = "newcomer";
/// The setting that holds the name which the player last gave to a friend.
pub const NAME_SETTING: &str = "name";
const FORM: &str = "form-player";

pub fn own_name<G: Playable>(table: Table<G>) -> String {
    let seating = &table.shown.read_untracked().seating;
    seating.from.map(|own| seating.name(own).to_owned()).unwrap_or_default()
}

pub fn rename<G: Playable>(table: Table<G>, device: Device, name: String) {
    device.with(|store| store.set_setting(NAME_SETTING, &name));
    let mut seating = table.shown.read_untracked().seating.clone();
    if let Some(own) = seating.from {
        seating.names[own as usize] = name;
        table.send(Command::Reseat(seating));
    }
}

/// Whether the player has just joined someone's game. It lasts, over reloads too, until they send
/// their first turn or say who they are.
pub fn use_is_newcomer<G: Playable>(table: Table<G>) -> RwSignal<bool> {
    let navigator: Navigator = expect_context();
    let is_new = expect_context::<SaveState>().is_joined || navigator.draft(NEWCOMER) == Some(true);
    let is_newcomer = RwSignal::new(is_new && !table.shown.read_untracked().is_over());
    navigator.keep_draft(NEWCOMER, move || is_newcomer.get().then_some(true));
    table.listen(move |_, changes| {
        if changes.iter().any(|change| matches!(change, Change::Sent | Change::Ended(_))) {
            is_newcomer.set(false);
        }
    });
    is_newcomer
}

#[component]
pub fn NamePrompt<G: Playable>(table: Table<G>, is_newcomer: RwSignal<bool>) -> impl IntoView {
    let device: Device = expect_context();
    // A name is asked for once. It stands in for any that the friend has not already written.
    let known = device.with(|store| store.setting(NAME_SETTING)).filter(|name| !name.is_empty());
    let must_ask = known.is_none();
    if let Some(name) = known.filter(|_| is_newcomer.get_untracked() && own_name(table).is_empty())
    {
        rename(table, device, name);
    }
    view! {
        <Show when=move || must_ask && is_newcomer.get()>
            <NameInput
                name=own_name(table)
                voice=table.voice
                on_name=move |name: String| rename(table, device, name)
                on_done=move || is_newcomer.set(false)
            />
        </Show>
    }
}

/// Asks a newcomer's name in place of the bar's title, where it keeps no one from playing.
#[component]
pub fn NameInput(
    name: String,
    voice: Voice,
    /// Hears of each letter, so that there is nothing to press.
    #[prop(into)]
    on_name: Callback<String>,
    #[prop(into)] on_done: Callback<()>,
    /// Hears that the field has been changed, and left.
    #[prop(into, optional)]
    on_leave: Option<Callback<()>>,
) -> impl IntoView {
    let on_input = move |event| match read_name(&event_target_value(&event)) {
        Ok(name) => {
            voice.hush();
            on_name.run(name);
        }
        Err(why) => voice.refuse(why.words()),
    };
    let on_key = move |event: web_sys::KeyboardEvent| {
        if event.key() == "Enter"
            && !event.is_composing()
            && read_name(&event_target_value(&event)).is_ok()
        {
            on_done.run(());
        }
    };
    view! {
        <input
            type="text"
            class="bar-field"
            dir="auto"
            autocomplete="off"
            enterkeyhint="done"
            aria-label=t!("your-name")
            placeholder=t!("your-name.ask")
            prop:value=name
            on:input=on_input
            on:keydown=on_key
            // A field that is being removed has been left too, and by then no one may be listening.
            on:change=move |_| _ = on_leave.map(|leave| leave.try_run(()))
        />
    }
}

#[component]
pub fn PlayerSheet<G: Playable>(table: Table<G>, is_newcomer: RwSignal<bool>) -> impl IntoView {
    view! {
        <SheetDialog sheet=Sheet::Player title=t!("who-are-you")>
            <PlayerForm table is_newcomer />
        </SheetDialog>
    }
}

#[component]
fn PlayerForm<G: Playable>(table: Table<G>, is_newcomer: RwSignal<bool>) -> impl IntoView {
    let (sheets, navigator) = (expect_context::<Sheets>(), expect_context::<Navigator>());
    let (device, session) = (expect_context::<Device>(), table.session.get_untracked());
    let (own, names) = (session.seating().from?, session.seating().names.clone());
    let starter = session.opening().status().to_move().map(|seat| seat.side());
    let label = |side: Side| {
        let name = &names[side as usize];
        let name = if name.is_empty() { t!("side", side = side.into_str()) } else { name.clone() };
        (side, t!("side-choice", name = name, starts = starter == Some(side)))
    };
    let labels = Side::BOTH.map(label);
    let (side, name) = navigator.draft(FORM).unwrap_or_else(|| (own, own_name(table)));
    let (side, name) = (RwSignal::new(side), RwSignal::new(name));
    navigator.keep_draft(FORM, move || Some((side.get(), name.get())));
    let names = StoredValue::new(names);
    let choose = move |chosen: Side| {
        side.set(chosen);
        name.set(names.read_value()[chosen as usize].clone());
    };
    let trouble = move || read_name(&name.read()).err().map(|why| why.words());
    let keep = move || {
        if let Ok(name) = read_name(&name.get()) {
            sheets.close();
            is_newcomer.set(false);
            navigator.set_draft::<bool>(NEWCOMER, None);
            table.send(Command::TakeSide(side.get()));
            rename(table, device, name);
        }
    };
    let sides = options(labels, move || side.get(), choose);
    Some(view! {
        <Choices legend=t!("your-side") options=sides />
        <p class="aside">{t!("your-side.about")}</p>
        <TextField label=t!("your-name") value=name on_enter=keep />
        <DialogEnd trouble>
            <Button label=t!("keep") class="primary" on_press=keep />
        </DialogEnd>
    })
}
