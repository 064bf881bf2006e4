//! Saved games as a list.

use crate::browser::date_at;
use crate::games::GAMES;
use crate::games::views::{Awaited, Summary};
use crate::link::View;
use crate::session::store::{Page, Record};
use crate::ui::context::Navigator;
use crate::ui::controls::{Button, Glyph, Icon};
use crate::words::{day_and_month, game_title, t, tags};
use leptos::prelude::*;

/// With `on_remove`, each game has a bin.
#[component]
pub fn SavedGames(
    page: Memo<Page>,
    #[prop(into, optional)] on_remove: Option<Callback<Record>>,
) -> impl IntoView {
    view! {
        <ul class="saved">
            <For each=move || page.get().records key=Record::clone let:record>
                <SavedGame record on_remove />
            </For>
        </ul>
    }
}

#[component]
fn SavedGame(record: Record, on_remove: Option<Callback<Record>>) -> impl IntoView {
    let navigator: Navigator = expect_context();
    let (game, summary) =
        GAMES.iter().find_map(|game| Some((game, (game.views.summary)(&record)?)))?;
    let Summary { state, details, awaited, is_helped, daily } = summary;
    let details = tags([
        Some(details),
        record.apart.then(|| t!("kept-apart.why")),
        is_helped.then(|| t!("with-help")),
        Some(day_and_month(daily.unwrap_or_else(|| date_at(record.time)))),
    ]);
    let badge = match awaited {
        Some(Awaited::Move) => Some(("saved-badge due", t!("awaited-move"))),
        Some(Awaited::Invite) => Some(("saved-badge due", t!("invite-friend"))),
        Some(Awaited::SendTurn) => Some(("saved-badge due", t!("send-turn"))),
        Some(Awaited::SendResult) => Some(("saved-badge due", t!("send-result"))),
        Some(Awaited::Friend) => Some(("saved-badge", t!("awaited-friend"))),
        Some(Awaited::Anyone) | None => None,
    };
    let (view, icon) =
        if awaited.is_some() { (View::Play, Icon::Forward) } else { (View::Replay, Icon::Play) };
    let reviewed = record.clone();
    let open_review = move || navigator.open(reviewed.clone().into(), View::Review);
    let review = awaited.is_none().then(|| view! { <Button label=t!("review") icon=Icon::Chart class="bare" on_press=open_review /> });
    let doomed = record.clone();
    let bin = on_remove.map(|remove| view! { <Button label=t!("remove") icon=Icon::Bin class="bare" on_press=move || remove.run(doomed.clone()) /> });
    Some(view! {
        <li>
            <button type="button" class="button saved-game" on:click=move |_| navigator.open(record.clone().into(), view)>
                <span class=format!("saved-token cloth {}", game.name)></span>
                <span class="saved-lines">
                    <span>{tags([Some(game_title(game.name)), Some(state)])}</span>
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
