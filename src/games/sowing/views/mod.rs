//! The pages of a game on the wooden board.

mod advice;
mod analysis;
mod board;
mod computer;
mod form;
mod house;
mod learn;
mod live;
mod moves;
mod new_game;
mod play;
mod players;
mod result;
mod review;
mod sheets;
mod standing;
mod summary;

use super::house::House;
use super::link::KEYS;
use super::rule_keys::game_of;
use super::setup::Setup;
use crate::browser::{relay, time};
use crate::games::listing::{read_link, unreadable};
use crate::games::views::read_room;
use crate::link::{Link, LinkError, NewGameKey, Opponent, Query, Seating, View};
use crate::parts::{Fetched, wasm_split};
use crate::rules::Side;
use crate::rules::sowing::{Ruleset, SowingGame};
use crate::session::Unreadable;
use crate::session::study::{Place, Study};
use crate::ui::context::{Device, Intent};
use crate::ui::lazy::lazy_page;
use crate::ui::table::{NAME_SETTING, Opened, Playable, RoomKey};
pub use board::{BoardState, TableBoard};
pub use house::rules_title;
pub use learn::{ExamplePicture, Illustration, OpeningPicture, SowingLesson};
use leptos::prelude::*;
pub use live::follow_room;
pub use summary::summary;

impl Playable for SowingGame {
    const CLASS: &str = "sowing";
}

/// The game that an address holds; none for a game's bare address.
pub fn read_address(query: &Query) -> Result<Option<(Link<SowingGame>, View)>, Unreadable> {
    if !query.has_any(KEYS) || query.has_any(&["new"]) {
        return Ok(None);
    }
    let link = read_link(query)?;
    Ok(Some((link, View::read(query).map_err(|why| unreadable::<SowingGame>(why.into()))?)))
}

#[wasm_split(sowing_more, fallible)]
fn review_page(link: Link<SowingGame>) -> Fetched<AnyView> {
    Ok(view! { <review::ReviewPage link /> }.into_any())
}

#[wasm_split(sowing_more, fallible)]
fn analysis_page(study: Study<SowingGame>, place: Place) -> Fetched<AnyView> {
    Ok(view! { <analysis::AnalysisPage study place /> }.into_any())
}

/// The new game that an address asks for, or else the latest one.
fn without_link(usual: Ruleset, query: &Query) -> Result<Opened<SowingGame>, LinkError> {
    let device: Device = expect_context();
    let new = NewGameKey::read(query)?;
    let mut setup = device.with(|store| {
        let latest = Setup::remembered(usual, store);
        match new {
            Some(NewGameKey::Solo) => {
                let setup = Setup::against(usual, Opponent::Computer(latest.level), store);
                // A newcomer keeps the beginner until they ask for another.
                setup.remember_level(store);
                // A first game begins with the player's own move, and no coin to wait for.
                let own = store.is_new_to(game_of(usual)).then_some(Side::South);
                Setup { starter: setup.starter.or(own), ..setup }
            }
            Some(NewGameKey::Two) => Setup::against(usual, Opponent::Friend, store),
            Some(NewGameKey::Friend) => {
                let mut setup = Setup::against(usual, Opponent::Message, store);
                setup.seating.names =
                    [store.setting(NAME_SETTING).unwrap_or_default(), String::new()];
                setup
            }
            // The board behind the choices shows the latest, with no one to make a move on it.
            _ => Setup { seating: Seating::default(), ..latest },
        }
    });
    if usual.house().is_some() && query.has_any(KEYS) {
        let house = House::read(query)?;
        let is_new = device.with(|store| House::name_of(house.ruleset(), store)).is_none();
        if is_new && !house.name.is_empty() {
            device.change(|store| house.keep(store, time()));
        }
        setup = Setup { rules: house.ruleset(), stones: house.stones, ..setup };
    }
    let (link, intent) = device.with(|store| new_game::first_game(&setup, true, store));
    Ok(match new {
        Some(NewGameKey::Solo | NewGameKey::Two) => Opened::fresh(link, intent),
        Some(NewGameKey::Options) => Opened::fresh(link, Intent::OnlyChoose),
        Some(NewGameKey::Friend) if relay::url().is_some() => Opened::waiting_room(game_of(usual))
            .unwrap_or_else(|| Opened::fresh(link, Intent::Invite)),
        Some(NewGameKey::Friend) => {
            new_game::begin_with(setup);
            // The board behind the choices is no game by message, which would be saved.
            Opened::fresh(Link::plain(link.line), Intent::OnlyChoose)
        }
        None => Opened::latest_or(game_of(usual), || link),
    })
}

/// `usual` is the usual rules of the game that the address names.
pub fn table(usual: Ruleset, query: &Query) -> Result<AnyView, Unreadable> {
    let room = read_room(query)?;
    let opened = match read_address(query)? {
        Some((link, View::Review)) => return Ok(lazy_page(review_page(link))),
        Some((_, View::Analysis | View::Puzzle)) => {
            let (study, place) = Study::read(query).map_err(unreadable::<SowingGame>)?;
            return Ok(lazy_page(analysis_page(study, place)));
        }
        Some((link, view)) => match &room {
            Some(RoomKey::Watch(ticket)) => {
                return Ok(lazy_page(live::watch_page(link, ticket.clone())));
            }
            _ => Opened::from_link(link, view),
        },
        None => without_link(usual, query).map_err(|why| unreadable::<SowingGame>(why.into()))?,
    };
    if let Some(room) = opened.room(room) {
        return Ok(lazy_page(live::play_page(opened, room)));
    }
    Ok(view! { <play::PlayPage table=opened.into_table() /> }.into_any())
}

pub fn tidy(query: &Query) -> Result<String, Unreadable> {
    let Some((link, view)) = read_address(query)? else { return Ok(query.address()) };
    if view == View::Analysis {
        let (study, place) = Study::<SowingGame>::read(query).map_err(unreadable::<SowingGame>)?;
        return Ok(study.address_at(place));
    }
    Ok(read_room(query)?.map_or_else(|| view.of(&link), |room| room.of(&view.of(&link))))
}
