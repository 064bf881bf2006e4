//! The games as pure values: no I/O, no clock and no source of randomness.

pub mod cuant;
mod line;
pub mod mancala;

pub use line::Line;
use std::fmt::{Debug, Display};

/// A position of a game. Only valid ones can be built.
pub trait Game: Copy + Eq + Debug + Send + Sync + 'static {
    /// Displays as it is written in a link.
    type Move: Copy + Eq + Debug + Display + Send + Sync;
    /// What happened in a move.
    type Report;
    /// Why a move is not allowed. Displays as a sentence for the player.
    type Refusal: Debug + Display;

    /// The legal moves, in link order. There are none once the game is over.
    fn legal(&self) -> Vec<Self::Move>;

    fn play(&self, choice: Self::Move) -> Result<(Self, Self::Report), Self::Refusal>;

    fn is_over(&self) -> bool {
        self.legal().is_empty()
    }

    /// The position after a move, if the move is legal.
    fn after(&self, choice: Self::Move) -> Option<Self> {
        self.play(choice).ok().map(|(next, _)| next)
    }
}

/// A small set of values, each with the name that links and the command line use.
pub trait Named: Copy + Eq + Send + Sync + 'static {
    const ALL: &'static [Self];

    fn name(self) -> &'static str;

    fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|value| value.name().eq_ignore_ascii_case(name))
    }

    /// Every name, for a message that lists the choices.
    fn names() -> String {
        Self::ALL.iter().map(|value| value.name()).collect::<Vec<_>>().join(", ")
    }
}

/// Declares an enum whose values are [`Named`].
macro_rules! named_enum {
    ($(#[$meta:meta])* pub enum $type:ident { $($(#[$doc:meta])* $value:ident = $name:literal,)+ }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum $type { $($(#[$doc])* $value,)+ }

        impl $crate::rules::Named for $type {
            const ALL: &'static [Self] = &[$(Self::$value,)+];

            fn name(self) -> &'static str {
                match self { $(Self::$value => $name,)+ }
            }
        }
    };
}
pub(crate) use named_enum;
