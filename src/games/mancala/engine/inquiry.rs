//! What is known about each move of one position, and the work that adds to it.
//!
//! Look-ahead and proof take turns, so there is an answer whenever the budget ends. Proofs give
//! each move a range, and the look-ahead only picks a point within it.

use super::board::{Board, Step};
use super::book::Entry;
use super::guess::{Guesser, STONE};
use super::proof::Prover;
use super::{Choice, Value};
use crate::rules::Game;
use crate::rules::mancala::{Pit, Position};

/// No game lasts this many turns with a doubt left, and depths must fit a byte.
const DEEPEST: u32 = 200;
/// Past this many stones in the pits a proof is a long shot, and the look-ahead gets the time.
const PROVABLE: i32 = 52;

/// One move. Its figures are the mover's share of the stones now in the pits.
#[derive(Clone, Copy)]
pub struct Candidate {
    pub pit: Pit,
    pub step: Step,
    pub least: i32,
    pub most: i32,
    /// In parts of a [`STONE`].
    pub guess: i32,
}

impl Candidate {
    fn estimate(&self) -> i32 {
        ((self.guess + STONE / 2) / STONE).max(self.least).min(self.most)
    }
}

/// What a caller wants proven.
#[derive(Clone, Copy, PartialEq)]
pub enum Goal {
    /// Win, draw or loss, and a move that keeps it.
    #[cfg(any(test, feature = "tools"))]
    Outcome,
    /// The value and a best move.
    Value,
    /// The same, but the outcome first, in case time runs out.
    Play,
    /// The value, and this move's as well.
    Compare(Pit),
    EveryMove,
}

pub struct Inquiry {
    /// Best first.
    pub moves: Vec<Candidate>,
    /// The turns that the look-ahead has seen.
    pub depth: u32,
    stones: i32,
    /// The mover's home minus the other's.
    lead: i32,
}

impl Inquiry {
    /// Starts from the tables and a glance at each move. A finished game has no inquiry.
    pub fn new(game: &Position, prover: &mut Prover, guesser: &mut Guesser) -> Option<Self> {
        let mover = game.turn()?;
        let board = Board::of(game, mover);
        let stones = board.stones();
        let mut inquiry = Self { moves: Vec::new(), depth: 1, stones, lead: game.margin(mover) };
        for pit in game.legal() {
            let step = prover.sower.play(board, stones, pit.index());
            let (least, most) = step.shares(prover.known(step.board, step.left));
            let guess = guesser.score(&prover.sower, &mut prover.meter, &step, 0);
            inquiry.moves.push(Candidate { pit, step, least, most, guess });
        }
        inquiry.sort();
        Some(inquiry)
    }

    /// Takes what the book proves: its move keeps the outcome, and no move improves on it.
    pub fn trust(&mut self, entry: Option<Entry>) {
        let Some(Entry { pit, outcome }) = entry else { return };
        let (least, most) = (self.share_for(outcome), self.share_for(outcome + 1) - 1);
        for candidate in &mut self.moves {
            if outcome >= 0 && candidate.pit == pit {
                candidate.least = candidate.least.max(least);
            }
            if outcome <= 0 {
                candidate.most = candidate.most.min(most);
            }
        }
        self.sort();
    }

    /// Keeps only what the moves themselves show.
    pub fn forget_proofs(&mut self) {
        for candidate in &mut self.moves {
            (candidate.least, candidate.most) = candidate.step.shares((0, candidate.step.left));
        }
        self.sort();
    }

    /// The smallest share that ends the game at least `margin` ahead.
    pub fn share_for(&self, margin: i32) -> i32 {
        (margin - self.lead + self.stones + 1).div_euclid(2)
    }

    pub fn margin(&self, share: i32) -> i32 {
        self.lead + 2 * share - self.stones
    }

    /// The least and the most that the best move gets.
    pub fn range(&self) -> (i32, i32) {
        self.moves.iter().fold((0, 0), |(least, most), m| (least.max(m.least), most.max(m.most)))
    }

    pub fn choice(&self, candidate: &Candidate) -> Choice {
        let proven = candidate.least == candidate.most;
        Choice {
            pit: candidate.pit,
            value: Value { margin: self.margin(candidate.estimate()), proven },
        }
    }

    pub fn choice_of(&self, pit: Pit) -> Option<Choice> {
        self.moves.iter().find(|candidate| candidate.pit == pit).map(|found| self.choice(found))
    }

