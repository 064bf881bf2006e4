//! The saved studies, listed with the games.

use crate::browser::date_at;
use crate::session::store::Store;
use crate::session::study::{SavedStudy, Source};
use crate::ui::context::{Device, Navigator};
use crate::ui::controls::{Button, Glyph, Icon};
use crate::words::{day_and_month, game_title, isolated, t, tags};
use leptos::prelude::*;

/// How many more each press shows.
const PAGE: usize = 20;

/// One that is removed keeps its row until the page is left, so that it can be put back.
#[component]
pub fn StudyShelf() -> impl IntoView {
    let studies = StoredValue::new(expect_context::<Device>().with(Store::studies));
    let (total, shown) = (studies.read_value().len(), RwSignal::new(PAGE));
    let page = move || studies.read_value().iter().take(shown.get()).cloned().collect::<Vec<_>>();
    view! {
        <Show when=move || total != 0>
            <section class="stack">
                <h2>{t!("studies")}</h2>
                <ul class="saved">
                    <For each=page key=|saved| saved.key.clone() let:saved>
                        <StudyRow saved />
                    </For>
                </ul>
                <Show when=move || shown.get() < total>
                    <Button label=t!("show-more") on_press=move || *shown.write() += PAGE />
                </Show>
            </section>
        </Show>
    }
}

#[component]
fn StudyRow(saved: SavedStudy) -> impl IntoView {
    let (device, navigator) = (expect_context::<Device>(), expect_context::<Navigator>());
    let (moves, side_lines) = saved.size();
    let title = tags([Some(game_title(saved.game())), Some(isolated(&saved.remarks.name))]);
    let details = tags([
        Some(t!("move-count", count = moves)),
        (side_lines > 0).then(|| t!("side-line-count", count = side_lines)),
        Some(day_and_month(date_at(saved.time))),
    ]);
    let token = format!("saved-token cloth {}", saved.game());
    let saved = StoredValue::new(saved);
    let open = move |_| {
        let saved = saved.get_value();
        navigator.go(&saved.address);
        navigator.set_draft(Source::DRAFT, Some(&saved.source()));
    };
    let is_kept =
        Memo::new(move |_| device.watch(|store| store.has_study(&saved.read_value().key)));
    let remove = move || device.change(|store| store.remove_study(&saved.read_value().key));
    let put_back = move || {
        let save = move || device.change(|store| store.save_study(&saved.read_value(), None));
        view! { <Button label=t!("undo.removal") icon=Icon::Undo class="bare" on_press=save /> }
    };
    view! {
        <li class:removed=move || !is_kept.get()>
            <button type="button" class="button saved-game" on:click=open>
                <span class=token></span>
                <span class="saved-lines">
                    <span>{title}</span>
                    <span class="aside">{details}</span>
                </span>
                <Glyph icon=Icon::Search />
            </button>
            <Show when=move || is_kept.get() fallback=put_back>
                <Button label=t!("remove") icon=Icon::Bin class="bare" on_press=remove />
            </Show>
        </li>
    }
}
