//! The analysis board's menu: changing, saving and sharing a study.

use super::desk::Desk;
use crate::browser::{date_at, time};
use crate::games::sowing::heaps_after;
use crate::games::sowing::views::new_game::NewGame;
use crate::games::sowing::views::rules_title;
use crate::pieces::board::BoardArt;
use crate::rules::Game;
use crate::rules::sowing::SowingGame;
use crate::session::study::{Saved, Study};
use crate::ui::context::{Device, Navigator};
use crate::ui::controls::{Button, Icon};
use crate::ui::share::{Offer, ShareOffers};
use crate::ui::table::{Sheet, SheetDialog, Sheets};
use crate::words::{day_and_month, t, tags};
use leptos::prelude::*;

#[component]
pub fn StudySheets(desk: Desk) -> impl IntoView {
    let (sheets, device, table) =
        (expect_context::<Sheets>(), expect_context::<Device>(), desk.table);
    let is_saved = move || device.watch(|store| store.has_study(&desk.study.read()));
    let last_saved = StoredValue::new(untrack(|| is_saved().then(|| desk.study.get())));
    let save = move || {
        let saved = Saved { time: time(), study: desk.study.get() };
        device.change(|store| store.save_study(&saved, last_saved.read_value().as_ref()));
        last_saved.set_value(Some(saved.study));
        sheets.close();
        table.voice.say(t!("study-saved", kept = device.is_saving.get()));
    };
    let promote = move || {
        desk.change(|study, place| study.promote(place.line));
        sheets.close();
    };
    // The study as it was before the last cut, for as long as nothing else has changed it.
    let cut_from = RwSignal::new(None);
    let cut = move || {
        let before = desk.study.get();
        desk.change(Study::cut);
        cut_from.set(Some((before, desk.study.get())));
        sheets.close();
        table.voice.say(t!("study-cut.done"));
    };
    let uncut = move || {
        cut_from.get().filter(|(_, after)| *after == desk.study.get()).map(|(before, _)| before)
    };
    let restore = move || {
        uncut().inspect(|before| desk.change(|study, _| study.clone_from(before)));
        sheets.close();
    };
    let offer = move || Offer {
        about: t!("share-analysis"),
        ..Offer::position(&table.title(), desk.address())
    };
    view! {
        <SheetDialog sheet=Sheet::Menu title=t!("menu")>
            <div class="menu-list">
                <Button label=t!("play-on") icon=Icon::Play disabled=move || table.position().is_over() on_press=move || sheets.open(Sheet::PlayOn) />
                <Button label=t!("share") icon=Icon::Share on_press=move || sheets.open(Sheet::Share) />
                <Button label=move || t!("study-save", saved = is_saved()) icon=Icon::Download disabled=is_saved on_press=save />
                <Button label=t!("studies") icon=Icon::Book on_press=move || sheets.open(Sheet::Studies) />
                <Button label=t!("study-promote") icon=Icon::Route disabled=move || desk.place.get().line == 0 on_press=promote />
                <Button label=t!("study-cut") icon=Icon::Bin disabled=move || desk.place.get().count == 0 on_press=cut />
                <Show when=move || uncut().is_some()>
                    <Button label=t!("study-uncut") icon=Icon::Undo on_press=restore />
                </Show>
            </div>
            <p class="aside small">{t!("analysis-legend", seeds = desk.table.position().rules().has_seeds())}</p>
        </SheetDialog>
        <SheetDialog sheet=Sheet::Studies title=t!("studies")>
            <Studies game=table.shown.read_untracked().name() />
        </SheetDialog>
        <SheetDialog sheet=Sheet::PlayOn title=t!("play-on")>
            <NewGame current=table.shown.get_untracked() plays_on=true />
        </SheetDialog>
        <SheetDialog sheet=Sheet::Share title=t!("share")>
            <ShareOffers offers=vec![untrack(offer)] />
        </SheetDialog>
    }
}

/// One that is removed keeps its row until the list closes, so that it can be put back.
#[component]
fn Studies(game: &'static str) -> impl IntoView {
    let studies = expect_context::<Device>().with(|store| store.studies::<SowingGame>(game));
    view! {
        {studies.is_empty().then(|| view! { <p class="aside">{t!("studies.none")}</p> })}
        <div class="studies">{studies.into_iter().map(|saved| view! { <StudyRow saved /> }).collect_view()}</div>
    }
}

#[component]
fn StudyRow(saved: Saved<SowingGame>) -> impl IntoView {
    let (device, navigator) = (expect_context::<Device>(), expect_context::<Navigator>());
    let (main, address) = (&saved.study.lines()[0], saved.study.address(saved.study.end()));
    let rules = main.start().rules();
    let title = day_and_month(date_at(saved.time));
    let (side_lines, heaps) = (saved.study.lines().len() - 1, heaps_after(main));
    let about = tags([
        rules_title(rules),
        Some(t!("move-count", count = main.length())),
        (side_lines > 0).then(|| t!("side-line-count", count = side_lines)),
    ]);
    let saved = StoredValue::new(saved);
    let is_kept = move || device.watch(|store| store.has_study(&saved.read_value().study));
    let remove = move || device.change(|store| store.remove_study(&saved.read_value().study));
    let put_back = move || {
        let save = move || device.change(|store| store.save_study(&saved.read_value(), None));
        view! { <Button label=t!("undo.removal") icon=Icon::Undo class="bare" on_press=save /> }
    };
    view! {
        <div class:removed=move || !is_kept()>
            <Button label=title on_press=move || navigator.go(&address)>
                <span class="aside">{about}</span>
                <BoardArt rules heaps />
            </Button>
            <Show when=is_kept fallback=put_back>
                <Button label=t!("remove") icon=Icon::Bin class="bare" on_press=remove />
            </Show>
        </div>
    }
}
