//! What each move of a game cost.
//!
//! Each position has one value. A move is worth what the position after it is, so the costs add up
//! to the result, and whatever is proven late in the game counts for the moves before it.

use crate::games::sowing::Valued;
use crate::games::sowing::{Engine, Value};
use crate::rules::Line;
use crate::rules::Side;
use crate::rules::sowing::Move;
use crate::rules::sowing::SowingGame;
use crate::search::Budget;
use serde::{Deserialize, Serialize};

/// How long the page gives a review.
pub const REVIEW_MILLIS: u32 = 7000;
/// How often it tells of its progress, however long the game.
const REPORTS: usize = 20;
/// The cost at which a move keeps about a third of its accuracy.
const ACCURACY_STONES: f64 = 8.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase", const_into_str)]
pub enum Grade {
    Slip,
    Mistake,
    Blunder,
}

impl Grade {
    /// As a record of the game marks it.
    pub fn mark(self) -> &'static str {
        match self {
            Self::Slip => "?!",
            Self::Mistake => "?",
            Self::Blunder => "??",
        }
    }
}

/// A move beside the best one, both valued from the mover's side.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Verdict {
    /// Of the move, from 0.
    pub index: usize,
    pub mover: Side,
    pub played: Valued,
    /// The position's value.
    pub value: Value,
    /// The best of the other moves, if there were any.
    rival: Option<Valued>,
}

impl Verdict {
    /// How much of the final margin the move gave away.
    pub fn cost(&self) -> i32 {
        self.value.margin - self.played.value.margin
    }

    /// The move played, if no other was better.
    pub fn best(&self) -> Move {
        self.rival.filter(|_| self.cost() > 0).unwrap_or(self.played).choice
    }

    pub fn is_proven(&self) -> bool {
        let is_priced = self.value.proven && self.played.value.proven;
        self.rival.is_none_or(|rival| is_priced && (self.cost() == 0 || rival.value.proven))
    }

    /// Giving up a proven win or draw is a mistake, however little it costs.
    pub fn grade(&self) -> Option<Grade> {
        let turns_the_game = self.value.margin.signum() > self.played.value.margin.signum();
        match self.cost() {
            14.. => Some(Grade::Blunder),
            8.. => Some(Grade::Mistake),
            _ if turns_the_game && self.is_proven() => Some(Grade::Mistake),
            4.. => Some(Grade::Slip),
            _ => None,
        }
    }
}

/// From 0 to 100, over the moves at which a side had a choice.
pub fn accuracy(verdicts: &[Verdict], side: Side) -> Option<u8> {
    let choices =
        verdicts.iter().filter(|verdict| verdict.mover == side && verdict.rival.is_some());
    let marks: Vec<f64> =
        choices.map(|one| (-f64::from(one.cost()) / ACCURACY_STONES).exp()).collect();
    (!marks.is_empty())
        .then(|| (100.0 * marks.iter().sum::<f64>() / marks.len() as f64).round() as u8)
}

/// `value` is from the side of `from`.
pub fn seen_by(side: Side, value: Value, from: Side) -> Value {
    Value { margin: if side == from { value.margin } else { -value.margin }, ..value }
}

fn judge(
    engine: &mut Engine,
    game: &SowingGame,
    played: Valued,
    budget: Budget,
) -> (Value, Option<Valued>) {
    let rival = engine.rival(game, played, budget);
    let value = rival.map_or(played.value, |rival| Value {
        margin: rival.value.margin.max(played.value.margin),
        proven: rival.value.proven && played.value.proven,
    });
    let known = engine.recall(game);
    (known.map_or(value, |margin| Value { margin, proven: true }), rival)
}

/// A proven position may be worth less than the estimate for the move from it, which then gives way.
fn reconciled(backwards: &[Verdict]) -> Vec<Verdict> {
    let mut verdicts: Vec<Verdict> = backwards.iter().rev().copied().collect();
    let mut before: Option<(Value, Side)> = None;
    for verdict in &mut verdicts {
        if let Some((value, side)) = before {
            verdict.value = seen_by(verdict.mover, value, side);
        }
        if verdict.cost() < 0 || verdict.rival.is_none() {
            verdict.played.value.margin = verdict.value.margin;
        }
        before = Some((verdict.played.value, verdict.mover));
    }
    verdicts
}

/// The verdict on the move with this index, among those of a review.
pub fn verdict_at(verdicts: &[Verdict], index: usize) -> Option<Verdict> {
    verdicts.get(index.checked_sub(verdicts.first()?.index)?).copied()
}

