//! High scores and records, counted from the finished games.

use super::store::Record;
use crate::link::{AnyLink, Link, Opponent, rules_text};
use crate::rules::Named;
use crate::rules::cuant::{CuAnt, Rules};
use crate::rules::mancala::{Mancala, Side};
use serde::{Deserialize, Serialize};

const RECENT: usize = 4;

/// How often each score was reached under one set of CuAnt rules.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Scores {
    /// The link that starts a game under these rules.
    pub rules: String,
    pub clean: Vec<u32>,
    /// With undo, hints or a bag seen before.
    pub helped: Vec<u32>,
}

impl Scores {
    pub fn best(&self, helped: bool) -> Option<usize> {
        let counts = if helped { &self.helped } else { &self.clean };
        counts.iter().rposition(|&count| count > 0)
    }
}

/// Mancala results against one opponent; on a shared device, South's against North.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Standing {
    /// The link's `with`.
    pub with: String,
    /// The friend's name, in games by message.
    pub name: String,
    /// With undo, hints or a start from moves already made.
    pub helped: bool,
    /// Won, drawn and lost.
    pub results: [u32; 3],
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Tally {
    pub games: usize,
    /// The last few games to finish, the latest first.
    pub recent: Vec<Record>,
    pub cuant: Vec<Scores>,
    pub mancala: Vec<Standing>,
}

fn find_or_add<T>(items: &mut Vec<T>, blank: T, same: impl Fn(&T, &T) -> bool) -> &mut T {
    let index = items.iter().position(|item| same(item, &blank)).unwrap_or_else(|| {
        items.push(blank);
        items.len() - 1
    });
    &mut items[index]
}

impl Tally {
    pub fn add(&mut self, record: &Record, game: &AnyLink) {
        self.games += 1;
        let later = self.recent.iter().take_while(|other| other.time > record.time).count();
        self.recent.insert(later, record.clone());
        self.recent.truncate(RECENT);
        match game {
            AnyLink::CuAnt(link) if link.options.players == 1 => self.score(link, record.helped),
            // A game from a board that someone set up says nothing about who is stronger.
            AnyLink::Mancala(link) if link.line.start().opening_stones().is_some() => {
                self.rank(link, record.helped);
            }
            _ => {}
        }
    }

    fn score(&mut self, link: &Link<CuAnt>, helped: bool) {
        let sight = link.line.end().sight();
        let blank = Scores { rules: rules_text(&sight.rules), ..Scores::default() };
        let scores = find_or_add(&mut self.cuant, blank, |a, b| a.rules == b.rules);
        scores.clean.resize(usize::from(sight.rules.total()) + 1, 0);
        scores.helped.resize(scores.clean.len(), 0);
        let counts = if helped { &mut scores.helped } else { &mut scores.clean };
        counts[usize::from(sight.score)] += 1;
    }

    fn rank(&mut self, link: &Link<Mancala>, helped: bool) {
        let options = &link.options;
        let own = options.own_side().unwrap_or(Side::South);
        let name = match options.with {
            Opponent::Message => options.names[own.other() as usize].clone(),
            _ => String::new(),
        };
        let blank =
            Standing { with: options.with.name().to_owned(), name, helped, results: [0; 3] };
        let same = |a: &Standing, b: &Standing| {
            (&a.with, &a.name, a.helped) == (&b.with, &b.name, b.helped)
        };
        let place = 1 - link.line.end().margin(own).signum();
        find_or_add(&mut self.mancala, blank, same).results[place as usize] += 1;
    }

    pub fn scores(&self, rules: &Rules) -> Scores {
        let rules = rules_text(rules);
        self.cuant.iter().find(|scores| scores.rules == rules).cloned().unwrap_or_default()
    }
}