    /// The sign of the final margin, once it is proven.
    #[cfg(any(test, feature = "tools"))]
    pub fn outcome(&self) -> Option<i32> {
        let (least, most) = self.range();
        Some(self.margin(least).signum()).filter(|&sign| sign == self.margin(most).signum())
    }

    /// The move that looks best. It counts as proven only if no other can be better.
    pub fn best(&self) -> Choice {
        let mut best = self.choice(&self.moves[0]);
        best.value.proven = self.moves[0].least == self.range().1;
        best
    }

    /// As [`best`](Self::best), but a proven win or draw is not given up for a hope.
    pub fn safest(&self) -> Choice {
        let sure = self.range().0.min(self.share_for(1));
        match self.moves.iter().position(|candidate| candidate.least >= sure) {
            Some(index) if index > 0 && sure >= self.share_for(0) => {
                let mut safest = self.choice(&self.moves[index]);
                safest.value.proven = false;
                safest
            }
            _ => self.best(),
        }
    }

    /// An insertion sort: there are six moves at most, and the library's sort is large.
    fn sort(&mut self) {
        let most = self.range().1;
        let merit = |m: &Candidate| (m.estimate(), m.least == most, m.guess, m.pit);
        for end in 1..self.moves.len() {
            for at in (0..end).rev() {
                if merit(&self.moves[at]) < merit(&self.moves[at + 1]) {
                    self.moves.swap(at, at + 1);
                }
            }
        }
    }

    /// Looks one turn further, unless the budget ends first.
    pub fn deepen(&mut self, prover: &mut Prover, guesser: &mut Guesser) {
        prover.meter.allow(u64::MAX);
        let mut deeper = self.moves.clone();
        for candidate in deeper.iter_mut().filter(|candidate| candidate.least < candidate.most) {
            // The rest of an extra turn comes before the turns that are counted.
            let depth = self.depth + u32::from(candidate.step.again && !prover.sower.avalanche);
            candidate.guess =
                guesser.score(&prover.sower, &mut prover.meter, &candidate.step, depth);
        }
        if !prover.meter.stopped {
            (self.moves, self.depth) = (deeper, self.depth + 1);
            self.sort();
        }
    }

    /// The next move to test and the share to test it for, or nothing once the goal is met.
    fn question(&self, goal: Goal) -> Option<(usize, i32)> {
        let (least, most) = self.range();
        let open = |need: &i32| least < *need && *need <= most;
        let outcome = [self.share_for(1), self.share_for(0)].into_iter().find(open);
        let value = Some(self.moves[0].estimate().max(least + 1)).filter(open);
        let need = match goal {
            #[cfg(any(test, feature = "tools"))]
            Goal::Outcome => outcome,
            Goal::Play => outcome.or(value),
            _ => value,
        };
        if let Some(need) = need {
            return Some((self.moves.iter().position(|candidate| candidate.most >= need)?, need));
        }
        let wanted = |m: &Candidate| goal == Goal::EveryMove || goal == Goal::Compare(m.pit);
        let index = self.moves.iter().position(|m| m.least < m.most && wanted(m))?;
        Some((index, self.moves[index].estimate().max(self.moves[index].least + 1)))
    }

    /// Works until the goal is met or the budget is spent, and reports each thing learnt.
    pub fn pursue(
        &mut self,
        goal: Goal,
        prover: &mut Prover,
        guesser: &mut Guesser,
        report: &mut dyn FnMut(&Self, &mut Prover, &mut Guesser),
    ) {
        while self.question(goal).is_some() && !prover.meter.is_spent() {
            let before = prover.meter.nodes;
            self.deepen(prover, guesser);
            report(self, prover, guesser);
            let looked = prover.meter.nodes - before;
            prover.meter.allow(match self.depth {
                DEEPEST.. => u64::MAX,
                _ if self.stones > PROVABLE && goal != Goal::Value => looked / 8,
                // By now the order of the moves is good, and more look-ahead adds little.
                10.. => looked * 8,
                _ => looked * 2,
            });
            while let Some((index, need)) = self.question(goal) {
                let candidate = &mut self.moves[index];
                let step = candidate.step;
                let Some(next) = prover.test(step.board, step.next_need(need)) else { break };
                let share = step.share(next);
                *if share >= need { &mut candidate.least } else { &mut candidate.most } = share;
                self.sort();
                report(self, prover, guesser);
            }
        }
    }
}