/// The verdicts in the order of the moves. The last is made first, and `report` has them so far.
pub fn review(
    engine: &mut Engine,
    line: &Line<SowingGame>,
    mut budget: Budget,
    report: &mut dyn FnMut(&[Verdict]),
) -> Vec<Verdict> {
    let end = line.end().board();
    let mut later =
        match engine.solve(line.end(), budget.share(2.0 / (line.length() + 2) as f64)).valued() {
            Some(best) => (best.value, end.turn().unwrap_or(Side::South)),
            None => (Value { margin: end.margin(Side::South), proven: true }, Side::South),
        };
    let mut backwards = Vec::new();
    for (index, step) in line.steps().iter().enumerate().rev() {
        let (game, mover) = (line.position(index), step.mover.side());
        let played = Valued { choice: step.choice, value: seen_by(mover, later.0, later.1) };
        // Twice an even share for as long as that buys proofs. Estimates all need about the same.
        let shares = if played.value.proven { 2 } else { 1 };
        let (value, rival) =
            judge(engine, game, played, budget.share(shares as f64 / (index + shares) as f64));
        if let Budget::Nodes(left) = &mut budget {
            *left = left.saturating_sub(engine.nodes());
        }
        backwards.push(Verdict { index, mover, played, value, rival });
        later = (value, mover);
        if index % line.length().div_ceil(REPORTS) == 0 {
            report(&reconciled(&backwards));
        }
    }
    reconciled(&backwards)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::sowing::Memory;
    use crate::link::Link;
    use crate::random::{Random, Seeded};
    use crate::testing::{any_position, playout, position};

    fn verdicts(link: &str, nodes: u64) -> Vec<Verdict> {
        let line = Link::<SowingGame>::read(link).unwrap().line;
        review(&mut Engine::new(Memory::Page), &line, Budget::Nodes(nodes), &mut |_| {})
    }

    #[test]
    fn a_known_blunder_is_found() {
        // The solved vectors give pit 5 the value +16 here, and pit 3 the value -8.
        let link = "#/mancala?rules=kalah&stones=3&first=north&moves=1342355346624453365511343";
        let last = verdicts(link, 3_000_000).pop().unwrap();
        assert_eq!(
            (last.best().to_string(), last.cost(), last.is_proven()),
            ("5".into(), 24, true)
        );
        assert_eq!(last.grade(), Some(Grade::Blunder));
    }

    #[test]
    fn a_blunder_too_deep_to_see_is_priced_by_the_proof_after_it() {
        let verdicts = verdicts("#/mancala?moves=62124325411226144656", 5_000_000);
        let worst = verdicts.iter().max_by_key(|verdict| verdict.cost()).unwrap();
        assert_eq!(worst.index + 1, 12);
        assert!((26..=34).contains(&worst.cost()), "{worst:?}");
    }

    #[test]
    fn the_costs_add_up_to_the_result_on_any_budget() {
        let (mut engine, mut random) = (Engine::new(Memory::Page), Seeded(1));
        for number in 0..24 {
            let start = match number % 3 {
                0 => position("#/mancala?stones=4"),
                _ => any_position(&mut random),
            };
            let line = playout(start.with_pie(number % 4 == 0), &mut random);
            let budget = Budget::Nodes(random.pick(&[0, 30_000]).unwrap());
            let verdicts = review(&mut engine, &line, budget, &mut |_| {});
            let Some(first) = verdicts.first() else { continue };
            let mut margin = seen_by(Side::South, first.value, first.mover).margin;
            for (verdict, step) in verdicts.iter().zip(line.steps()) {
                assert!(verdict.cost() >= 0 && verdict.played.choice == step.choice);
                assert_eq!(verdict.cost() == 0, verdict.best() == step.choice);
                margin -=
                    if verdict.mover == Side::South { verdict.cost() } else { -verdict.cost() };
            }
            assert_eq!(margin, line.end().board().margin(Side::South), "{line:?}");
        }
    }

    #[test]
    fn a_long_game_is_reported_no_more_often() {
        let mut random = Seeded(2);
        let mut games = std::iter::repeat_with(|| playout(position("#/oware"), &mut random));
        let line = games.find(|line| line.length() > 200).unwrap();
        let mut reports = 0;
        let verdicts =
            review(&mut Engine::new(Memory::Page), &line, Budget::Nodes(0), &mut |_| reports += 1);
        assert!((REPORTS / 2..=REPORTS).contains(&reports), "{reports}");
        assert_eq!(verdict_at(&verdicts[100..], 150), Some(verdicts[150]));
        assert_eq!(verdict_at(&verdicts[100..], 99), None);
    }

    #[test]
    fn perfect_play_is_fully_accurate_and_a_blunder_is_not() {
        let verdicts = verdicts("#/mancala?moves=361", 100_000);
        assert_eq!(accuracy(&verdicts, Side::South), Some(100));
        assert_eq!(accuracy(&verdicts[..2], Side::North), None);
        assert!(accuracy(&self::verdicts("#/mancala?moves=1", 0), Side::South) < Some(10));
    }
}
