//! What the page says and announces, in words for a child of eight.

pub mod cuant;
pub mod mancala;
#[cfg(test)]
mod tests;

use crate::date::Date;
use crate::link::Kind;

pub fn capital(word: &str) -> String {
    let (first, rest) = word.split_at_checked(1).unwrap_or(("", word));
    first.to_ascii_uppercase() + rest
}

/// "1 stone", "2 stones".
pub fn counted(count: impl Into<usize>, thing: &str) -> String {
    let count = count.into();
    format!("{count} {thing}{}", if count == 1 { "" } else { "s" })
}

/// "a", "a or b", "a, b or c".
pub fn listed(items: &[String], last_joint: &str) -> String {
    match items {
        [first @ .., last] if !first.is_empty() => {
            format!("{} {last_joint} {last}", first.join(", "))
        }
        _ => items.concat(),
    }
}

pub fn title(kind: Kind) -> &'static str {
    match kind {
        Kind::CuAnt => "CuAnt",
        Kind::Mancala => "Mancala",
    }
}

pub const WEEKDAYS: [&str; 7] =
    ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];

pub fn month(date: Date) -> &'static str {
    let months =
        "January February March April May June July August September October November December";
    months.split(' ').nth(date.parts().1 as usize - 1).unwrap_or_default()
}

/// "Sunday 31 January".
pub fn day(date: Date) -> String {
    format!("{} {} {}", WEEKDAYS[date.weekday()], date.parts().2, month(date))
}
