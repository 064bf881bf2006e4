//! Dates, lists and the like, for any page.

use super::{message, t};
use crate::date::Date;
use crate::link::Opponent;

pub fn month(date: Date) -> String {
    t!("month", month = date.parts().1)
}

/// "31 January".
pub fn day_and_month(date: Date) -> String {
    t!("day-and-month", day = date.parts().2, month = month(date))
}

/// "Sunday 31 January".
pub fn day(date: Date) -> String {
    t!("whole-day", weekday = t!("weekday", day = date.weekday()), date = day_and_month(date))
}

/// "a, b and c", where `join_last` joins the last item to the others.
pub fn list(items: &[String], join_last: fn(String, String) -> String) -> String {
    match items {
        [first @ .., last] if !first.is_empty() => join_last(first.join(", "), last.clone()),
        _ => items.concat(),
    }
}

fn join(parts: &mut dyn Iterator<Item = Option<String>>, separator: &str) -> String {
    parts.flatten().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(separator)
}

/// Those that are there, one after another.
pub fn sentences(parts: impl IntoIterator<Item = Option<String>>) -> String {
    join(&mut parts.into_iter(), " ")
}

/// Those that are there, as in "Easy computer · Kalah".
pub fn tags(parts: impl IntoIterator<Item = Option<String>>) -> String {
    join(&mut parts.into_iter(), " · ")
}

/// A game's title is the message of its name in links.
pub fn game_title(name: &str) -> String {
    message(name, &[])
}

pub fn opponent(with: Opponent) -> String {
    match with {
        Opponent::Friend => t!("two-players"),
        Opponent::Message => t!("by-message"),
        Opponent::Computer(level) => {
            t!("computer-level", level = t!("level", level = level.into_str()))
        }
    }
}
