//! The results of finished games. Every score, record, match and chart is worked out from these.

use super::store::{Record, root};
use super::{Outline, Scoring, Start};
use crate::link::{FIRST_SERIES, MatchScore, Opponent};
use crate::rules::{Finish, Side};
use serde::{Deserialize, Serialize};
use std::collections::HashSet;

/// One result.
#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    /// The [root] of its game's id, which all the endings of one game share.
    pub family: String,
    pub moment: u64,
    pub credit: Credit,
    pub details: Details,
}

/// The row of the record that a result counts in, and what it adds there.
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
    /// `score` is that of the match with this game counted, as the game's link has it.
    Result {
        rivals: Rivals,
        finish: Finish,
        score: MatchScore,
    },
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
    pub helped: bool,
    #[serde(default)]
    pub start: Start,
}

/// What tells a result from others with the same [`Credit`].
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
pub struct Details {
    /// Stands for the game's start and its moves. It is 0 in the scores that release 0.1 kept.
    pub ending: u32,
    /// Its point on the chart of progress, if it has one.
    pub figure: Option<i8>,
    /// The name of its match. It is empty outside any.
    pub series: String,
    pub best_of: Option<u8>,
}

fn in_any_case(name: &str) -> impl Iterator<Item = char> {
    name.chars().flat_map(char::to_lowercase)
}

/// "ann" is "Ann".
pub fn is_same_name(one: &str, other: &str) -> bool {
    one == other || in_any_case(one).eq(in_any_case(other))
}

impl Rivals {
    /// The row of a game for two, and the side whose results that row counts.
    pub fn of(game: &Outline, helped: bool) -> Option<(Self, Side)> {
        let Scoring::Result { rules, start, .. } = game.scoring.clone() else { return None };
        let seating = &game.seating;
        let first = seating.own_side().unwrap_or(Side::South);
        let names = match seating.with {
            Opponent::Friend => [seating.name(first), seating.name(first.other())],
            Opponent::Message => ["", seating.name(first.other())],
            Opponent::Computer(_) => ["", ""],
        };
        let mut rivals = Self {
            game: game.game.to_owned(),
            rules,
            with: seating.with,
            names: names.map(str::to_owned),
            // Between people, help is something that both have agreed to.
            helped: helped && seating.level().is_some(),
            start,
        };
        let has_swapped = rivals.sort_names();
        Some((rivals, if has_swapped { first.other() } else { first }))
    }

    /// Two people at one device are one pair whichever seats they take, so the first by name leads.
    /// Returns whether that changed their order.
    fn sort_names(&mut self) -> bool {
        let [first, second] = &self.names;
        let is_reversed = self.with == Opponent::Friend
            && !second.is_empty()
            && in_any_case(second).lt(in_any_case(first));
        if is_reversed {
            self.names.reverse();
        }
        is_reversed
    }

    /// Whether these are two people at this device who have both given a name.
    pub fn is_named_pair(&self) -> bool {
        self.with == Opponent::Friend && self.names.iter().all(|name| !name.is_empty())
    }

    pub fn has_same_names(&self, other: &Self) -> bool {
        self.names.iter().zip(&other.names).all(|(one, other)| is_same_name(one, other))
    }

    /// Whether both are about one kind of opponent, under the same rules.
    pub fn has_same_table(&self, other: &Self) -> bool {
        (&self.game, &self.rules, self.with) == (&other.game, &other.rules, other.with)
    }

    pub fn is_same_row(&self, other: &Self) -> bool {
        (self.helped, self.start) == (other.helped, other.start)
            && self.has_same_table(other)
            && self.has_same_names(other)
    }
}

impl Entry {
    /// None for a game that is not over.
    pub fn of(record: &Record, game: &Outline) -> Option<Self> {
        let outcome = game.outcome?;
        let credit = match game.scoring.clone() {
            Scoring::Points { rules, points, top } => {
                let game = game.game.to_owned();
                Credit::Points { game, rules, points, top, helped: record.helped }
            }
            Scoring::Result { .. } => {
                let (rivals, first) = Rivals::of(game, record.helped)?;
                let score = game.seating.score.after(outcome).seen_by(first);
                Credit::Result { rivals, finish: outcome.for_seat(first.seat()), score }
            }
        };
        let details = Details {
            ending: game.ending(),
            figure: game.figure,
            series: game.series().unwrap_or_default().to_owned(),
            best_of: game.seating.best_of,
        };
        Some(Self { family: root(&record.id).to_owned(), moment: record.moment(), credit, details })
    }

    /// A score that release 0.1 kept, without details and with names in any order.
    pub(super) fn without_details(family: String, moment: u64, mut credit: Credit) -> Self {
        let mut details = Details::default();
        if let Credit::Result { rivals, finish, score } = &mut credit {
            if rivals.sort_names() {
                *finish = finish.for_opponent();
                *score = score.seen_by(Side::North);
            }
            if rivals.is_named_pair() {
                FIRST_SERIES.clone_into(&mut details.series);
            }
        }
        Self { family, moment, credit, details }
    }

    /// The name of its game in links.
    pub fn game(&self) -> &str {
        match &self.credit {
            Credit::Points { game, .. } => game,
            Credit::Result { rivals, .. } => &rivals.game,
        }
    }

    /// An ending after a game's first is a new game with help, in no match and on no chart.
    fn mark_played_on(&mut self) {
        match &mut self.credit {
            Credit::Points { helped, .. } => *helped = true,
            Credit::Result { rivals, .. } => rivals.helped = true,
        }
        self.details = Details { ending: self.details.ending, ..Details::default() };
    }
}

/// Each ending of each game once, the earliest first.
pub fn once_each(mut entries: Vec<Entry>) -> Vec<Entry> {
    let order = |entry: &Entry| (entry.moment, entry.details.ending == 0, entry.details.ending);
    entries.sort_by(|a, b| (order(a), &a.family).cmp(&(order(b), &b.family)));
    let (mut families, mut endings) = (HashSet::new(), HashSet::new());
    entries.retain(|Entry { family, details, .. }| {
        let is_first = families.insert(family.clone());
        // A score without details was its game's first ending, whichever that was.
        is_first && details.ending == 0
            || details.ending != 0 && endings.insert((family.clone(), details.ending))
    });
    entries
}

/// The results as they count, the earliest first, whatever order they come in.
pub fn settle(entries: Vec<Entry>) -> Vec<Entry> {
    let (mut entries, mut families) = (once_each(entries), HashSet::new());
    for entry in &mut entries {
        if !families.insert(entry.family.clone()) {
            entry.mark_played_on();
        }
    }
    entries
}
