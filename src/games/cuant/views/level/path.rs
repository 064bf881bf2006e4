//! The levels as a winding path, in chapters. The ant stands on the next one to play.

use super::{address, is_solved};
use crate::games::cuant::ladder::{CHAPTERS, levels};
use crate::ui::context::Device;
use crate::ui::controls::{Glyph, Icon, LinkButton};
use crate::words::t;
use leptos::prelude::*;

/// How many levels there are before the path turns back.
const ROW: usize = 4;

/// `first` is the index of its first level, and `due` that of the next level to play.
#[component]
fn Chapter(number: usize, first: usize, solved: Vec<bool>, due: usize) -> impl IntoView {
    let (count, total) = (solved.iter().filter(|&&is_solved| is_solved).count(), solved.len());
    let stop = |(place, &is_solved): (usize, &bool)| {
        let (index, row) = (first + place, place / ROW);
        let column = if row.is_multiple_of(2) { place % ROW } else { ROW - 1 - place % ROW };
        let onwards = match (place + 1) % ROW {
            _ if place + 1 == total => "last",
            0 => "down",
            _ if row.is_multiple_of(2) => "right",
            _ => "left",
        };
        view! {
            <li class=onwards class:solved=is_solved prop:style=format!("grid-area:{}/{}", row + 1, column + 1)>
                <a href=address(index + 1) aria-current=(index == due).then_some("step")>
                    {index + 1}
                    <span class="unseen">{is_solved.then(|| format!(", {}", t!("puzzle-solved", helped = false)))}</span>
                    {is_solved.then(|| view! { <Glyph icon=Icon::Tick /> })}
                </a>
                {(index == due).then(|| view! { <span class="ant-picture"></span> })}
            </li>
        }
    };
    view! {
        <details class="chapter" open=(first..first + total).contains(&due)>
            <summary>
                <b>{t!("chapter", number = number)}</b>
                <span>{t!("score-out-of", score = count, total = total)}</span>
                <span class="medal gold" class:earned=count == total></span>
            </summary>
            <ol>{solved.iter().enumerate().map(stop).collect_view()}</ol>
        </details>
    }
}

#[component]
pub fn LevelPath() -> impl IntoView {
    let (device, all) = (expect_context::<Device>(), levels().collect::<Vec<_>>());
    let solved = Memo::new(move |_| {
        device.watch(|store| all.iter().map(|it| is_solved(store, it)).collect::<Vec<_>>())
    });
    move || {
        let solved = solved.get();
        let due = solved.iter().position(|&is_solved| !is_solved).unwrap_or(0);
        let count = solved.iter().filter(|&&is_solved| is_solved).count();
        let chapter = |(index, &length): (usize, &usize)| {
            let first: usize = CHAPTERS[..index].iter().sum();
            view! { <Chapter number=index + 1 first solved=solved[first..first + length].to_vec() due /> }
        };
        view! {
            <section class="card">
                <h3>{t!("cuant")}</h3>
                <p class="aside">{t!("cuant-ladder", solved = count, total = solved.len())}</p>
                <LinkButton label=t!("cuant-ladder.next", number = due + 1) icon=Icon::Play class="primary" href=address(due + 1) />
                <div class="chapter-list">{CHAPTERS.iter().enumerate().map(chapter).collect_view()}</div>
            </section>
        }
    }
}
