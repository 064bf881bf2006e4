//! The stored form of results whose games have been removed.

use super::ledger::{Credit, Details, Entry};
use super::store::encode;
use serde::{Deserialize, Serialize, Serializer};
use std::collections::HashMap;

/// The results that have one credit.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Group {
    pub credit: Credit,
    /// The family and the moment of each.
    pub games: Vec<(String, u64)>,
    /// In the same order. Release 0.1 neither wrote nor reads these.
    #[serde(default)]
    pub details: Vec<Details>,
}

/// As an array of its fields, from which serde reads it too.
impl Serialize for Details {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (self.ending, self.figure, &self.series, self.best_of).serialize(serializer)
    }
}

pub fn group(entries: &[Entry]) -> Vec<Group> {
    let (mut groups, mut places) = (Vec::new(), HashMap::new());
    for Entry { family, moment, credit, details } in entries {
        let place = *places.entry(credit).or_insert_with(|| {
            groups.push(Group { credit: credit.clone(), games: Vec::new(), details: Vec::new() });
            groups.len() - 1
        });
        groups[place].games.push((family.clone(), *moment));
        groups[place].details.push(details.clone());
    }
    groups
}

/// The earliest first.
pub fn ungroup(groups: Vec<Group>) -> Vec<Entry> {
    let mut entries = Vec::new();
    for Group { credit, games, details } in groups {
        let mut all_details = details.into_iter();
        for (family, moment) in games {
            entries.push(match all_details.next() {
                Some(details) => Entry { family, moment, credit: credit.clone(), details },
                None => Entry::without_details(family, moment, credit.clone()),
            });
        }
    }
    entries.sort_by(|a, b| (a.moment, &a.family).cmp(&(b.moment, &b.family)));
    entries
}

/// What to store for these results, if anything.
pub fn text(entries: &[Entry]) -> Option<String> {
    (!entries.is_empty()).then(|| encode(&group(entries)))
}
