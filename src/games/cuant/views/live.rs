//! A race of CuAnt.

use super::play::{InFacts, PlayPage};
use crate::games::cuant::link::Layout;
use crate::games::cuant::picture;
use crate::link::Link;
use crate::live::Racer;
use crate::parts::{Fetched, wasm_split};
use crate::pieces::cube::{FlatCube, Picture};
use crate::random::Seeded;
use crate::rules::Line;
use crate::rules::cuant::{Ant, CuAnt, Slot};
use crate::ui::live::{RaceBar, RaceSheets, Rivals, enter, join_race, racer_name};
use crate::ui::table::{InBar, Opened, RoomKey, Sheet, SheetDialog};
use crate::words::{t, tags};
use leptos::prelude::*;

/// The bag of a room's later race. Every device in the room comes to the same one.
pub fn deal(like: &Link<CuAnt>, luck: u64) -> Link<CuAnt> {
    Layout::of(like.line.start()).shuffled(&mut Seeded(luck))
}

#[wasm_split(cuant_more, fallible)]
pub fn race_page(opened: Opened<CuAnt>, room: RoomKey) -> Fetched<AnyView> {
    let table = enter(opened, room).into_table();
    let Some(race) = join_race(table, deal) else {
        return Ok(view! { <PlayPage table /> }.into_any());
    };
    let own = move || table.shown.read_untracked().line.clone();
    // A trail is drawn again only when there is something new to say of it.
    let state = |racer: &Racer<CuAnt>| (racer.key, racer.place, racer.points, racer.is_racing());
    Ok(view! {
        <PlayPage table>
            <InBar slot><RaceBar race /></InBar>
            <InFacts slot><Rivals race /></InFacts>
            <RaceSheets race />
            <SheetDialog sheet=Sheet::Compare title=t!("compare")>
                <ol class="trails" tabindex="0">
                    <For each=move || race.racers() key=state let:racer>
                        <Trail racer own=own() />
                    </For>
                </ol>
            </SheetDialog>
        </PlayPage>
    }
    .into_any())
}

/// A finished trail on the unfolded cube. All are held the same way.
#[component]
fn Trail(racer: Racer<CuAnt>, own: Line<CuAnt>) -> impl IntoView {
    let (line, is_over) = (&racer.link.line, racer.link.is_over());
    let same = own.moves().zip(line.moves()).take_while(|(a, b)| a == b).count();
    let about = match (is_over, racer.is_here) {
        _ if racer.is_own => None,
        (true, _) => Some(t!("compare.shared", count = same, whole = own == *line)),
        (false, true) => Some(t!("compare.racing")),
        (false, false) => Some(t!("compare.left")),
    };
    let held_for: Ant = line.start().sight().ant;
    let picture = Signal::stored(Picture { held_for, ..picture::trail(line) });
    view! {
        <li class:own=racer.is_own>
            <p>{racer.place} ". " <span dir="auto">{racer_name(&racer)}</span> " " <b>{racer.points}</b></p>
            <div class="trails-map">
                {is_over.then(|| view! { <FlatCube class="" picture on_pick=Callback::new(|_: Slot| {}) /> })}
            </div>
            <p class="aside">{tags([about, racer.is_helped.then(|| t!("with-help"))])}</p>
        </li>
    }
}
