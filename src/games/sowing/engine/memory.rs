//! How much room an engine's tables may take.

use crate::search::memory::{available, limit};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Memory {
    /// A browser's worker, which stays under 128 MB in all.
    Page,
    /// Under 1 GB, unless the process has been given another limit.
    #[cfg(not(target_arch = "wasm32"))]
    Host,
    /// The megabytes of the main table, and the stones of any endgame table.
    #[cfg(any(test, feature = "tools"))]
    Custom { megabytes: usize, endgame: i32 },
}

impl Memory {
    /// The bytes for a search that has one table, as far as there is memory for it.
    pub(super) fn for_one_table(self) -> usize {
        let usual = match self {
            Self::Page => 32 << 20,
            #[cfg(not(target_arch = "wasm32"))]
            Self::Host => 256 << 20,
            #[cfg(any(test, feature = "tools"))]
            Self::Custom { megabytes, .. } => megabytes << 20,
        };
        available(limit().unwrap_or(usual))
    }
}
