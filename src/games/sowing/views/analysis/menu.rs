//! The analysis board's menu: changing, saving and sharing a study.

use super::desk::Desk;
use crate::browser::share::Shared;
use crate::browser::{files, find};
use crate::games::sowing::notation::to_ogn;
use crate::games::sowing::views::new_game::NewGame;
use crate::rules::Game;
use crate::rules::sowing::Ruleset;
use crate::session::study::START;
use crate::ui::controls::{Button, Icon, TextField};
use crate::ui::share::{Offer, ShareOffers};
use crate::ui::table::{Sheet, SheetDialog, Sheets};
use crate::words::t;
use leptos::prelude::*;
use leptos::task::spawn_local;
use wasm_bindgen::JsCast;

#[component]
pub fn StudySheets(desk: Desk) -> impl IntoView {
    let (sheets, table, study) = (expect_context::<Sheets>(), desk.table, desk.study);
    let rules = study.read_untracked().position(START).rules();
    let promote = move || {
        study.write().promote(desk.place.get().tip);
        sheets.close();
    };
    // The study and the node from before the last cut, and the moves that it left.
    let last_cut = RwSignal::new(None);
    let cut = move || {
        let (before, node) = (study.get(), desk.place.get().node);
        study.write().cut(node);
        desk.pick(before.node(node).parent);
        last_cut.set(Some((before, node, study.get())));
        sheets.close();
        table.voice.say(t!("study-cut.done"));
    };
    let may_uncut = move || last_cut.read().as_ref().is_some_and(|cut| cut.2 == *study.read());
    let uncut = move || {
        if let Some((before, node, _)) = last_cut.get() {
            study.set(before);
            desk.pick(node);
        }
        sheets.close();
    };
    let export = move || {
        let text = to_ogn(&study.read());
        let name = Some(study.read().title()).filter(|name| !name.is_empty());
        let name = format!("{}.ogn", name.unwrap_or_else(|| table.title()));
        sheets.close();
        spawn_local(async move {
            if files::save(&name, "text/plain", &text).await == Shared::Failed {
                table.voice.refuse(t!("export-refused"));
            }
        });
    };
    let offer = move || Offer {
        about: t!("share-analysis"),
        ..Offer::position(&table.title(), desk.address.get())
    };
    view! {
        <SheetDialog sheet=Sheet::Menu title=t!("menu")>
            <div class="menu-list">
                <Button label=t!("play-on") icon=Icon::Play disabled=move || table.position().is_over() on_press=move || sheets.open(Sheet::PlayOn) />
                <Button label=t!("share") icon=Icon::Share on_press=move || sheets.open(Sheet::Share) />
                <Button label=move || t!("study-save", saved = desk.is_saved()) icon=Icon::Book on_press=move || sheets.open(Sheet::Save) />
                <Show when=move || rules == Ruleset::Oware>
                    <Button label=t!("study-export") icon=Icon::Download on_press=export />
                </Show>
                <Show when=move || desk.place.get().tip != study.read().end().tip>
                    <Button label=t!("study-promote") icon=Icon::Route on_press=promote />
                </Show>
                <Button label=t!("study-cut") icon=Icon::Bin disabled=move || desk.place.get().node == START on_press=cut />
                <Show when=may_uncut>
                    <Button label=t!("study-uncut") icon=Icon::Undo on_press=uncut />
                </Show>
            </div>
            <p class="aside small">{t!("analysis-legend", seeds = rules.has_seeds())}</p>
        </SheetDialog>
        <SheetDialog sheet=Sheet::Save title=t!("study-save", saved = false)>
            <SaveForm desk />
        </SheetDialog>
        <SheetDialog sheet=Sheet::PlayOn title=t!("play-on")>
            <NewGame current=table.shown.get_untracked() plays_on=true />
        </SheetDialog>
        <SheetDialog sheet=Sheet::Share title=t!("share")>
            <ShareOffers offers=vec![untrack(offer)] />
        </SheetDialog>
    }
}

#[component]
fn SaveForm(desk: Desk) -> impl IntoView {
    let sheets: Sheets = expect_context();
    let name = RwSignal::new(desk.study.read_untracked().title());
    let save = Callback::new(move |()| {
        desk.study.write().name = name.read().trim().to_owned();
        sheets.close();
        desk.save();
    });
    request_animation_frame(|| {
        if let Some(field) = find("dialog input") {
            let _ = field.focus();
            field.unchecked_ref::<web_sys::HtmlInputElement>().select();
        }
    });
    view! {
        <TextField label=t!("study-name") value=name on_enter=save />
        <Button label=t!("save") class="primary" on_press=save />
    }
}
