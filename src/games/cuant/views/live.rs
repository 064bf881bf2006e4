//! A race of CuAnt.

use super::play::PlayPage;
use crate::games::cuant::picture;
use crate::pieces::cube::{FlatCube, Picture};
use crate::rules::cuant::{Ant, CuAnt, Slot};
use crate::ui::lazy::{Fetched, wasm_split};
use crate::ui::live::{Racer, join_race};
use crate::ui::table::{Live, Opened, Table};
use crate::words::{t, tags};
use leptos::prelude::*;

#[wasm_split(live, fallible)]
pub fn race_page(opened: Opened<CuAnt>) -> Fetched {
    let join: fn(Table<CuAnt>) -> Option<Live> = |table| join_race(table, compare);
    Ok(view! { <PlayPage opened join /> }.into_any())
}

/// Each finished trail on the unfolded cube, all held the same way.
fn compare(racers: Vec<Racer<CuAnt>>) -> AnyView {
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
        .into_any()
}
