//! Mancala's puzzles: positions under the printed rules in which South has one way to win.

#[cfg(feature = "tools")]
pub mod make;
#[cfg(test)]
mod tests;

#[cfg(any(test, feature = "tools"))]
use crate::games::sowing::coach::tips::Reason;
use crate::games::sowing::read_board;
use crate::link::{Link, Seating, View};
use crate::random::Random;
use crate::rules::Side;
use crate::rules::sowing::{Move, Preset, Size, SowingGame};
use strum::{EnumString, IntoStaticStr, VariantArray};

/// A line a puzzle, by rating: that, its theme, its board, its answer and the margin of the win.
/// The `mancala-puzzles` tool writes it.
const PUZZLES: &str = include_str!("puzzles.txt");
/// The next puzzle is one of this many, the nearest to the player's rating.
const NEAREST: usize = 8;

/// The printed tips.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase", const_into_str)]
pub enum Theme {
    Watch,
    Prepare,
    Threaten,
    Last,
}

impl Theme {
    #[cfg(any(test, feature = "tools"))]
    pub fn of(reason: Reason) -> Option<Self> {
        match reason {
            Reason::ExtraTurn
            | Reason::Captures(_)
            | Reason::BlocksCapture(_)
            | Reason::BlocksExtraTurn => Some(Self::Watch),
            Reason::SetsUpExtraTurn => Some(Self::Prepare),
            Reason::Threatens(_) => Some(Self::Threaten),
            Reason::KeepsRow => Some(Self::Last),
            Reason::OnlyMove | Reason::Wins | Reason::LooksAhead => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Puzzle {
    pub rating: i32,
    pub theme: Theme,
    pub start: SowingGame,
    /// Each of South's moves is the only one that wins, and North's are a best defence.
    pub answer: Vec<Move>,
    pub margin: i32,
}

impl Puzzle {
    fn read(line: &str) -> Option<Self> {
        let mut words = line.split(' ');
        let pit = |digit: u8| Size::USUAL.pit(digit.checked_sub(b'1')?.into()).map(Move::Sow);
        Some(Self {
            rating: words.next()?.parse().ok()?,
            theme: words.next()?.parse().ok()?,
            start: SowingGame::new(
                Preset::Printed.ruleset(),
                read_board(words.next()?, Size::USUAL, Side::South).ok()?,
            ),
            answer: words.next()?.bytes().map(pit).collect::<Option<_>>()?,
            margin: words.next()?.parse().ok()?,
        })
    }
}

pub fn puzzles() -> impl Iterator<Item = Puzzle> {
    PUZZLES.lines().filter_map(Puzzle::read)
}

pub fn address_of(start: SowingGame) -> String {
    View::Puzzle.of(&Link::new(start, Seating::default()))
}

/// One of the puzzles that are nearest to a rating.
pub fn near(rating: i32, mut puzzles: Vec<Puzzle>, random: &mut impl Random) -> Option<Puzzle> {
    let above = puzzles.partition_point(|puzzle| puzzle.rating < rating);
    let first = above.saturating_sub(NEAREST / 2).min(puzzles.len().saturating_sub(NEAREST));
    let count = NEAREST.min(puzzles.len());
    (count > 0).then(|| puzzles.swap_remove(first + random.below(count)))
}
