//! A start and the legal moves played from it.

use super::{Game, Seat};
use std::sync::Arc;

/// One move as it was played.
#[derive(Debug, PartialEq, Eq)]
pub struct Step<G: Game> {
    pub mover: Seat,
    pub choice: G::Move,
    pub report: G::Report,
    pub after: G,
}

impl<G: Game> Step<G> {
    pub fn play(before: &G, choice: G::Move) -> Result<Arc<Self>, G::Refusal> {
        let (after, report) = before.play(choice)?;
        let mover = before.status().to_move().unwrap_or(Seat::FIRST);
        Ok(Arc::new(Self { mover, choice, report, after }))
    }
}

/// A game so far. It keeps what each move did, so nothing has to play a move again to learn it.
///
/// ```
/// # use pegs_and_pits::internals::*;
/// let mut line = Line::new(SowingGame::opening(Preset::Printed.ruleset(), 4, Side::South).unwrap());
/// line.push(Move::Sow(Pit::ALL[2])).unwrap();
/// assert!(line.push(Move::Sow(Pit::ALL[2])).is_err(), "that pit is empty now");
///
/// assert_eq!(line.steps()[0].report.sowing().unwrap().earned, 1);
/// assert!(line.continues(&line.up_to(0)));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line<G: Game> {
    start: G,
    steps: Vec<Arc<Step<G>>>,
}

impl<G: Game> Line<G> {
    pub fn new(start: G) -> Self {
        Self { start, steps: Vec::new() }
    }

    /// The caller vouches that each step was played from the position before it.
    pub fn from_steps(start: G, steps: Vec<Arc<Step<G>>>) -> Self {
        Self { start, steps }
    }

    pub fn push(&mut self, choice: G::Move) -> Result<(), G::Refusal> {
        self.steps.push(Step::play(self.end(), choice)?);
        Ok(())
    }

    /// The same line, cut after its first `count` moves.
    pub fn up_to(&self, count: usize) -> Self {
        Self::from_steps(self.start.clone(), self.steps.iter().take(count).cloned().collect())
    }

    /// The number of moves.
    pub fn length(&self) -> usize {
        self.steps.len()
    }

    pub fn start(&self) -> &G {
        &self.start
    }

    pub fn end(&self) -> &G {
        self.position(self.length())
    }

    /// The position after `count` moves.
    pub fn position(&self, count: usize) -> &G {
        count.checked_sub(1).map_or(&self.start, |last| &self.steps[last].after)
    }

    /// The start, then the position after each move.
    pub fn positions(&self) -> impl Iterator<Item = &G> {
        (0..=self.length()).map(|count| self.position(count))
    }

    pub fn steps(&self) -> &[Arc<Step<G>>] {
        &self.steps
    }

    pub fn moves(&self) -> impl Iterator<Item = G::Move> {
        self.steps.iter().map(|step| step.choice)
    }

    /// The index of the move with which the last player's turn began.
    pub fn last_turn(&self) -> usize {
        let turns = self.steps.chunk_by(|a, b| a.mover == b.mover);
        self.length() - turns.last().map_or(0, <[_]>::len)
    }

    /// Whether this line is `earlier`, or `earlier` played on.
    pub fn continues(&self, earlier: &Self) -> bool {
        self.start == earlier.start && self.moves().take(earlier.length()).eq(earlier.moves())
    }
}
