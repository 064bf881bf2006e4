//! Finished games that share one key, where they take two thirds of the room. Only an import
//! that would not fit otherwise puts games there.

use super::{PACKED, Record, Store, decode, encode};
use crate::session::Outline;

/// Each game as an array of its fields, from which serde reads a [`Record`] too.
pub fn pack(records: &[Record]) -> Option<String> {
    let rows: Vec<_> = records
        .iter()
        .map(|Record { id, link, at, time, helped, sent, apart, order, .. }| {
            (id, link, at, time, helped, sent, apart, order)
        })
        .collect();
    (!rows.is_empty()).then(|| encode(&rows))
}

impl Store {
    pub(in crate::session) fn packed(&self) -> Vec<Record> {
        self.read(PACKED, decode).unwrap_or_default()
    }

    pub(super) fn packed_game(&self, id: &str) -> Option<(Record, Outline)> {
        self.queue.get(PACKED).filter(|text| text.contains(id))?;
        self.with_outline(self.packed().into_iter().find(|record| record.id == id)?)
    }

    pub(super) fn with_outline(&self, record: Record) -> Option<(Record, Outline)> {
        let game = (self.outline)(&record.link).ok()?;
        Some((record, game))
    }
}
