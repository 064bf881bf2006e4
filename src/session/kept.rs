//! Scores whose games have been removed.

use super::Outline;
use super::store::{Record, encode, root};
use super::tally::Credit;
use serde::{Deserialize, Serialize};
use std::collections::HashMap;

#[derive(Clone, Debug, PartialEq)]
pub struct KeptScore {
    /// The [root] of its game's id, so that an import never counts the game twice.
    pub id: String,
    pub moment: u64,
    pub credit: Credit,
}

impl KeptScore {
    pub fn of(record: &Record, game: &Outline) -> Option<Self> {
        let (id, credit) = (root(&record.id).to_owned(), Credit::of(game, record.helped)?);
        Some(Self { id, moment: record.moment(), credit })
    }
}

/// The stored form: a result, and the id and the moment of each game that had it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Group {
    pub credit: Credit,
    pub games: Vec<(String, u64)>,
}

pub fn group(scores: &[KeptScore]) -> Vec<Group> {
    let (mut groups, mut places) = (Vec::new(), HashMap::new());
    for KeptScore { id, moment, credit } in scores {
        let place = *places.entry(credit).or_insert_with(|| {
            groups.push(Group { credit: credit.clone(), games: Vec::new() });
            groups.len() - 1
        });
        groups[place].games.push((id.clone(), *moment));
    }
    groups
}

/// The earliest first.
pub fn ungroup(groups: Vec<Group>) -> Vec<KeptScore> {
    let mut scores = Vec::new();
    for Group { credit, games } in groups {
        let score = |(id, moment)| KeptScore { id, moment, credit: credit.clone() };
        scores.extend(games.into_iter().map(score));
    }
    scores.sort_unstable_by(|a, b| (a.moment, &a.id).cmp(&(b.moment, &b.id)));
    scores
}

/// What to store for these scores, if anything.
pub fn text(scores: &[KeptScore]) -> Option<String> {
    (!scores.is_empty()).then(|| encode(&group(scores)))
}
