//! What counts as help, and when it may be had. A score reached with any of it is ranked apart.

use super::{Change, Player, Scored, Session};
use crate::link::Opponent;
use strum::IntoStaticStr;

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case", const_into_str)]
pub enum Help {
    /// A hint that has arrived. One that was only asked for is no help.
    Hint,
    /// The coach has marked the board, or warned of a move.
    Coach,
    Undo,
    /// Play goes on from an earlier move.
    Rewind,
    Review,
    Analysis,
    /// The position is copied into another game, where it can be tried out.
    PlayOn,
    /// The bag or the puzzle was seen in an earlier game.
    SeenBefore,
}

impl<G: Scored> Session<G> {
    pub fn is_helped(&self) -> bool {
        self.helped
    }

    /// Whether the players have hints at all. Two people have none unless they choose them.
    pub fn has_hints(&self) -> bool {
        let seating = self.seating();
        !self.is_strict() && (!G::HAS_OPPONENT || seating.level().is_some() || seating.hints)
    }

    pub fn allows(&self, help: Help) -> bool {
        let seating = self.seating();
        let is_fair = !self.is_unaided() || self.whole().is_over();
        match help {
            Help::Hint => self.has_hints() && self.mover() == Some(Player::Here),
            Help::Coach => !self.is_unaided() && self.mover() == Some(Player::Here),
            Help::Undo => self.undo_target().is_some(),
            Help::Rewind => !self.is_strict() && seating.with != Opponent::Message,
            Help::Review => is_fair && self.length() > 0,
            Help::Analysis | Help::PlayOn => is_fair,
            Help::SeenBefore => true,
        }
    }

    /// Whether help has set the result apart. Between people it does not.
    pub fn is_ranked_apart(&self) -> bool {
        self.helped && (!G::HAS_OPPONENT || self.seating().level().is_some())
    }

    /// Whether any help now would cost something beyond this game: a clean solve of a daily
    /// puzzle, or a clean answer to a challenge.
    pub fn has_something_at_stake(&self) -> bool {
        !self.helped && G::is_one_attempt(&self.opening) && !self.whole().is_over()
    }

    /// Help after the end changes nothing: the result stands as it was reached.
    pub(super) fn note_help(&mut self) -> Vec<Change<G>> {
        if self.whole().is_over() { Vec::new() } else { self.mark_helped().into_iter().collect() }
    }

    pub(super) fn mark_helped(&mut self) -> Option<Change<G>> {
        (!std::mem::replace(&mut self.helped, true)).then_some(Change::Helped)
    }
}
