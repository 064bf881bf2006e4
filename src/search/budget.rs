//! How long a search may run.

/// Milliseconds since any fixed moment. wasm has no `Instant`, so the caller brings the clock.
pub type Clock = fn() -> f64;

/// The host's [`Clock`].
#[cfg(not(target_arch = "wasm32"))]
pub fn clock() -> f64 {
    use std::{sync::LazyLock, time::Instant};
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    START.elapsed().as_secs_f64() * 1000.0
}

#[derive(Clone, Copy, Debug)]
pub enum Budget {
    Unlimited,
    /// Until the clock reads this.
    Until(Clock, f64),
    /// This many nodes: the same answer on every machine.
    Nodes(u64),
}

impl Budget {
    pub fn millis(clock: Clock, millis: f64) -> Self {
        Self::Until(clock, clock() + millis)
    }

    /// Whether a search that has visited `nodes` must stop. It may read the clock, so ask rarely.
    pub fn is_spent(&self, nodes: u64) -> bool {
        match *self {
            Self::Unlimited => false,
            Self::Until(clock, deadline) => clock() >= deadline,
            Self::Nodes(most) => nodes >= most,
        }
    }

    /// The same, but a budget of time ends this long from now at the latest.
    pub fn at_most_millis(&self, millis: f64) -> Self {
        match *self {
            Self::Until(clock, deadline) => Self::Until(clock, deadline.min(clock() + millis)),
            other => other,
        }
    }

    /// A fraction of what is left now, for one stage of a search that counts its own nodes.
    pub fn share(&self, fraction: f64) -> Self {
        match *self {
            Self::Unlimited => Self::Unlimited,
            Self::Until(clock, deadline) => Self::millis(clock, (deadline - clock()) * fraction),
            Self::Nodes(most) => Self::Nodes((most as f64 * fraction) as u64),
        }
    }
}
