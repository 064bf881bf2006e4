//! A start and the legal moves played from it.

use super::Game;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line<G: Game> {
    /// One more than there are moves.
    positions: Vec<G>,
    moves: Vec<G::Move>,
}

impl<G: Game> Line<G> {
    pub fn new(start: G) -> Self {
        Self { positions: vec![start], moves: Vec::new() }
    }

    pub fn push(&mut self, choice: G::Move) -> Result<G::Report, G::Refusal> {
        let (next, report) = self.end().play(choice)?;
        self.positions.push(next);
        self.moves.push(choice);
        Ok(report)
    }

    /// The same line, cut after its first `count` moves.
    pub fn up_to(&self, count: usize) -> Self {
        let mut line = self.clone();
        line.positions.truncate(count + 1);
        line.moves.truncate(count);
        line
    }

    pub fn start(&self) -> &G {
        &self.positions[0]
    }

    pub fn end(&self) -> &G {
        &self.positions[self.moves.len()]
    }

    /// The start, then the position after each move.
    pub fn positions(&self) -> &[G] {
        &self.positions
    }

    pub fn moves(&self) -> &[G::Move] {
        &self.moves
    }

    /// What happened in the move with this index.
    pub fn report(&self, index: usize) -> Option<G::Report> {
        let choice = *self.moves.get(index)?;
        self.positions[index].play(choice).ok().map(|(_, report)| report)
    }

    /// Whether this line is `earlier`, or `earlier` played on.
    pub fn continues(&self, earlier: &Self) -> bool {
        self.start() == earlier.start() && self.moves.starts_with(&earlier.moves)
    }
}
