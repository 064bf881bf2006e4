//! Mancala in a room.

use super::board::{BoardState, TableBoard};
use super::play::PlayPage;
use crate::games::mancala::setup::rematch;
use crate::link::Link;
use crate::pieces::board::Tag;
use crate::rules::mancala::Mancala;
use crate::ui::frame::Bar;
use crate::ui::lazy::{Fetched, wasm_split};
use crate::ui::live::{Watch, WatchTools, join_duel};
use crate::ui::table::{Live, Opened, Playable, Table};
use crate::ui::voice::Say;
use leptos::prelude::*;

#[wasm_split(live, fallible)]
pub fn play_page(opened: Opened<Mancala>) -> Fetched {
    let join: fn(Table<Mancala>) -> Option<Live> = |table| join_duel(table, rematch);
    Ok(view! { <PlayPage opened join /> }.into_any())
}

#[wasm_split(live, fallible)]
pub fn watch_page(link: Link<Mancala>, room: String) -> Fetched {
    let watch = Watch::start(link, room);
    let name = Memo::new(move |_| watch.name());
    Ok((move || name.with(|_| view! { <WatchPage watch /> })).into_any())
}

#[component]
fn WatchPage(watch: Watch<Mancala>) -> impl IntoView {
    let state = BoardState::new(watch.table());
    let tags = move || state.last_played().into_iter().collect::<Vec<Tag>>();
    view! {
        <main class="game mancala" tabindex="-1">
            <Bar title=Mancala::title() subtitle=move || watch.state() />
            <div class="stage">
                <TableBoard state tags is_open=false />
            </div>
            <Say voice=state.table.voice status=move || state.status(&state.names.read()) />
            <WatchTools watch />
        </main>
    }
}
