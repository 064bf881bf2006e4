//! A game on the wooden board, as lists of saved games show it.

use crate::games::sowing::words;
use crate::games::views::{Awaited, Summary};
use crate::link::Opponent;
use crate::rules::Side;
use crate::rules::sowing::SowingGame;
use crate::session::store::Record;
use crate::session::{Player, Session};
use crate::words::{PlayerNames, opponent, t, tags};

pub fn summary(game: &str, record: &Record) -> Option<Summary> {
    let session = Session::<SowingGame>::from_record(game, record)?;
    let link = if session.whole().is_over() { session.whole() } else { session.standing() };
    let (names, seating) = (PlayerNames::of(&link.seating), &link.seating);
    let friend = seating.own_side().map(Side::other).filter(|&side| !seating.name(side).is_empty());
    let kind = match (seating.with, friend) {
        _ if link.daily.is_some() => t!("daily-puzzle"),
        (_, Some(friend)) if record.room.is_some() => t!("live-with", name = names.name(friend)),
        _ if record.room.is_some() => t!("live"),
        (Opponent::Message, Some(friend)) => t!("by-message-with", name = names.name(friend)),
        (Opponent::Friend, _) if seating.names.iter().any(|name| !name.is_empty()) => {
            t!("and", first = names.name(Side::South), last = names.name(Side::North))
        }
        (with, _) => opponent(with),
    };
    let sending = match link.line.length() {
        _ if link.is_over() => Awaited::SendResult,
        0 => Awaited::Invite,
        _ => Awaited::SendTurn,
    };
    let awaited = match session.mover() {
        _ if session.has_turn_to_send() => Some(sending),
        _ if link.is_over() => None,
        Some(Player::Away) => Some(Awaited::Friend),
        _ if seating.with == Opponent::Message => Some(Awaited::Move),
        _ => Some(Awaited::Anyone),
    };
    let details = tags([Some(kind), Some(t!("move-count", count = link.line.length()))]);
    Some(Summary {
        state: words::state(&names, &link),
        details,
        awaited,
        is_helped: session.is_ranked_apart(),
        daily: link.daily,
    })
}
