//! From the address bar to a page.

use super::app::{Intent, app, with_store};
use super::reactive::watch;
use super::{cuant, mancala, pages};
use crate::browser::{self, Entropy, history};
use crate::display::words;
use crate::link::{AnyLink, Kind, Link, Opponent, Route, View};
use crate::rules::cuant::CuAnt;
use crate::rules::mancala::Mancala;
use crate::session::store::{self, Record, Store};
use crate::session::{Seated, Session};
use leptos::prelude::*;

pub fn pages() -> AnyView {
    watch(
        || app().visit.get(),
        |(count, intent)| {
            let (title, page) = match Route::read(&history::fragment()) {
                Ok(route) => (title(&route), page(route, intent)),
                Err(why) => ("This link can't be opened".to_owned(), pages::broken_link(why)),
            };
            document().set_title(&if title.is_empty() {
                "Pegs & Pits: CuAnt and Mancala".to_owned()
            } else {
                format!("{title} · Pegs & Pits")
            });
            if count > 0 {
                queue_microtask(|| {
                    window().scroll_to_with_x_and_y(0.0, 0.0);
                    browser::focus("main");
                });
            }
            page
        },
    )
}

fn title(route: &Route) -> String {
    match route {
        Route::Home => String::new(),
        Route::Bare(kind) => words::title(*kind).to_owned(),
        Route::Game(AnyLink::Mancala(_), _) => words::title(Kind::Mancala).to_owned(),
        Route::Game(AnyLink::CuAnt(_), _) | Route::Undealt(..) => {
            words::title(Kind::CuAnt).to_owned()
        }
        Route::Rules(kind) => format!("How to play {}", words::title(*kind)),
        Route::Learn(kind, _) => format!("Learn {}", words::title(*kind)),
        Route::Daily => "Daily puzzles".to_owned(),
        Route::Games => "Games and scores".to_owned(),
        Route::Settings => "Settings".to_owned(),
    }
}

/// The game that this entry of the history was showing, if the address is still that game's.
fn remembered<G: Seated>(link: &Link<G>) -> Option<Session<G>> {
    let record: Record = store::decode(&history::memory()?).ok()?;
    Link::<G>::read(&record.link).ok().filter(|whole| whole.line.continues(&link.line))?;
    with_store(|store| Session::recall(&record, store))
}

/// A link from elsewhere is a game of its own, so it can overwrite nothing.
fn session_of<G: Seated>(link: Link<G>) -> Session<G> {
    remembered(&link).unwrap_or_else(|| Session::new(browser::fresh_id(), link))
}

/// The latest game in progress, or else a new one with its choices on offer.
fn resume_or<G: Seated>(usual: fn() -> Link<G>) -> (Session<G>, Intent) {
    match with_store(Store::playing).iter().find_map(Session::from_record) {
        Some(session) => (session, Intent::Open),
        None => (Session::new(browser::fresh_id(), usual()), Intent::Choose),
    }
}

fn mancala_page(mut link: Link<Mancala>, view: View, intent: Intent) -> AnyView {
    match view {
        View::Review => mancala::review(link),
        View::Analysis => mancala::analysis(link.line),
        _ if link.options.with != Opponent::Message || remembered(&link).is_some() => {
            mancala::play(session_of(link), view, intent, None)
        }
        View::Replay => {
            link.options = link.options.for_onlookers();
            mancala::play(session_of(link), view, intent, None)
        }
        View::Play => {
            let id = browser::fresh_id();
            let (session, arrival) = with_store(|store| Session::receive(link, store, id));
            mancala::play(session, view, intent, Some(arrival))
        }
    }
}

fn page(route: Route, intent: Intent) -> AnyView {
    match route {
        Route::Home => pages::home(),
        Route::Bare(Kind::Mancala) => {
            let (session, intent) = resume_or(|| mancala::usual_game(Opponent::Friend));
            mancala::play(session, View::Play, intent, None)
        }
        Route::Bare(Kind::CuAnt) => {
            let (session, intent) = resume_or(cuant::usual_game);
            cuant::play(session, View::Play, intent)
        }
        Route::Game(AnyLink::Mancala(link), view) => mancala_page(link, view, intent),
        Route::Game(AnyLink::CuAnt(link), View::Review) => cuant::review(link),
        Route::Game(AnyLink::CuAnt(link), view) => cuant::play(session_of(link), view, intent),
        Route::Undealt(rules, start, options) => {
            let link = Link::new(CuAnt::shuffled(rules, start, &mut Entropy), options);
            cuant::play(session_of(link), View::Play, intent)
        }
        Route::Rules(kind) => pages::rules(kind),
        Route::Learn(Kind::CuAnt, step) => pages::lesson(step, cuant::lesson_table),
        Route::Learn(Kind::Mancala, step) => pages::lesson(step, mancala::lesson_table),
        Route::Daily => pages::daily(),
        Route::Games => pages::games(),
        Route::Settings => pages::settings(),
    }
}
