//! The errors of the shared modules, in the player's words. Each game words its own.

use super::{Worded, t};
use crate::date::BadDate;
use crate::link::{
    BadLink, Expected, LinkError, Linked, LongName, MAX_LENGTH, MAX_MOVES, MAX_NAME, ReadError,
};
use crate::session::backup::{ImportError, MAX_BYTES};
use crate::session::store::Fault;
use crate::session::{Player, Refusal};

impl Worded for BadDate {
    fn words(&self) -> String {
        t!("bad-date")
    }
}

impl Worded for LongName {
    fn words(&self) -> String {
        t!("long-name", most = MAX_NAME)
    }
}

impl Worded for Expected {
    fn words(&self) -> String {
        match self {
            Self::OneOf(names) => t!("expected-one-of", names = names.join(", ")),
            Self::Number(range) => {
                t!("expected-number", least = *range.start(), most = *range.end())
            }
            Self::Date => t!("expected-date"),
            Self::Place => t!("expected-place"),
            Self::Token => t!("expected-token"),
            Self::Secret => t!("expected-secret"),
            Self::Counts(example) => t!("expected-counts", example = *example),
        }
    }
}

impl Worded for LinkError {
    fn words(&self) -> String {
        match self {
            Self::TooLong => t!("link-too-long", most = MAX_LENGTH),
            Self::NoGame => t!("link-no-game"),
            Self::UnknownGame(name) => t!("link-unknown-game", game = *name),
            Self::Repeated(key) => t!("link-repeated", key = *key),
            Self::BadValue { key, expected, found } => {
                t!("link-bad-value", key = *key, expected = expected.words(), found = *found)
            }
            Self::LongName(key) => t!("link-long-name", key = *key, why = LongName.words()),
            Self::Numbering(found) => t!("link-numbering", found = *found),
            Self::NoSuchPit { number, found, mover, pits } => t!(
                "link-no-such-pit",
                number = *number,
                found = *found,
                name = t!("side", side = mover.into_str()),
                first = *pits.start(),
                last = *pits.end()
            ),
            Self::SideLine(number) => t!("link-side-line", number = *number),
            Self::LateResignation => t!("link-late-resignation"),
        }
    }
}

/// A game that can say what is wrong with its links.
pub trait WordedGame: Linked<BadSetup: Worded, Refusal: Worded> {
    /// How a move is written, for the message about one that is not.
    fn move_form() -> String;

    fn explain(error: &BadLink<Self>) -> String {
        match error {
            ReadError::Link(error) => error.words(),
            ReadError::Setup(error) => error.words(),
            ReadError::Unreadable { number, found } => {
                t!(
                    "link-unreadable-move",
                    number = *number,
                    found = *found,
                    form = Self::move_form()
                )
            }
            ReadError::Illegal { number, why } => {
                t!("link-illegal-move", number = *number, why = why.words())
            }
        }
    }
}

impl<R: Worded> Worded for Refusal<R> {
    fn words(&self) -> String {
        match self {
            Self::Rules(why) => why.words(),
            Self::Over => t!("game-over"),
            Self::LookingBack => t!("refused-looking-back"),
            Self::TurnOf(Player::Here) => t!("refused-your-turn"),
            Self::TurnOf(Player::Computer(_)) => t!("refused-computers-turn"),
            Self::TurnOf(Player::Away) => t!("refused-friends-turn"),
            Self::TooLong => t!("refused-too-long", most = MAX_MOVES),
            Self::NotAllowed => t!("refused-not-now"),
        }
    }
}

impl Worded for Fault {
    fn words(&self) -> String {
        match self {
            Self::Damaged => t!("stored-damaged"),
            Self::Newer => t!("stored-newer"),
        }
    }
}

impl Worded for ImportError {
    fn words(&self) -> String {
        match self {
            Self::TooLarge => t!("import-too-large", megabytes = MAX_BYTES / 1_000_000),
            Self::FileUnreadable => t!("import-unreadable"),
            Self::NotText => t!("import-not-text"),
            Self::Newer => t!("import-newer"),
            Self::Broken { how, line, column } => {
                t!("import-broken", how = how.into_str(), line = *line, column = *column)
            }
            Self::Foreign => t!("import-foreign"),
            Self::GameId { number } => {
                t!("import-bad-game", number = *number, why = t!("import-bad-id"))
            }
            Self::GameLink { number, why } => t!("import-bad-game", number = *number, why = why.0),
            Self::Score => t!("import-bad-score"),
            Self::NoteName => t!("import-bad-name"),
            Self::Full => t!("import-full"),
        }
    }
}
