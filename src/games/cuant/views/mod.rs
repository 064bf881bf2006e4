//! CuAnt's pages.

mod cards;
mod dealer;
mod facts;
mod hand;
mod house;
mod learn;
mod level;
mod live;
mod new_game;
mod play;
mod result;
mod review;
mod sheets;
mod stage;
mod start;
mod tools;
mod tray;
mod wall;

use super::link::{DEALT_KEYS, Layout, TABLE_KEYS, read_challenge};
use super::setup::Setup;
use crate::browser::{Entropy, relay};
use crate::games::listing::unreadable;
use crate::games::views::{Cards, Pages, Views, read_room};
use crate::link::{BadLink, Link, NewGameKey, Query, View};
use crate::parts::{Fetched, wasm_split};
use crate::rules::Line;
use crate::rules::cuant::CuAnt;
use crate::session::Unreadable;
use crate::ui::context::{Device, Intent};
use crate::ui::lazy::lazy_page;
use crate::ui::table::{Opened, Playable, RoomKey};
use leptos::prelude::*;

impl Playable for CuAnt {
    const CLASS: &str = "cuant";
}

enum Address {
    /// `#/cuant` alone.
    Bare,
    New(NewGameKey),
    /// One that left the shuffle to the page.
    Shuffled(Link<CuAnt>),
    Game(Link<CuAnt>, View),
}

fn read_address(query: &Query) -> Result<Address, BadLink<CuAnt>> {
    if query.has_any(DEALT_KEYS) {
        return Ok(Address::Game(Link::from_query(query)?, View::read(query)?));
    }
    if let Some(key) = NewGameKey::read(query)? {
        return Ok(Address::New(key));
    }
    let layout = Layout::read(query)?;
    let link =
        Link { extras: read_challenge(query, &layout.rules)?, ..layout.shuffled(&mut Entropy) };
    let is_race = RoomKey::read(query)?.is_some();
    Ok(if query.has_any(TABLE_KEYS) || is_race { Address::Shuffled(link) } else { Address::Bare })
}

#[wasm_split(cuant_more, fallible)]
fn review_page(link: Link<CuAnt>) -> Fetched<AnyView> {
    Ok(view! { <review::ReviewPage link /> }.into_any())
}

#[wasm_split(cuant_more, fallible)]
fn level_page(link: Link<CuAnt>) -> Fetched<AnyView> {
    Ok(view! { <level::LevelPage link /> }.into_any())
}

fn table(query: &Query) -> Result<AnyView, Unreadable> {
    let room = read_room(query)?;
    // In a race each player has a cube to themselves.
    let solo = |link: Link<CuAnt>| match link.line.start() {
        start if room.is_some() && start.players() > 1 => {
            link.with_line(Line::new(start.for_players(1)))
        }
        _ => link,
    };
    let setup = expect_context::<Device>().with(Setup::remembered);
    let usual_game = || setup.layout.shuffled(&mut Entropy);
    let opened = match read_address(query).map_err(unreadable::<CuAnt>)? {
        Address::Game(link, View::Review) => return Ok(lazy_page(review_page(link))),
        Address::Game(link, View::Puzzle) if !link.is_over() => {
            return Ok(lazy_page(level_page(link)));
        }
        Address::Game(link, view) => match &room {
            Some(RoomKey::Watch(ticket)) => {
                return Ok(lazy_page(wall::wall_page(link, ticket.clone())));
            }
            _ => Opened::from_link(solo(link), view),
        },
        Address::Shuffled(link) => Opened::fresh(solo(link), Intent::Drawn),
        Address::New(NewGameKey::Friend) if relay::url().is_some() => {
            let link = Layout { players: 1, ..setup.layout }.shuffled(&mut Entropy);
            Opened::waiting_room(CuAnt::NAME).unwrap_or_else(|| Opened::fresh(link, Intent::Invite))
        }
        Address::New(NewGameKey::Options | NewGameKey::Friend) => {
            Opened::fresh(usual_game(), Intent::OnlyChoose)
        }
        Address::New(_) if setup.needs_search() => {
            return Ok(view! { <dealer::DealingPage link=usual_game() /> }.into_any());
        }
        Address::New(_) => Opened::fresh(usual_game(), Intent::Drawn),
        Address::Bare => Opened::latest_or(CuAnt::NAME, usual_game),
    };
    if let Some(room) = opened.room(room) {
        return Ok(lazy_page(live::race_page(opened, room)));
    }
    Ok(view! { <play::PlayPage table=opened.into_table() /> }.into_any())
}

#[wasm_split(cuant, fallible)]
fn fetch_table(query: Query) -> Fetched<Result<AnyView, Unreadable>> {
    Ok(table(&query))
}

#[wasm_split(cuant_more, fallible)]
fn pages() -> Fetched<Pages> {
    Ok(Pages {
        rules: |_| Ok(view! { <learn::CuantRules /> }.into_any()),
        lesson: |_, step| view! { <learn::CuantLesson step /> }.into_any(),
        next_puzzle: level::next,
        follow_room: None,
    })
}

#[wasm_split(pages, fallible)]
fn cards() -> Fetched<Cards> {
    Ok(Cards {
        rules_name: None,
        daily_puzzle: Some(|date, solved| view! { <cards::CuantPuzzle date solved /> }.into_any()),
        preferences: Some(|| view! { <sheets::CubeSettings /> }.into_any()),
        scores: Some(|scores| view! { <cards::ScoresCard scores /> }.into_any()),
        ladder: Some(level::LADDER),
    })
}

pub const VIEWS: Views = Views {
    summary: cards::summary,
    tidy: |query| read_address(query).map(|_| query.address()).map_err(unreadable::<CuAnt>),
    table: |query| Box::pin(fetch_table(query)),
    pages: || Box::pin(pages()),
    cards: || Box::pin(cards()),
};
