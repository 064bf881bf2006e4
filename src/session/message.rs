//! Games by message: what an arriving link means for the games saved here.

use super::store::Store;
use super::{Keeper, Scored, Session, Tree};
use crate::link::{Link, Opponent};
use crate::rules::{Side, Step};
use std::sync::Arc;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrival {
    /// A game that is new here, or a reply. The friend's turn starts at this move.
    Turn(usize),
    /// Nothing that the saved game does not already end with.
    Known,
    /// An earlier state of the saved game.
    Older,
    /// It has a saved game's name but not its history, and is kept apart.
    Differs,
}

/// The side of someone who opens this link without having the game.
fn newcomers_side<G: Scored>(link: &Link<G>) -> Side {
    let last_mover = link.line.steps().last().map(|step| step.mover.side());
    let to_move = link.line.end().status().to_move().map(|seat| seat.side());
    let named = link.seating.from.map(Side::other);
    named.or(to_move).or(last_mover.map(Side::other)).unwrap_or(Side::South)
}

/// The saved games that this link may belong to.
fn namesakes<G: Scored>(link: &Link<G>, store: &Store) -> Vec<(Session<G>, Keeper)> {
    let records = match &link.seating.game {
        Some(name) => store.family(name),
        None if link.line.length() == 0 => Vec::new(),
        None => store.playing(),
    };
    let games = records.iter().filter_map(Keeper::load::<G>);
    games.filter(|(session, _)| session.seating().with == Opponent::Message).collect()
}

impl<G: Scored> Session<G> {
    /// Whether the link is this game plus what only the friend has done.
    fn is_answered_by(&self, link: &Link<G>) -> bool {
        let (own, line) = (self.seating().from, self.whole().line);
        let is_own = |step: &Arc<Step<G>>| Some(step.mover.side()) == own;
        let adds_only_theirs =
            link.line.continues(&line) && !link.line.steps()[line.length()..].iter().any(is_own);
        match (self.resigned, link.resigned) {
            (Some(_), _) => link.line == line && link.resigned == self.resigned,
            (None, None) => adds_only_theirs,
            // One's own move may have crossed their resignation on the way.
            (None, resigned) => resigned != own && (adds_only_theirs || line.continues(&link.line)),
        }
    }

    fn take_answer(&mut self, link: &Link<G>) -> Arrival {
        let (known, own) = (self.length(), self.seating().from);
        let is_news = link.line.length() > known || link.resigned != self.resigned;
        let friend = own.map_or(Side::North, Side::other);
        let name = link.seating.name(friend);
        if !name.is_empty() && link.seating.from != own {
            self.opening.seating.names[friend as usize] = name.to_owned();
        }
        (self.tree, self.resigned) = (Tree::new(&link.line), link.resigned);
        self.played = self.length();
        if is_news { Arrival::Turn(known.min(self.played)) } else { Arrival::Known }
    }
}

/// The game that a `with=link` link opens, saved if the link brings anything new. `fresh_id`
/// names it if nothing else does.
pub fn receive<G: Scored>(
    link: Link<G>,
    store: &Store,
    fresh_id: String,
    time: u64,
) -> (Session<G>, Keeper, Arrival) {
    let (session, mut keeper, arrival) = match_with_saved(link, store, fresh_id);
    if matches!(arrival, Arrival::Turn(_) | Arrival::Differs) {
        keeper.save(&session, store, time);
    }
    (session, keeper, arrival)
}

fn match_with_saved<G: Scored>(
    mut link: Link<G>,
    store: &Store,
    fresh_id: String,
) -> (Session<G>, Keeper, Arrival) {
    let saved = namesakes(&link, store);
    let answered = saved.iter().filter(|(session, _)| session.is_answered_by(&link));
    if let Some((mut session, keeper)) = answered.max_by_key(|(game, _)| game.length()).cloned() {
        let arrival = session.take_answer(&link);
        return (session, keeper, arrival);
    }
    let later = saved.iter().find(|(session, _)| session.whole().line.continues(&link.line));
    if let Some((session, keeper)) = later.filter(|_| link.resigned.is_none()).cloned() {
        let looking = Some(link.line.length()).filter(|&count| count != session.played);
        return (Session { looking, ..session }, keeper, Arrival::Older);
    }
    let namesake = saved.first().filter(|_| link.seating.game.is_some());
    let own = namesake.and_then(|(session, _)| session.seating().from);
    link.seating.from = own.or(Some(newcomers_side(&link)));
    let id = store.free_id(link.seating.game.get_or_insert(fresh_id));
    let apart = namesake.is_some();
    let arrival = if apart { Arrival::Differs } else { Arrival::Turn(link.line.last_turn()) };
    let session = Session { helped: false, sent: link.line.length(), ..Session::new(link) };
    (session, Keeper::new(id).kept_apart(apart), arrival)
}
