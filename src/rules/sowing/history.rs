//! A list of boards that shares its tail, so that a long game costs one board a move.
//!
//! A link can hold thousands of moves without a capture, so nothing here recurses.

use super::Board;
use std::fmt;
use std::sync::Arc;

#[derive(Clone, Default)]
pub struct History(Option<Arc<(Board, History)>>);

impl History {
    pub fn and(&self, latest: Board) -> Self {
        Self(Some(Arc::new((latest, self.clone()))))
    }

    /// The latest first.
    pub fn boards(&self) -> impl Iterator<Item = &Board> {
        let entries = std::iter::successors(self.0.as_deref(), |(_, before)| before.0.as_deref());
        entries.map(|(board, _)| board)
    }
}

impl PartialEq for History {
    fn eq(&self, other: &Self) -> bool {
        self.boards().eq(other.boards())
    }
}

impl Eq for History {}

impl fmt::Debug for History {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_list().entries(self.boards()).finish()
    }
}

impl Drop for History {
    fn drop(&mut self) {
        while let Some((_, mut before)) = self.0.take().and_then(Arc::into_inner) {
            self.0 = before.0.take();
        }
    }
}
