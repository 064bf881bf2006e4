//! Saved games as a list.

use crate::browser::{date_at, relay};
use crate::games::views::{Awaited, Summary};
use crate::games::{GAMES, outline};
use crate::link::View;
use crate::session::store::{Page, Record};
use crate::ui::context::Navigator;
use crate::ui::controls::{Button, Glyph, Icon};
use crate::ui::lazy::lazy_piece;
use crate::words::{day_and_month, game_title, t, tags};
use leptos::prelude::*;

/// How many live games of a list are kept up to date. Each takes a connection.
const MOST_FOLLOWED: usize = 8;

/// Fetches the moves that wait in the room of a game in progress, so that the list has its true turn.
fn follow_room(record: Record) -> Option<AnyView> {
    let outline =
        outline(&record.link).ok().filter(|it| it.seating.game.is_some() && !it.is_over())?;
    let game = GAMES.iter().find(|game| game.name == outline.game)?;
    Some(lazy_piece(async move {
        if let Some(follow) = (game.views.pages)().await?.follow_room {
            follow(game.name, record);
        }
        Ok(().into_any())
    }))
}

/// With `on_remove`, each game has a bin.
#[component]
pub fn SavedGames(
    page: Memo<Page>,
    #[prop(into, optional)] on_remove: Option<Callback<Record>>,
) -> impl IntoView {
    let in_rooms = move || {
        let is_on = |record: &Record| record.room.is_some() && relay::url().is_some();
        page.get().records.into_iter().filter(is_on).take(MOST_FOLLOWED).collect::<Vec<_>>()
    };
    view! {
        <For each=in_rooms key=|record| record.id.clone() children=follow_room />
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
    // A room may have a rematch on offer, or new standings.
    let is_open = awaited.is_some() || record.room.is_some() && relay::url().is_some();
    let (view, icon) =
        if is_open { (View::Play, Icon::Forward) } else { (View::Replay, Icon::Play) };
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
