//! What a player can make sure of, in two bytes.

/// The most stones whose margins fit.
pub const MOST_STONES: i32 = 30;
const WAITS: i32 = 1024;

/// A margin in the stones that are still in the pits, and the most moves before the capture or the
/// ending that leads to it. Of two claims to one margin, the one with the shorter wait is stronger.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Claim(i16);

impl Claim {
    #[inline(always)]
    pub fn at_once(margin: i32) -> Self {
        Self((margin * WAITS) as i16)
    }

    #[inline(always)]
    pub fn margin(self) -> i32 {
        (i32::from(self.0) + WAITS - 1) >> WAITS.ilog2()
    }

    #[inline(always)]
    pub fn wait(self) -> i32 {
        -i32::from(self.0) & (WAITS - 1)
    }

    /// The same margin from one move further back, unless that is too long a wait to hold.
    #[inline(always)]
    pub fn a_move_earlier(self) -> Option<Self> {
        (self.wait() < WAITS - 1).then_some(Self(self.0 - 1))
    }
}

/// Both players' claims on one board.
#[derive(Clone, Copy)]
pub struct Claims {
    pub mover: Claim,
    pub waiter: Claim,
}
