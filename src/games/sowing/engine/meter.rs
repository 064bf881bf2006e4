//! Counts the nodes of one call against its budget.

use crate::search::Budget;

/// Enough for a fair estimate, in a millisecond or two.
pub const BRIEF_NODES: u64 = 2000;
/// The most nodes between two looks at the budget.
const STRETCH: u64 = 1024;
const NODES_A_MILLISECOND: f64 = 1500.0;

pub struct Meter {
    budget: Budget,
    pub nodes: u64,
    /// Where the present turn of work ends.
    pause: u64,
    next_check: u64,
    /// Set when the search must unwind. What it returns then means nothing.
    pub stopped: bool,
}

impl Meter {
    pub fn new(budget: Budget) -> Self {
        Self { budget, nodes: 0, pause: u64::MAX, next_check: STRETCH, stopped: false }
    }

    pub fn is_spent(&self) -> bool {
        self.budget.is_spent(self.nodes)
    }

    pub fn is_unlimited(&self) -> bool {
        matches!(self.budget, Budget::Unlimited)
    }

    /// Roughly how many more nodes the budget allows.
    pub fn nodes_left(&self) -> u64 {
        match self.budget {
            Budget::Unlimited => u64::MAX,
            Budget::Until(clock, deadline) => ((deadline - clock()) * NODES_A_MILLISECOND) as u64,
            Budget::Nodes(most) => most.saturating_sub(self.nodes),
        }
    }

    /// Starts a turn of this many nodes.
    pub fn allow(&mut self, nodes: u64) {
        self.pause = self.nodes.saturating_add(nodes);
        self.check();
    }

    pub fn check(&mut self) {
        self.stopped = self.nodes >= self.pause || self.is_spent();
        self.next_check = self.pause.min(self.nodes + STRETCH);
    }

    /// Counts a node. Returns whether it is time to [`check`](Self::check).
    #[inline(always)]
    pub fn tick(&mut self) -> bool {
        self.nodes += 1;
        self.nodes >= self.next_check
    }
}
