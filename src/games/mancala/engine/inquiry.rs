//! What is known about each move of one position, and the work that adds to it.
//!
//! Look-ahead and proof take turns, so there is an answer whenever the budget ends. Proofs give
//! each move a range, and the look-ahead only picks a point within it.

use super::board::{Board, Step};
use super::book::Entry;
use super::evaluation::STONE;
use super::searcher::Searcher;
use super::{Choice, Value};
use crate::rules::Game;
use crate::rules::mancala::{Pit, Position};
use std::cmp::Reverse;

/// No game lasts this many turns with a doubt left, and depths must fit a byte.
const DEEPEST: u32 = 200;

/// Roughly the nodes that it takes to prove a value, with this many stones in the pits.
fn cost_of_proof(stones: i32) -> u64 {
    1 << ((stones + 22) / 3).min(60)
}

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
    pub fn new(game: &Position, searcher: &mut Searcher) -> Option<Self> {
        let mover = game.turn()?;
        let board = Board::of(game, mover);
        let stones = board.stones();
        let mut inquiry = Self { moves: Vec::new(), depth: 1, stones, lead: game.margin(mover) };
        for pit in game.legal() {
            let step = searcher.sower.play(board, stones, pit.index());
            let (least, most) = step.shares(searcher.known(step.board, step.left));
            let most = most.min(searcher.known(board, stones).1);
            let guess = searcher.at_first_sight(&step);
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
            if candidate.pit == pit {
                candidate.least = candidate.least.max(least);
            }
            if outcome == 0 {
                candidate.most = candidate.most.min(most);
            }
        }
        self.sort();
    }

    /// Takes a move's proven margin, or leaves the move out if there is none.
    pub fn settle(&mut self, pit: Pit, margin: Option<i32>) {
        let share = margin.map(|margin| self.share_for(margin));
        self.moves.retain_mut(|candidate| {
            if let Some(share) = share.filter(|_| candidate.pit == pit) {
                (candidate.least, candidate.most, candidate.guess) = (share, share, share * STONE);
            }
            candidate.pit != pit || share.is_some()
        });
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

    /// Puts the best move first.
    fn sort(&mut self) {
        let most = self.range().1;
        self.moves.sort_by_key(|m| Reverse((m.estimate(), m.least == most, m.guess, m.pit)));
    }

    /// Looks one turn further, as far as the budget allows. Unless the goal is every move's value,
    /// a move that is worse than an earlier one is only shown to be so.
    pub fn deepen(&mut self, goal: Goal, searcher: &mut Searcher) {
        searcher.meter.allow(u64::MAX);
        let mut best: Option<i32> = None;
        for candidate in &mut self.moves {
            let (step, least, most) = (&candidate.step, candidate.least, candidate.most);
            // The rest of an extra turn comes before the turns that are counted.
            let depth = self.depth as i32 + i32::from(step.again && !searcher.sower.avalanche);
            let worse = best.filter(|_| goal != Goal::EveryMove && least < most).and_then(|best| {
                Some(searcher.guess(step, depth, best, best + 1)).filter(|&bound| bound <= best)
            });
            let guess = match worse {
                _ if least == most => least * STONE,
                Some(bound) => candidate.guess.min(bound - 1),
                None => searcher.guess_near(step, depth, candidate.guess),
            };
            if searcher.meter.stopped {
                break;
            }
            candidate.guess = guess;
            best = best.max(Some(guess.clamp(least * STONE, most * STONE)));
        }
        self.depth += u32::from(!searcher.meter.stopped);
        self.sort();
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
        let index = self.moves.iter().position(|m| m.least < m.most && goal == Goal::EveryMove)?;
        Some((index, self.moves[index].estimate().max(self.moves[index].least + 1)))
    }

    /// Works until the goal is met or the budget is spent.
    pub fn pursue(&mut self, goal: Goal, searcher: &mut Searcher) {
        let is_in_reach = searcher.meter.nodes_left() >= cost_of_proof(self.stones);
        while self.question(goal).is_some() && !searcher.meter.is_spent() {
            let before = searcher.meter.nodes;
            if self.depth < DEEPEST {
                self.deepen(goal, searcher);
            }
            let looked = searcher.meter.nodes - before;
            searcher.meter.allow(match self.depth {
                DEEPEST.. => u64::MAX,
                _ if !is_in_reach => looked / 8,
                // By now the order of the moves is good, and more look-ahead adds little.
                8.. => looked * 16,
                _ => looked * 2,
            });
            while let Some((index, need)) = self.question(goal) {
                let candidate = &mut self.moves[index];
                let step = candidate.step;
                let Some(next) = searcher.test(step.board, step.next_need(need)) else { break };
                let share = step.share(next);
                *if share >= need { &mut candidate.least } else { &mut candidate.most } = share;
                self.sort();
            }
        }
    }
}
