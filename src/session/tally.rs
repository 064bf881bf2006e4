//! The high scores, the record and the matches, counted from the [ledger](super::ledger).

use super::ledger::{Credit, Entry, Rivals};
use super::matches::Matches;
use serde::{Deserialize, Serialize};

/// How often each score was reached under one set of a game's rules.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Scores {
    pub game: String,
    /// The link that starts a game under these rules.
    pub rules: String,
    pub clean: Vec<u32>,
    pub helped: Vec<u32>,
}

impl Scores {
    pub fn best(&self, helped: bool) -> Option<usize> {
        let counts = if helped { &self.helped } else { &self.clean };
        counts.iter().rposition(|&count| count > 0)
    }

    pub fn games(&self) -> u32 {
        self.clean.iter().chain(&self.helped).sum()
    }
}

/// A row of the record.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Standing {
    pub rivals: Rivals,
    /// Won, drawn and lost.
    pub results: [u32; 3],
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Tally {
    pub games: usize,
    pub scores: Vec<Scores>,
    pub standings: Vec<Standing>,
    pub matches: Matches,
}

fn find_or_add<T>(items: &mut Vec<T>, is_it: impl Fn(&T) -> bool, new: impl Fn() -> T) -> &mut T {
    let index = items.iter().position(is_it).unwrap_or_else(|| {
        items.push(new());
        items.len() - 1
    });
    &mut items[index]
}

impl Tally {
    pub fn of(ledger: &[Entry]) -> Self {
        let mut tally = Self::default();
        ledger.iter().for_each(|entry| tally.add(entry));
        tally
    }

    pub(super) fn add(&mut self, entry: &Entry) {
        self.games += 1;
        self.matches.add(entry);
        match &entry.credit {
            Credit::Points { game, rules, points, top, helped } => {
                let new =
                    || Scores { game: game.clone(), rules: rules.clone(), ..Scores::default() };
                let scores = find_or_add(&mut self.scores, |it| it.rules == *rules, new);
                let length = scores.clean.len().max(usize::from(*top.max(points)) + 1);
                scores.clean.resize(length, 0);
                scores.helped.resize(length, 0);
                let counts = if *helped { &mut scores.helped } else { &mut scores.clean };
                counts[usize::from(*points)] += 1;
            }
            Credit::Result { rivals, finish, .. } => {
                let new = || Standing { rivals: rivals.clone(), results: [0; 3] };
                let row = find_or_add(&mut self.standings, |it| it.rivals.is_same_row(rivals), new);
                row.results[*finish as usize] += 1;
            }
        }
    }

    pub fn scores(&self, rules: &str) -> Scores {
        self.scores.iter().find(|scores| scores.rules == rules).cloned().unwrap_or_default()
    }

    /// Won, drawn and lost.
    pub fn results(&self, rivals: &Rivals) -> [u32; 3] {
        let row = self.standings.iter().find(|row| row.rivals.is_same_row(rivals));
        row.map(|row| row.results).unwrap_or_default()
    }
}
