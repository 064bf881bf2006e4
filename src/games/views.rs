//! What a game gives to the page.

use crate::date::Date;
use crate::link::Query;
use crate::parts::{Coming, Fetched};
use crate::session::Unreadable;
use crate::session::progress::Solved;
use crate::session::store::Record;
use crate::session::tally::Scores;
use crate::ui::table::RoomKey;
use crate::words::Worded;
use leptos::prelude::*;

/// What the main module holds of a game's views, and the ways to the rest.
pub struct Views {
    /// A saved game as lists show it; none if it is another game's.
    pub summary: fn(&Record) -> Option<Summary>,
    /// A pasted address under the game's name as the address bar should have it, or why it cannot
    /// be opened.
    pub tidy: fn(&Query) -> Result<String, Unreadable>,
    /// The page at an address under its name. Its part holds what the first screen needs.
    pub table: fn(Query) -> Coming<Result<AnyView, Unreadable>>,
    pub pages: fn() -> Coming<Pages>,
    pub cards: fn() -> Coming<Cards>,
}

/// A game's other pages, whose code comes in its second part.
pub struct Pages {
    pub rules: fn(&Query) -> Result<AnyView, Unreadable>,
    /// A step of its lessons, counted from 0.
    pub lesson: fn(&Query, usize) -> AnyView,
    /// The puzzle of its ladder that an address asks for; none if there is no such puzzle left.
    pub next_puzzle: fn(&Query) -> Option<AnyView>,
    /// Keeps a saved game up to date with its room, for as long as the caller lasts.
    pub follow_room: Option<fn(&'static str, Record)>,
}

type PuzzleCard = fn(Signal<Date>, Signal<Option<Solved>>) -> AnyView;

/// A game's share of the pages that span games, whose code comes with theirs.
#[derive(Clone, Copy, Default)]
pub struct Cards {
    /// Its card on the daily page.
    pub daily_puzzle: Option<PuzzleCard>,
    /// Its own fields on the settings page.
    pub preferences: Option<fn() -> AnyView>,
    /// Its scores under one set of rules, if it is played for points.
    pub scores: Option<fn(Scores) -> AnyView>,
    /// What to call the rules that its record keeps results under.
    pub rules_name: Option<fn(&str) -> Option<String>>,
    pub ladder: Option<Ladder>,
}

/// The cards of every game, each with the game's name.
pub type AllCards = Vec<(&'static str, Cards)>;

pub async fn all_cards() -> Fetched<AllCards> {
    let mut all = Vec::new();
    for game in super::GAMES {
        all.push((game.name, (game.views.cards)().await?));
    }
    Ok(all)
}

/// A game's share of the puzzles page.
#[derive(Clone, Copy)]
pub struct Ladder {
    pub card: fn() -> AnyView,
    /// The name of its chart of scores, and what to do to start it.
    pub score_words: fn() -> (String, String),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Summary {
    /// Where the game stands, or how it ended.
    pub state: String,
    pub details: String,
    /// None once it is over, and any friend has been told.
    pub awaited: Option<Awaited>,
    /// Whether help has set its score apart.
    pub is_helped: bool,
    /// The day whose puzzle it is.
    pub daily: Option<Date>,
}

/// What a game is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Awaited {
    /// Whoever picks the device up.
    Anyone,
    /// By message: the player's own move.
    Move,
    Invite,
    SendTurn,
    SendResult,
    Friend,
}

pub fn read_room(query: &Query) -> Result<Option<RoomKey>, Unreadable> {
    RoomKey::read(query).map_err(|why| Unreadable(why.words()))
}
