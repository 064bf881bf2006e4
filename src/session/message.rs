//! Games by message: what an arriving link means for the games saved here.

use super::store::Store;
use super::{Keeper, Outbox, Scored, Session, Tree};
use crate::link::{Link, Opponent, Relation};
use crate::rules::Side;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrival {
    /// Someone's game that is new here. Their last turn starts at this move.
    Joined(usize),
    /// A reply. The friend's turn starts at this move.
    Turn(usize),
    /// From this move on, the game has gone on with the player at another device.
    PlayedElsewhere(usize),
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
    let games = records.iter().filter_map(|record| Keeper::load::<G>(link.name(), record));
    games.filter(|(session, _)| session.seating().with == Opponent::Message).collect()
}

impl<G: Scored> Session<G> {
    /// Whether the link is this game as it stands, or a later state of it. No link turns an ending
    /// into the player's own resignation.
    pub(super) fn is_continued_by(&self, link: &Link<G>) -> bool {
        let game = self.whole();
        match link.relation(&game) {
            Relation::Crossed { prevails } => {
                prevails && !(game.is_over() && link.resigned == game.seating.from)
            }
            relation => relation.continues(),
        }
    }

    /// Whether the link has moves of the player's that this game lacks, or their resignation.
    pub(super) fn has_own_acts(&self, link: &Link<G>) -> bool {
        self.seating().from.is_some_and(|own| link.has_acts_of(own, &self.whole()))
    }

    pub(super) fn take_in(&mut self, link: &Link<G>) -> Arrival {
        let before = self.whole();
        for side in Side::BOTH {
            let (name, known) =
                (link.seating.name(side), &mut self.opening.seating.names[side as usize]);
            let is_senders_own =
                link.seating.from == Some(side) && before.seating.from != Some(side);
            if !name.is_empty() && (known.is_empty() || is_senders_own) {
                name.clone_into(known);
            }
        }
        if link.relation(&before) == Relation::Same {
            return Arrival::Known;
        }
        let shared = before.line.length().min(link.line.length());
        let is_own_news = self.has_own_acts(link);
        (self.tree, self.resigned) = (Tree::new(&link.line), link.resigned);
        self.played = self.length();
        self.outbox = Outbox { sent: self.played, owed: false };
        if is_own_news { Arrival::PlayedElsewhere(shared) } else { Arrival::Turn(shared) }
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
    let saved = store.game(keeper.id());
    // A game that is over before this device has seen any of it is only someone's link.
    let is_past = matches!(arrival, Arrival::Joined(_)) && session.whole().is_over();
    if !is_past && saved.is_none_or(|saved| saved.link != session.whole().to_string()) {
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
    let continued = saved.iter().filter(|(session, _)| {
        // A link without a name could be any game's, so it may add only what the friend has done.
        let may_be_its = link.seating.game.is_some() || !session.has_own_acts(&link);
        may_be_its && session.is_continued_by(&link)
    });
    if let Some((mut session, keeper)) = continued.max_by_key(|(game, _)| game.length()).cloned() {
        let arrival = session.take_in(&link);
        return (session, keeper, arrival);
    }
    let later = saved.iter().find(|(session, _)| link.relation(&session.whole()).is_outdated());
    if let Some((session, keeper)) = later.cloned() {
        let looking = Some(link.line.length()).filter(|&count| count < session.played);
        return (Session { looking, ..session }, keeper, Arrival::Older);
    }
    let namesake = saved.first().filter(|_| link.seating.game.is_some());
    let own = namesake.and_then(|(session, _)| session.seating().from);
    let is_someones = link.seating.from.is_some() || link.line.length() > 0;
    link.seating.from = own.or(Some(newcomers_side(&link)));
    let id = store.free_id(link.seating.game.get_or_insert(fresh_id));
    let apart = namesake.is_some();
    let arrival = match link.line.last_turn() {
        _ if apart => Arrival::Differs,
        first if is_someones => Arrival::Joined(first),
        first => Arrival::Turn(first),
    };
    let outbox = Outbox { sent: link.line.length(), owed: false };
    let session = Session { helped: false, outbox, ..Session::new(link) };
    (session, Keeper::new(id).kept_apart(apart), arrival)
}
