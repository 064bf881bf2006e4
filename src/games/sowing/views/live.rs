//! A game on the wooden board, in a room.

use super::board::{BoardState, TableBoard};
use super::play::PlayPage;
use crate::games::sowing::setup::rematch_in_room;
use crate::link::Link;
use crate::parts::{Fetched, wasm_split};
use crate::rules::sowing::SowingGame;
use crate::session::store::{Record, Ticket};
use crate::ui::frame::Bar;
use crate::ui::live::{DuelBar, DuelSheets, Watch, WatchTools, enter, follow_duel, join_duel};
use crate::ui::table::{InBar, Opened, RoomKey};
use crate::ui::voice::Say;
use leptos::prelude::*;

#[wasm_split(sowing_more, fallible)]
pub fn play_page(opened: Opened<SowingGame>, room: RoomKey) -> Fetched<AnyView> {
    let table = enter(opened, room).into_table();
    let Some(duel) = join_duel(table, rematch_in_room) else {
        return Ok(view! { <PlayPage table /> }.into_any());
    };
    Ok(view! {
        <PlayPage table>
            <InBar slot><DuelBar duel /></InBar>
            <DuelSheets duel />
        </PlayPage>
    }
    .into_any())
}

#[wasm_split(sowing_more, fallible)]
pub fn watch_page(link: Link<SowingGame>, ticket: Ticket) -> Fetched<AnyView> {
    let watch = Watch::start(link, ticket);
    let showing = Memo::new(move |_| watch.showing());
    Ok((move || showing.with(|_| view! { <WatchPage watch /> })).into_any())
}

pub fn follow_room(game: &'static str, record: Record) {
    follow_duel(game, record, rematch_in_room);
}

#[component]
fn WatchPage(watch: Watch<SowingGame>) -> impl IntoView {
    let state = BoardState::new(watch.table());
    let game = state.table.shown.read_untracked().name();
    view! {
        <main class=format!("game sowing {game}") tabindex="-1">
            <Bar title=state.table.title() subtitle=move || watch.state() />
            <div class="stage">
                <TableBoard state is_open=false />
            </div>
            <Say voice=state.table.voice status=state.told(move || watch.request().unwrap_or_else(|| state.status(&state.names.read()))) />
            <WatchTools watch />
        </main>
    }
}
