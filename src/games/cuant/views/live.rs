//! A race of CuAnt.

use super::play::{InFacts, PlayPage};
use crate::games::cuant::picture;
use crate::parts::{Fetched, wasm_split};
use crate::pieces::cube::{FlatCube, Picture};
use crate::rules::cuant::{Ant, CuAnt, Slot};
use crate::session::Session;
use crate::ui::live::{RaceBar, RaceSheets, Racer, Rivals, join_race};
use crate::ui::table::{InBar, Opened, Sheet, SheetDialog};
use crate::words::{t, tags};
use leptos::prelude::*;

#[wasm_split(cuant_more, fallible)]
pub fn race_page(opened: Opened<CuAnt>) -> Fetched<AnyView> {
    let table = opened.into_table();
    let Some(race) = join_race(table) else {
        return Ok(view! { <PlayPage table /> }.into_any());
    };
    let is_over = move || table.with(Session::whole).is_over();
    Ok(view! {
        <PlayPage table>
            <InBar slot><RaceBar race /></InBar>
            <InFacts slot><Rivals race /></InFacts>
            <RaceSheets race />
            <SheetDialog sheet=Sheet::Compare title=t!("compare")>
                {move || is_over().then(|| view! { <Trails racers=race.standings() /> })}
            </SheetDialog>
        </PlayPage>
    }
    .into_any())
}

/// Each finished trail on the unfolded cube, all held the same way.
#[component]
fn Trails(racers: Vec<Racer<CuAnt>>) -> impl IntoView {
    let own = racers.iter().find(|racer| racer.is_own).map(|racer| racer.link.line.clone());
    let trail = |racer: Racer<CuAnt>| {
        let line = &racer.link.line;
        let shared = own.as_ref().filter(|_| !racer.is_own).map(|own| {
            let same = own.moves().zip(line.moves()).take_while(|(a, b)| a == b).count();
            t!("compare.shared", count = same, whole = own == line)
        });
        let held_for: Ant = line.start().sight().ant;
        let picture = Signal::stored(Picture { held_for, ..picture::trail(line) });
        let is_over = racer.link.is_over();
        let about = if is_over { shared } else { Some(t!("compare.racing")) };
        view! {
            <li class:own=racer.is_own>
                <p><span dir="auto">{racer.name}</span> " " <b>{racer.points}</b></p>
                <div class="trails-map">
                    {is_over.then(|| view! { <FlatCube class="" picture on_pick=Callback::new(|_: Slot| {}) /> })}
                </div>
                <p class="aside">{tags([about, racer.is_helped.then(|| t!("with-help"))])}</p>
            </li>
        }
    };
    view! { <ol class="trails" tabindex="0">{racers.into_iter().map(trail).collect_view()}</ol> }
}
