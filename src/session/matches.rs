//! Matches: each is the results that carry its name.

use super::Outline;
use super::ledger::{Credit, Entry, Rivals};
use super::store::root;
use crate::link::{MatchScore, Opponent, Seating};
use crate::rules::Side;
use serde::{Deserialize, Serialize};

/// How many matches are remembered, besides those of named pairs. For one before them, a game's
/// own link has the score.
const REMEMBERED: usize = 100;

/// Its scores have the first of its rivals as South.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Match {
    rivals: Rivals,
    series: String,
    best_of: Option<u8>,
    /// The games before any that this device has a result of.
    earlier: MatchScore,
    counted: MatchScore,
}

impl Match {
    /// By message, a friend's name may change in the middle of a match.
    fn is_between(&self, rivals: &Rivals) -> bool {
        self.rivals.has_same_table(rivals)
            && (rivals.with != Opponent::Friend || self.rivals.has_same_names(rivals))
    }

    fn is(&self, rivals: &Rivals, series: &str, best_of: Option<u8>) -> bool {
        self.series == series && self.best_of == best_of && self.is_between(rivals)
    }

    fn score(&self) -> MatchScore {
        self.earlier.combined(self.counted, u8::saturating_add)
    }
}

/// In the order of their first results.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Matches(Vec<Match>);

impl Matches {
    pub(super) fn add(&mut self, Entry { credit, details, .. }: &Entry) {
        let Credit::Result { rivals, finish, score } = credit else { return };
        if details.series.is_empty() {
            return;
        }
        let counted = MatchScore::of_one_game(*finish);
        let earlier = score.combined(counted, u8::saturating_sub);
        match self.0.iter_mut().rfind(|it| it.is(rivals, &details.series, details.best_of)) {
            Some(known) => {
                known.earlier = known.earlier.combined(earlier, u8::min);
                known.counted = known.counted.combined(counted, u8::saturating_add);
            }
            None => {
                let (rivals, series) = (rivals.clone(), details.series.clone());
                self.0.push(Match { rivals, series, best_of: details.best_of, earlier, counted });
                self.forget_oldest();
            }
        }
    }

    fn forget_oldest(&mut self) {
        let others = (0..self.0.len()).filter(|&place| !self.0[place].rivals.is_named_pair());
        if let Some(place) = others.rev().nth(REMEMBERED) {
            self.0.remove(place);
        }
    }

    /// Where a game's match stands, in its seats. The link counts too, since the match may have
    /// gone on at another device. `adds_result` is false for a game that was played on after its end.
    pub fn score(&self, game: &Outline, adds_result: bool) -> MatchScore {
        let before = game.seating.score;
        let told = game.outcome.filter(|_| adds_result).map_or(before, |end| before.after(end));
        let counted = || {
            let ((rivals, first), series) = (Rivals::of(game, false)?, game.series()?);
            let found = self.0.iter().find(|it| it.is(&rivals, series, game.seating.best_of))?;
            Some(found.score().seen_by(first))
        };
        told.combined(counted().unwrap_or_default(), u8::max)
    }

    /// The seating of the game after this one: the next of its match, or if that is won the first of
    /// another. A match that has no name yet takes `id`, the game's own.
    pub fn after(&self, game: &Outline, id: &str, adds_result: bool) -> Seating {
        let score = self.score(game, adds_result);
        if score.winner(game.seating.best_of).is_some() {
            return self.begun_afresh(game);
        }
        let series = game.series().unwrap_or(root(id)).to_owned();
        Seating { series: Some(series), score, ..game.seating.clone() }
    }

    /// The matches of the named pair who sit at a game, and the side that their scores start with.
    fn of_pair(&self, game: &Outline) -> Option<(Vec<&Match>, Side)> {
        let (rivals, first) = Rivals::of(game, false).filter(|(it, _)| it.is_named_pair())?;
        Some((self.0.iter().filter(|it| it.is_between(&rivals)).collect(), first))
    }

    /// A game's seating as the next of its players' latest match. Only a named pair has one to
    /// carry on, and only until it is won.
    pub fn carried_on(&self, game: &Outline) -> Option<Seating> {
        let (matches, first) = self.of_pair(game)?;
        let latest = matches.last().filter(|it| it.best_of == game.seating.best_of)?;
        let seating = Seating {
            series: Some(latest.series.clone()),
            score: latest.score().seen_by(first),
            ..game.seating.clone()
        };
        seating.score.winner(seating.best_of).is_none().then_some(seating)
    }

    /// A game's seating as the first of a new match. A named pair's matches are numbered, so that a
    /// game that they leave unfinished is in the same match as the one that they start instead.
    pub fn begun_afresh(&self, game: &Outline) -> Seating {
        let number = |it: &&Match| it.series.parse::<u32>().ok();
        let latest = self.of_pair(game).and_then(|(all, _)| all.iter().filter_map(number).max());
        let series = latest.map(|number| number.saturating_add(1).to_string());
        Seating { series, score: MatchScore::default(), ..game.seating.clone() }
    }
}
