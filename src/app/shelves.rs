//! Every saved game, and the ways to remove them and to bring them back.

use super::saved::SavedGames;
use crate::session::store::{Record, Removed, Shelf, Store};
use crate::ui::context::Device;
use crate::ui::controls::{Button, Choices, Confirm, Icon, Toggle, options};
use crate::words::t;
use leptos::prelude::*;

/// How many more games each press shows, and how many a clear-out can spare.
const PAGE: usize = 20;

#[derive(Clone, PartialEq)]
enum Doomed {
    One(String),
    /// The whole shelf, which holds this many.
    All(usize),
}

#[component]
pub fn GameShelf(shelf: Shelf) -> impl IntoView {
    let device: Device = expect_context();
    let (shown, doomed) = (RwSignal::new(PAGE), RwSignal::new(None));
    let page = Memo::new(move |_| device.watch(|store| store.page(shelf, shown.get())));
    let total = move || page.read().total;
    let heading = move || match shelf {
        Shelf::Playing => t!("in-progress-count", count = total()),
        Shelf::Finished => t!("finished-count", count = total()),
    };
    view! {
        <Show when=move || total() != 0>
            <section class="stack">
                <div class="row spread">
                    <h2>{heading}</h2>
                    <Show when=move || 1 < total()>
                        <Button label=t!("clear-out") class="quiet" on_press=move || doomed.set(Some(Doomed::All(total()))) />
                    </Show>
                </div>
                <SavedGames page on_remove=move |record: Record| doomed.set(Some(Doomed::One(record.id))) />
                <Show when=move || shown.get() < total()>
                    <Button label=t!("show-more") on_press=move || *shown.write() += PAGE />
                </Show>
            </section>
        </Show>
        <ShowLet some=doomed let:games>
            <RemoveDialog shelf games on_close=move || doomed.set(None) />
        </ShowLet>
    }
    .into_any()
}

#[component]
fn RemoveDialog(
    shelf: Shelf,
    games: Doomed,
    #[prop(into)] on_close: Callback<()>,
) -> impl IntoView {
    let device: Device = expect_context();
    let count = if let Doomed::All(count) = games { count } else { 1 };
    let (spared, keeps_scores) = (RwSignal::new(0), RwSignal::new(true));
    let remove = move || {
        let (spared, keeps_scores) = (spared.get(), keeps_scores.get());
        on_close.run(());
        device.change(|store| match &games {
            Doomed::One(id) => store.remove(id, keeps_scores),
            Doomed::All(_) => store.remove_all(shelf, spared, keeps_scores),
        });
    };
    let extents = options(
        [
            (0, t!("remove-extent.all", count = count)),
            (PAGE, t!("remove-extent.older", count = PAGE)),
        ],
        move || spared.get(),
        move |count| spared.set(count),
    );
    let choices = ViewFnOnce::from(move || {
        view! {
            {(PAGE < count).then(|| view! { <Choices legend=t!("remove-extent") options=extents /> })}
            {(shelf == Shelf::Finished).then(|| view! {
                <Toggle label=t!("keep-scores", count = count) is_on=keeps_scores on_change=move |on: bool| keeps_scores.set(on) />
            })}
        }
    });
    view! {
        <Confirm
            title=t!("remove-warning", count = count)
            about=t!("remove-warning.about")
            keep=t!("cancel")
            choices
            on_close
        >
            <Button label=t!("remove-warning.agree") class="danger" on_press=remove />
        </Confirm>
    }
}

#[component]
pub fn KeptScores() -> impl IntoView {
    let device: Device = expect_context();
    let count = move || Some(device.watch(Store::kept_scores).len()).filter(|&count| count != 0);
    view! {
        <ShowLet some=count let:count>
            <div class="row spread">
                <p class="aside">{t!("kept-scores", count = count)}</p>
                <Button label=t!("kept-scores.forget") class="quiet" on_press=move || device.change(Store::forget_kept_scores) />
            </div>
        </ShowLet>
    }
    .into_any()
}

/// Stays at the foot of the screen for as long as there is a removal to take back.
#[component]
pub fn UndoRemoval() -> impl IntoView {
    let device: Device = expect_context();
    let removed = Memo::new(move |_| device.watch(Store::last_removed));
    let words = move || {
        removed.get().map(|removed| match removed {
            Removed::Games { count, keeps_scores } => {
                t!("removed-games", count = count, scores = keeps_scores)
            }
            Removed::Scores { count } => t!("removed-scores", count = count),
        })
    };
    view! {
        <div class="undo-bar" class:empty=move || removed.read().is_none()>
            <p role="status">{words}</p>
            <Show when=move || removed.read().is_some()>
                <Button label=t!("undo.removal") icon=Icon::Undo on_press=move || device.change(Store::undo_removal) />
            </Show>
        </div>
    }
}
