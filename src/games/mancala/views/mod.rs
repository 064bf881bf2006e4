//! Mancala's pages.

mod advice;
mod analysis;
mod board;
mod cards;
mod computer;
mod learn;
mod live;
mod moves;
mod new_game;
mod play;
mod players;
mod puzzle;
mod result;
mod review;
mod sheets;

use super::ladder::turned_to_south;
use super::link::KEYS;
use crate::games::listing::{Pages, SidePages, read_link, read_room, unreadable};
use crate::link::{Link, Linked, Opponent, Query, View};
use crate::rules::Game;
use crate::rules::mancala::{Mancala, Pie, Rules};
use crate::session::Unreadable;
use crate::session::study::{Place, Study};
use crate::ui::context::Device;
use crate::ui::controls::{Icon, LinkButton};
use crate::ui::lazy::{Fetched, lazy_page, wasm_split};
use crate::ui::table::{Opened, Playable, RoomKey};
use crate::words::t;
use leptos::prelude::*;
pub use puzzle::LADDER;

impl Playable for Mancala {
    fn title() -> String {
        t!("mancala")
    }
}

/// The game that an address holds; none for the bare `#/mancala`.
fn read_address(query: &Query) -> Result<Option<(Link<Mancala>, View)>, Unreadable> {
    if !query.has_any(KEYS) {
        return Ok(None);
    }
    let link = read_link(query)?;
    Ok(Some((link, View::read(query).map_err(|why| unreadable::<Mancala>(why.into()))?)))
}

#[wasm_split(study, fallible)]
fn review_page(link: Link<Mancala>) -> Fetched {
    Ok(view! { <review::ReviewPage link /> }.into_any())
}

#[wasm_split(study, fallible)]
fn analysis_page(study: Study<Mancala>, place: Place) -> Fetched {
    Ok(view! { <analysis::AnalysisPage study place /> }.into_any())
}

#[wasm_split(puzzles, fallible)]
fn puzzle_page(game: Mancala, query: Query) -> Fetched {
    let (start, set) = (turned_to_south(game.position()), puzzle::PuzzleSet::read(&query));
    Ok(view! { <puzzle::MancalaPuzzlePage start set /> }.into_any())
}

/// A puzzle has a move to find, and no swap among its moves.
fn is_puzzle(game: &Mancala) -> bool {
    !game.is_over() && game.pie() == Pie::Off
}

fn table(query: &Query) -> Result<AnyView, Unreadable> {
    let room = read_room(query)?;
    let opened = match read_address(query)? {
        Some((link, View::Review)) => return Ok(lazy_page(review_page(link))),
        Some((link, View::Puzzle)) if is_puzzle(link.line.end()) => {
            return Ok(lazy_page(puzzle_page(*link.line.end(), query.clone())));
        }
        Some((_, View::Analysis | View::Puzzle)) => {
            let (study, place) = Study::read(query).map_err(unreadable::<Mancala>)?;
            return Ok(lazy_page(analysis_page(study, place)));
        }
        Some((link, view)) => match room {
            Some(RoomKey::Watch(room)) => return Ok(lazy_page(live::watch_page(link, room))),
            room => Opened::from_link(link, view).in_room(room),
        },
        None => Opened::latest_or(|| {
            new_game::usual_game(expect_context::<Device>(), Opponent::Friend).0
        }),
    };
    if opened.ticket().is_some() {
        return Ok(lazy_page(live::play_page(opened)));
    }
    Ok(view! { <play::PlayPage opened /> }.into_any())
}

fn tidy(query: &Query) -> Result<String, Unreadable> {
    let Some((link, view)) = read_address(query)? else { return Ok(query.address()) };
    if view == View::Analysis {
        let (study, place) = Study::<Mancala>::read(query).map_err(unreadable::<Mancala>)?;
        return Ok(study.address(place));
    }
    Ok(read_room(query)?.map_or_else(|| view.of(&link), |room| room.of(&view.of(&link))))
}

fn rules(query: &Query) -> AnyView {
    let rules = query.named("rules").ok().flatten().unwrap_or(Rules::Printed);
    view! { <learn::MancalaRules rules /> }.into_any()
}

fn analysis_tile() -> AnyView {
    let href = "#/mancala?view=analysis";
    view! { <LinkButton label=t!("analysis-board") icon=Icon::Search class="tile" href /> }
        .into_any()
}

pub const PAGES: Pages = Pages {
    name: Mancala::NAME,
    title: Mancala::title,
    tidy,
    table,
    home_card: || view! { <cards::MancalaCard /> }.into_any(),
    home_tile: Some(analysis_tile),
    has_puzzles: true,
    summary: cards::summary,
};

pub const SIDE_PAGES: SidePages = SidePages {
    name: Mancala::NAME,
    rules,
    lesson: |step| view! { <learn::MancalaLesson step /> }.into_any(),
    puzzle_card: Some(|date, solved| view! { <cards::MancalaPuzzle date solved /> }.into_any()),
    preferences: None,
    scores_card: None,
};
