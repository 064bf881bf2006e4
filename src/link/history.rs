//! The one comparison of two games.

use super::{Link, Linked, spell};
use crate::rules::Side;

/// How a game stands to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Relation {
    Same,
    /// It is the other, played on.
    Ahead,
    Behind,
    /// In one of them a player gave up, while in the other the game went on from there. The
    /// earlier resignation prevails, and South's of two at the same move.
    Crossed {
        prevails: bool,
    },
    /// From one start, they have different moves.
    Diverged,
    /// It has another start.
    AnotherGame,
}

impl Relation {
    /// Whether it is the other game as that stands, or played on.
    pub fn continues(self) -> bool {
        matches!(self, Self::Same | Self::Ahead)
    }

    /// Whether whoever has the other game should take this one in its place.
    pub fn is_news(self) -> bool {
        matches!(self, Self::Ahead | Self::Crossed { prevails: true })
    }

    /// Whether whoever has this game should take the other in its place.
    pub fn is_outdated(self) -> bool {
        matches!(self, Self::Behind | Self::Crossed { prevails: false })
    }
}

/// All that happened in a game, whichever game it is and whoever played it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct History {
    /// The canonical link of the starting position.
    pub start: String,
    pub moves: String,
    pub resigned: Option<Side>,
}

impl History {
    pub fn relation(&self, other: &Self) -> Relation {
        if self.start != other.start {
            return Relation::AnotherGame;
        }
        if self.moves == other.moves {
            return match (self.resigned, other.resigned) {
                (own, others) if own == others => Relation::Same,
                (_, None) => Relation::Ahead,
                (None, _) => Relation::Behind,
                (Some(own), _) => Relation::Crossed { prevails: own == Side::South },
            };
        }
        let is_longer = self.moves.starts_with(&other.moves);
        let is_shorter = other.moves.starts_with(&self.moves);
        match (self.resigned, other.resigned) {
            (_, None) if is_longer => Relation::Ahead,
            (_, Some(_)) if is_longer => Relation::Crossed { prevails: false },
            (None, _) if is_shorter => Relation::Behind,
            (Some(_), _) if is_shorter => Relation::Crossed { prevails: true },
            _ => Relation::Diverged,
        }
    }
}

impl<G: Linked> Link<G> {
    pub fn history(&self) -> History {
        History {
            start: Link::plain(self.line.up_to(0)).to_string(),
            moves: spell(self.line.moves()),
            resigned: self.resigned,
        }
    }

    pub fn relation(&self, other: &Self) -> Relation {
        self.history().relation(&other.history())
    }

    /// Whether this side has moved or resigned here, beyond what it had done in `earlier`.
    pub fn has_acts_of(&self, side: Side, earlier: &Self) -> bool {
        let mut later = self.line.steps().iter().skip(earlier.line.length());
        let has_resigned = self.resigned == Some(side) && earlier.resigned != Some(side);
        has_resigned || later.any(|step| step.mover.side() == side)
    }
}

#[cfg(test)]
mod tests {
    use super::Relation::*;
    use super::*;

    /// Moves, and then `s` or `n` for the side that gave up.
    fn history(text: &str) -> History {
        let resigned = Side::BOTH.into_iter().find(|side| text.ends_with(&side.into_str()[..1]));
        History { start: String::new(), moves: text.replace(['s', 'n'], ""), resigned }
    }

    #[test]
    fn each_relation_has_its_converse() {
        let (wins, yields) = (Crossed { prevails: true }, Crossed { prevails: false });
        for (one, other, relation, converse) in [
            ("36", "36", Same, Same),
            ("36n", "36n", Same, Same),
            ("364", "36", Ahead, Behind),
            ("36n", "36", Ahead, Behind),
            ("364n", "36", Ahead, Behind),
            ("36s", "364", wins, yields),
            ("36n", "364s", wins, yields),
            ("36s", "36n", wins, yields),
            ("35", "364", Diverged, Diverged),
            ("35s", "36", Diverged, Diverged),
        ] {
            assert_eq!(history(one).relation(&history(other)), relation, "{one} to {other}");
            assert_eq!(history(other).relation(&history(one)), converse, "{other} to {one}");
        }
        let elsewhere = History { start: "#/oware".to_owned(), ..history("36") };
        assert_eq!(elsewhere.relation(&history("36")), AnotherGame);
    }
}
