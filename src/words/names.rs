//! What the players of a game for two are called.

use super::{opponent, t};
use crate::link::{Level, MatchScore, Opponent, Seating};
use crate::rules::Side;
use strum::VariantArray;

/// A name that cannot pull the names and numbers beside it out of order, as one that is written
/// from right to left would.
pub fn isolated(name: &str) -> String {
    let is_right_to_left = |letter| matches!(letter, '\u{590}'..='\u{8ff}' | '\u{200f}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}' | '\u{10800}'..='\u{10fff}' | '\u{1e800}'..='\u{1efff}');
    if name.chars().any(is_right_to_left) {
        format!("\u{2068}{name}\u{2069}")
    } else {
        name.to_owned()
    }
}

/// A player, as a message speaks of them.
#[derive(Clone, Debug, PartialEq)]
pub struct Who {
    pub name: String,
    /// Whether they are the one who reads it.
    pub is_you: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct PlayerNames {
    names: [String; 2],
    reader: Option<Side>,
}

impl PlayerNames {
    pub fn of(seating: &Seating) -> Self {
        let reader = seating.own_side();
        let name = |side: Side| match (seating.name(side), seating.with) {
            _ if reader == Some(side) => t!("you"),
            (_, Opponent::Computer(level)) => t!("level.animal", level = level.into_str()),
            ("", Opponent::Message) => t!("your-friend"),
            ("", _) => t!("side", side = side.into_str()),
            (name, _) => match Level::VARIANTS.iter().find(|level| level.player_name() == name) {
                Some(&level) => opponent(Opponent::Computer(level)),
                None => isolated(name),
            },
        };
        Self { names: Side::BOTH.map(name), reader }
    }

    /// The same names, for messages that only this side reads.
    pub fn read_by(&self, side: Side) -> Self {
        Self { reader: Some(side), ..self.clone() }
    }

    /// The side that messages call "you".
    pub fn reader(&self) -> Option<Side> {
        self.reader
    }

    pub fn name(&self, side: Side) -> String {
        self.names[side as usize].clone()
    }

    pub fn who(&self, side: Side) -> Who {
        Who { name: self.name(side), is_you: self.reader == Some(side) }
    }

    /// "Ann 2, Bo 1", with any draws.
    pub fn match_score(&self, score: MatchScore) -> String {
        let first = self.reader.unwrap_or(Side::South);
        t!(
            "match-score",
            first = self.name(first),
            wins = score.wins[first as usize],
            second = self.name(first.other()),
            losses = score.wins[first.other() as usize],
            draws = score.draws,
        )
    }
}
