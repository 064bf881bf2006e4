//! The cards in which a game shows itself on the pages that span games.

use super::context::{Device, Navigator};
use super::controls::{Button, Icon, LinkButton};
use super::frame::Page;
use crate::link::{Link, View};
use crate::session::progress::Solved;
use crate::session::{Keeper, Scored};
use crate::words::{game_title, t};
use leptos::prelude::*;

#[component]
pub fn Card(
    heading: String,
    #[prop(optional)] class: &'static str,
    children: Children,
) -> impl IntoView {
    view! {
        <section class=format!("card {class}")>
            <h2>{heading}</h2>
            {children()}
        </section>
    }
}

/// A game with its picture, on its own cloth.
#[component]
pub fn Toy(
    /// Its name in links.
    game: &'static str,
    #[prop(into)] picture: ViewFn,
    #[prop(into)] about: Signal<String>,
    children: Children,
) -> impl IntoView {
    view! {
        <section class="toy">
            <h3>{game_title(game)}</h3>
            <div class=format!("picture cloth {game}")>{move || picture.run()}</div>
            <p class="about">{move || about.get()}</p>
            {children()}
        </section>
    }
}

/// "Solved", or "Solved with help".
pub fn how_solved(solved: &Solved) -> String {
    t!("puzzle-solved", helped = solved.helped)
}

/// A day's puzzle. One that was begun is carried on with.
#[component]
pub fn PuzzleCard<G: Scored>(
    game: &'static str,
    #[prop(into)] picture: ViewFn,
    task: String,
    /// None until the worker has made it.
    #[prop(into)]
    puzzle: Signal<Option<Link<G>>>,
    #[prop(into)] has_failed: Signal<bool>,
    solved: Signal<Option<Solved>>,
) -> impl IntoView {
    let (device, navigator) = (expect_context::<Device>(), expect_context::<Navigator>());
    let about = Signal::derive(move || match solved.get() {
        _ if has_failed.get() => t!("puzzle-failed"),
        Some(solved) => format!("✓ {}", how_solved(&solved)),
        None => task.clone(),
    });
    let label =
        move || t!("puzzle-open", game = game_title(game), solved = solved.read().is_some());
    let open = move || {
        let Some(link) = puzzle.get_untracked() else { return };
        match device.with(|store| Keeper::resume(&link, store)) {
            Some((session, keeper)) => {
                navigator.open(keeper.record(&session, 0).into(), View::Play)
            }
            None => navigator.go(&link.to_string()),
        }
    };
    view! {
        <Toy game picture about>
            <Button label icon=Icon::Play class="primary" disabled=move || puzzle.read().is_none() on_press=open />
        </Toy>
    }
}

/// A game's rules page. `game` is its name in links.
#[component]
pub fn RulesPage(
    game: &'static str,
    /// Where to learn and to play, if not by the game's usual rules.
    #[prop(default = None)]
    learn: Option<String>,
    #[prop(default = None)] play: Option<String>,
    children: Children,
) -> impl IntoView {
    let learn = learn.unwrap_or_else(|| format!("#/learn/{game}"));
    let play = play.unwrap_or_else(|| format!("#/{game}"));
    let navigator: Navigator = expect_context();
    let return_to_game = move |event: web_sys::MouseEvent| {
        if navigator.visit.read_untracked().origin.is_some() {
            event.prevent_default();
            navigator.back();
        }
    };
    view! {
        <Page title=t!("how-to-play-game", game = game_title(game)) class=game>
            <div class="row fill">
                <LinkButton label=t!("learn-by-playing") icon=Icon::Learn href=learn />
                <LinkButton label=t!("play") icon=Icon::Play class="primary" href=play on:click=return_to_game />
            </div>
            {children()}
        </Page>
    }
}

/// One rule, and in `children` its picture.
#[component]
pub fn Rule(heading: String, says: String, children: Children) -> impl IntoView {
    view! {
        <Card heading class="rule">
            <p>{says}</p>
            <div class="picture cloth">{children()}</div>
        </Card>
    }
}

/// Names, each with what it means.
#[component]
pub fn Terms(heading: String, terms: Vec<(String, String)>) -> impl IntoView {
    let term = |(name, about): (String, String)| view! { <dt>{name}</dt> <dd>{about}</dd> };
    view! {
        <Card heading>
            <dl class="terms">{terms.into_iter().map(term).collect_view()}</dl>
        </Card>
    }
}

/// How often each score was reached. Neighbouring scores share a bar, so that a few games show.
#[component]
pub fn Histogram(clean: Vec<u32>, helped: Vec<u32>) -> impl IntoView {
    const MOST_BARS: usize = 8;
    let top = clean.len().max(1) - 1;
    // The top score is a win, and has a bar of its own.
    let width = top.div_ceil(MOST_BARS).max(1);
    let ranges = (0..top).step_by(width).map(|first| first..(first + width).min(top));
    let bars: Vec<_> = (ranges.chain(std::iter::once(top..clean.len())))
        .map(|range| {
            (
                range.clone(),
                clean[range.clone()].iter().sum::<u32>(),
                helped[range].iter().sum::<u32>(),
            )
        })
        .collect();
    let tallest = bars.iter().map(|(_, clean, helped)| clean + helped).fold(1, u32::max);
    let bar = |(range, clean, helped): (std::ops::Range<usize>, u32, u32)| {
        let height = |games: u32| format!("height:{}%", games * 80 / tallest);
        view! {
            <div>
                <b>{(clean + helped > 0).then(|| (clean + helped).to_string())}</b>
                <i class="helped" prop:style=height(helped)></i>
                <i prop:style=height(clean)></i>
                <span>{if range.len() > 1 { format!("{}+", range.start) } else { range.start.to_string() }}</span>
            </div>
        }
    };
    let reached =
        clean.iter().zip(&helped).map(|(a, b)| a + b).enumerate().filter(|&(_, games)| games > 0);
    let spoken: Vec<String> =
        reached.map(|(score, games)| t!("histogram-bar", score = score, games = games)).collect();
    let has_help = helped.iter().any(|&games| games > 0);
    view! {
        <div class="histogram" role="img" aria-label=t!("histogram", bars = spoken.join(", "))>
            {bars.into_iter().map(bar).collect_view()}
        </div>
        <p class="aside">{t!("histogram-legend", helped = has_help)}</p>
    }
}
