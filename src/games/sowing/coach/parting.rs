//! Why a move was bad: best play after it and after a better one, followed to where they part.

use crate::games::sowing::Engine;
use crate::rules::sowing::{Move, Remark, Sowing, SowingGame};
use crate::rules::{Game, Line, Side};
use crate::search::Budget;
use serde::{Deserialize, Serialize};

/// How long the page looks for a reason.
pub const PARTING_MILLIS: u32 = 700;
/// Lines are followed for at most this many turns, of either player.
const MOST_TURNS: usize = 60;
/// A lead counts once it has lasted this many more turns, so that half an exchange is no reason.
const LASTING: usize = 2;
/// The part of what is left of the budget that finding one move may take.
const SHARE: f64 = 1.0 / 30.0;

/// What can be seen on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Event {
    /// Counted in stones.
    Capture,
    /// Counted in turns.
    ExtraTurns,
    /// The stones taken at the end, because the mover's row is empty.
    DryRow,
    /// The stones taken at any other end.
    Sweep,
}

/// What sets the two lines apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cause {
    pub event: Event,
    /// Whether the mover gets it, and not the other player.
    pub is_own: bool,
    /// How much of it there is in each line.
    pub played: u8,
    pub better: u8,
    /// The turns, of either player, that the last of it falls within.
    pub turns: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Parting {
    /// Each line starts with its move, and goes as far as shows the cause.
    pub punished: Vec<Move>,
    pub better: Vec<Move>,
    pub cause: Option<Cause>,
}

/// A line of best play that grows a turn at a time.
struct Trail {
    line: Line<SowingGame>,
    /// The number of moves at the end of each turn.
    ends: Vec<usize>,
}

impl Trail {
    fn new(game: &SowingGame, first: Move) -> Option<Self> {
        let mut line = Line::new(game.clone());
        line.push(first).ok()?;
        let is_whole = line.end().status() != game.status();
        Some(Self { line, ends: Vec::from_iter(is_whole.then_some(1)) })
    }

    fn reach(&mut self, turns: usize, engine: &mut Engine, budget: Budget) {
        while self.ends.len() < turns {
            let status = self.line.end().status();
            let best = engine.solve(self.line.end(), budget.share(SHARE)).best;
            if best.is_none_or(|choice| self.line.push(choice).is_err()) {
                return;
            }
            if self.line.end().status() != status {
                self.ends.push(self.line.length());
            }
        }
    }

    /// The moves of so many turns.
    fn length(&self, turns: usize) -> usize {
        self.ends.get(turns - 1).copied().unwrap_or(self.line.length())
    }

    fn lead(&self, side: Side, turns: usize) -> i32 {
        self.line.position(self.length(turns)).board().margin(side)
    }

    /// The sum of something over so many turns, and the last of those turns that adds to it.
    fn sum(&self, turns: usize, count: impl Fn(&Sowing) -> u8) -> (u8, usize) {
        let (mut sum, mut last) = (0u8, 0);
        for (index, step) in self.line.steps()[..self.length(turns)].iter().enumerate() {
            let count = step.report.sowing().map_or(0, &count);
            sum = sum.saturating_add(count);
            last = if count > 0 { index } else { last };
        }
        (sum, self.ends.partition_point(|&end| end <= last) + 1)
    }

    fn last(&self) -> Option<&Sowing> {
        self.line.steps().last()?.report.sowing()
    }

    /// Whether the game ends with nothing left to this side's row.
    fn runs_dry(&self, side: Side) -> bool {
        self.last().and_then(|sowing| sowing.swept).is_some_and(|swept| swept[side as usize] == 0)
    }

    fn fills_a_home(&self) -> bool {
        self.last().is_some_and(|sowing| matches!(sowing.remark, Some(Remark::Enough(_))))
    }
}

/// How much of an event a move brings to a side.
fn amount(event: Event, side: Side, sowing: &Sowing) -> u8 {
    match event {
        Event::Capture if sowing.mover == side => sowing.captured,
        Event::ExtraTurns if sowing.mover == side => sowing.extra_turn.into(),
        Event::Sweep | Event::DryRow => sowing.swept.map_or(0, |swept| swept[side as usize]),
        _ => 0,
    }
}

/// The largest difference within so many turns, if it is of `least` or more.
fn cause(mover: Side, [played, better]: &[Trail; 2], turns: usize, least: u8) -> Option<Cause> {
    let mut largest = (least.saturating_sub(1), None);
    for event in [Event::Capture, Event::ExtraTurns, Event::Sweep] {
        for (side, is_own) in [(mover.other(), false), (mover, true)] {
            let [with_played, with_better] =
                [played, better].map(|trail| trail.sum(turns, |it| amount(event, side, it)));
            let ((more, turns), (less, _)) =
                if is_own { (with_better, with_played) } else { (with_played, with_better) };
            let worth = match (event, more.saturating_sub(less)) {
                // An extra turn brings a stone home, and moves others on for nothing.
                (Event::ExtraTurns, turns) => turns.saturating_mul(2),
                // Where a capture has won the game, any capture tells more than the sweep after it.
                (Event::Sweep, stones) if played.fills_a_home() || better.fills_a_home() => {
                    stones.min(2)
                }
                (_, stones) => stones,
            };
            let is_dry = event == Event::Sweep && !is_own && less == 0 && played.runs_dry(mover);
            let event = if is_dry { Event::DryRow } else { event };
            // Six against five is nothing that a player would see.
            let stands_out = 2 * u32::from(more) >= 3 * u32::from(less);
            if stands_out && worth > largest.0 {
                let (played, better) = (with_played.0, with_better.0);
                largest = (worth, Some(Cause { event, is_own, played, better, turns }));
            }
        }
    }
    largest.1
}

