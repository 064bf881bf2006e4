//! Saved games as a list.

use crate::browser::date_at;
use crate::games::{Awaited, PAGES, Summary};
use crate::link::View;
use crate::session::store::Record;
use crate::ui::context::{Device, Navigator};
use crate::ui::controls::{Button, Confirm, Glyph, Icon, LinkButton};
use crate::words::{day_and_month, t, tags};
use leptos::prelude::*;

/// The first `most` of the records. With `is_removable`, each game in progress has a bin.
#[component]
pub fn SavedGames(
    records: Memo<Vec<Record>>,
    #[prop(into)] most: Signal<usize>,
    #[prop(optional)] is_removable: bool,
) -> impl IntoView {
    let (device, doomed) = (expect_context::<Device>(), RwSignal::new(None::<String>));
    let on_remove = is_removable.then(|| Callback::new(move |id| doomed.set(Some(id))));
    let listed = move || records.read().iter().take(most.get()).cloned().collect::<Vec<_>>();
    let remove = move || {
        if let Some(id) = doomed.try_update(Option::take).flatten() {
            device.change(|store| store.abandon(&id));
        }
    };
    view! {
        <ul class="saved">
            <For each=listed key=|record| format!("{} {}", record.id, record.time) let:record>
                <SavedGame record on_remove />
            </For>
        </ul>
        <Show when=move || doomed.read().is_some()>
            <Confirm title=t!("remove-warning") about=t!("remove-warning.about") keep=t!("remove-warning.keep") on_close=move || doomed.set(None)>
                <Button label=t!("remove-warning.agree") class="danger" on_press=remove />
            </Confirm>
        </Show>
    }
}

#[component]
fn SavedGame(record: Record, on_remove: Option<Callback<String>>) -> impl IntoView {
    let navigator: Navigator = expect_context();
    let (game, summary) = PAGES.iter().find_map(|game| Some((game, (game.summary)(&record)?)))?;
    let Summary { state, details, awaited, is_helped, daily } = summary;
    let details = tags([
        Some(details),
        record.apart.then(|| t!("kept-apart.why")),
        is_helped.then(|| t!("with-help")),
        Some(day_and_month(daily.unwrap_or_else(|| date_at(record.time)))),
    ]);
    let badge = match awaited {
        Some(Awaited::Move) => Some(("saved-badge due", t!("awaited-move"))),
        Some(Awaited::Sending) => Some(("saved-badge due", t!("send-turn"))),
        Some(Awaited::Friend) => Some(("saved-badge", t!("awaited-friend"))),
        Some(Awaited::Anyone) | None => None,
    };
    let (view, icon) =
        if awaited.is_some() { (View::Play, Icon::Forward) } else { (View::Replay, Icon::Play) };
    let review = awaited.is_none().then(|| view! { <LinkButton label=t!("review") icon=Icon::Chart class="bare" href=View::Review.of(&record.link) /> });
    let id = record.id.clone();
    let bin = on_remove.map(|remove| view! { <Button label=t!("remove") icon=Icon::Bin class="bare" on_press=move || remove.run(id.clone()) /> });
    Some(view! {
        <li>
            <button type="button" class="button saved-game" on:click=move |_| navigator.open(record.clone(), view)>
                <span class=format!("{}-token", game.name)></span>
                <span class="saved-lines">
                    <span>{tags([Some((game.title)()), Some(state)])}</span>
                    <span class="aside">{details}</span>
                    {badge.map(|(class, words)| view! { <span class=class>{words}</span> })}
                </span>
                <Glyph icon />
            </button>
            {review}
            {bin}
        </li>
    })
}
