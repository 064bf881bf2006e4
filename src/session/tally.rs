//! High scores and records, counted from the finished games.

use super::store::Record;
use super::{Outline, Scoring};
use crate::link::{MatchScore, Opponent};
use crate::rules::{Finish, Side};
use serde::{Deserialize, Serialize};

const RECENT: usize = 4;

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

/// Who a row of the record is about.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Rivals {
    pub game: String,
    /// The link that starts a game under their rules. It is empty for the game's usual ones.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub rules: String,
    pub with: Opponent,
    /// Whose results are counted, then their opponent. Empty where no name was given.
    pub names: [String; 2],
    /// Only results against the computer are ranked apart for help.
    pub helped: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Standing {
    pub rivals: Rivals,
    /// Won, drawn and lost.
    pub results: [u32; 3],
    /// The score of their latest match, with the first of them as South.
    pub latest_match: MatchScore,
}

/// What one finished game adds to the record.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Credit {
    Points {
        game: String,
        rules: String,
        points: u8,
        top: u8,
        helped: bool,
    },
    /// `score` is that of the match once this game is counted.
    Result {
        rivals: Rivals,
        finish: Finish,
        score: MatchScore,
    },
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Tally {
    /// Every finished game, with second tries and those of which only the score is kept.
    pub games: usize,
    /// How many keys of finished games the store had when it was counted.
    pub keys_counted: usize,
    /// The last few games to finish, the latest first.
    pub recent: Vec<Record>,
    pub scores: Vec<Scores>,
    pub standings: Vec<Standing>,
}

fn find_or_add<T>(items: &mut Vec<T>, blank: T, same: impl Fn(&T, &T) -> bool) -> &mut T {
    let index = items.iter().position(|item| same(item, &blank)).unwrap_or_else(|| {
        items.push(blank);
        items.len() - 1
    });
    &mut items[index]
}

/// Two people on one device are one pair whichever seats they take: the first by name leads.
fn first_by_name(names: &[String; 2]) -> Side {
    if names[1] < names[0] && !names[1].is_empty() { Side::North } else { Side::South }
}

fn as_south(score: MatchScore, side: Side) -> MatchScore {
    if side == Side::South { score } else { score.turned_round() }
}

impl Credit {
    /// None for a game that is not over, or that counts for nothing.
    pub fn of(game: &Outline, helped: bool) -> Option<Self> {
        let (outcome, name, seating) = (game.outcome?, game.game.to_owned(), &game.seating);
        match game.scoring.clone() {
            Scoring::Points { rules, points, top } => {
                Some(Self::Points { game: name, rules, points, top, helped })
            }
            Scoring::Result { rules } => {
                let first = seating.own_side().unwrap_or_else(|| first_by_name(&seating.names));
                let names = match seating.with {
                    Opponent::Friend => [seating.name(first), seating.name(first.other())],
                    Opponent::Message => ["", seating.name(first.other())],
                    Opponent::Computer(_) => ["", ""],
                };
                let (names, helped) =
                    (names.map(str::to_owned), helped && seating.level().is_some());
                Some(Self::Result {
                    rivals: Rivals { game: name, rules, with: seating.with, names, helped },
                    finish: outcome.for_seat(first.seat()),
                    score: as_south(seating.score.after(outcome), first),
                })
            }
            Scoring::Unranked => None,
        }
    }
}

impl Tally {
    /// Lists a finished game. A game has one result, its first, so a second try has no `credit`.
    pub fn add(&mut self, record: &Record, credit: Option<&Credit>) {
        let later = self.recent.iter().take_while(|other| other.moment() > record.moment()).count();
        self.recent.insert(later, record.clone());
        self.recent.truncate(RECENT);
        match credit {
            Some(credit) => self.add_kept(credit),
            None => self.games += 1,
        }
    }

    /// Counts a result without listing its game.
    pub fn add_kept(&mut self, credit: &Credit) {
        self.games += 1;
        match credit.clone() {
            Credit::Points { game, rules, points, top, helped } => {
                let blank = Scores { game, rules, ..Scores::default() };
                let scores = find_or_add(&mut self.scores, blank, |a, b| a.rules == b.rules);
                let length = scores.clean.len().max(usize::from(top.max(points)) + 1);
                scores.clean.resize(length, 0);
                scores.helped.resize(length, 0);
                let counts = if helped { &mut scores.helped } else { &mut scores.clean };
                counts[usize::from(points)] += 1;
            }
            Credit::Result { rivals, finish, score } => {
                let blank = Standing { rivals, ..Standing::default() };
                let standing = find_or_add(&mut self.standings, blank, |a, b| a.rivals == b.rivals);
                standing.results[finish as usize] += 1;
                standing.latest_match = score;
            }
        }
    }

    pub fn scores(&self, rules: &str) -> Scores {
        self.scores.iter().find(|scores| scores.rules == rules).cloned().unwrap_or_default()
    }

    /// Where the latest match of two named people on this device stands, in these seats.
    pub fn match_between(
        &self,
        game: &str,
        rules: String,
        names: &[String; 2],
    ) -> Option<MatchScore> {
        let first = first_by_name(names);
        let sorted = [first, first.other()].map(|side| names[side as usize].clone());
        let rivals = Rivals { game: game.to_owned(), rules, names: sorted, ..Rivals::default() };
        let standing = self.standings.iter().find(|standing| standing.rivals == rivals)?;
        names.iter().all(|name| !name.is_empty()).then(|| as_south(standing.latest_match, first))
    }
}