/// Follows a move that `cost` so much of the final margin, and the better one. Nothing if either is
/// not legal.
pub fn parting(
    engine: &mut Engine,
    game: &SowingGame,
    [played, better]: [Move; 2],
    cost: i32,
    budget: Budget,
) -> Option<Parting> {
    let mover = game.board().turn()?;
    let mut trails = [Trail::new(game, played)?, Trail::new(game, better)?];
    // A stone that changes hands moves the margin by two, and seldom does one event do it all.
    let enough = (cost / 3).max(2);
    let mut widest = (1, None);
    for turns in 1..=MOST_TURNS {
        trails.iter_mut().for_each(|trail| trail.reach(turns + LASTING, engine, budget));
        let gap = |turns| trails[1].lead(mover, turns) - trails[0].lead(mover, turns);
        let lasting = (turns..=turns + LASTING).map(gap).min().unwrap_or(0);
        // Stones that are sown into a home are no event, so an event must be a fair part of the gap.
        let least = if game.rules().sows_into_homes() { lasting / 3 } else { 0 };
        let found = cause(mover, &trails, turns, least.max(2) as u8);
        if lasting > widest.0 && found.is_some() {
            widest = (lasting, found);
        }
        if widest.0 >= enough || trails.iter().all(|trail| trail.ends.len() <= turns) {
            break;
        }
    }
    let cause = widest.1;
    let turns = cause.map_or(0, |cause| cause.turns).max(2);
    let [punished, better] = trails.map(|it| it.line.moves().take(it.length(turns)).collect());
    Some(Parting { punished, better, cause })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::sowing::Memory;
    use crate::random::{Random, Seeded};
    use crate::rules::sowing::Pit;
    use crate::testing::{any_sowing_game, playout, position};

    const SMALL: Memory = Memory::Custom { megabytes: 4, endgame: 8 };

    fn between(link: &str, pits: [usize; 2], cost: i32) -> (Event, bool, u8, u8, usize) {
        let moves = pits.map(|pit| Move::Sow(Pit::ALL[pit - 1]));
        let found =
            parting(&mut Engine::new(SMALL), &position(link), moves, cost, Budget::Nodes(900_000));
        let Cause { event, is_own, played, better, turns } = found.unwrap().cause.unwrap();
        (event, is_own, played, better, turns)
    }

    #[test]
    fn each_kind_of_cause_is_named() {
        let takes = between("#/mancala?board=1-0-1-0-3-3-0-2-2-1-2-6-2-0", [3, 1], 8);
        assert_eq!(takes, (Event::Capture, true, 1, 6, 1));
        let allows = between("#/oware?board=1-3-0-0-0-0-10-5-5-0-0-0-1-23", [2, 1], 2);
        assert_eq!(allows, (Event::Capture, false, 2, 0, 2));
        let run = between("#/mancala?board=9-0-0-3-2-1-10-0-0-0-0-0-7-16", [1, 6], 6);
        assert!(matches!(run, (Event::ExtraTurns, true, 0, 3.., 1)), "{run:?}");
    }

    #[test]
    fn what_is_named_happens_in_the_lines_that_are_shown() {
        let (mut engine, mut random) = (Engine::new(SMALL), Seeded(1));
        let mut seen = Vec::new();
        for _ in 0..150 {
            let line = playout(any_sowing_game(&mut random), &mut random);
            let game = line.position(line.length().saturating_sub(2 + random.below(10)));
            let valued = engine.analyse(game, Budget::Nodes(2000)).moves;
            let [better, .., played] = valued[..] else { continue };
            let (moves, cost) =
                ([played.choice, better.choice], better.value.margin - played.value.margin);
            let found = parting(&mut engine, game, moves, cost, Budget::Nodes(3000)).unwrap();
            assert_eq!([found.punished[0], found.better[0]], moves);
            let same = parting(&mut engine, game, [moves[0]; 2], cost, Budget::Nodes(0)).unwrap();
            assert_eq!(same.cause, None);
            let Some(cause) = found.cause else { continue };
            let mover = game.board().turn().unwrap();
            let side = if cause.is_own { mover } else { mover.other() };
            let mut shown = Line::new(game.clone());
            let moves = if cause.is_own { &found.better } else { &found.punished };
            moves.iter().for_each(|&choice| shown.push(choice).unwrap());
            let sowings = shown.steps().iter().filter_map(|step| step.report.sowing());
            let sum: u8 = sowings.map(|sowing| amount(cause.event, side, sowing)).sum();
            assert_eq!(sum, cause.played.max(cause.better), "{game:?} {found:?}");
            seen.push(cause.event);
        }
        for event in [Event::Capture, Event::ExtraTurns, Event::DryRow, Event::Sweep] {
            assert!(seen.contains(&event), "{event:?}");
        }
    }
}
