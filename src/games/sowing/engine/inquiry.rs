//! The root of every search: what is known about each move of one position, and the work that adds
//! to it.
//!
//! Look-ahead and proof take turns, so there is an answer whenever the budget ends. Proofs give
//! each move a range, and the look-ahead only picks a point within it.
//!
//! A *margin* is the mover's final home minus the other's. A *score* is one in parts of a stone.

use super::meter::Meter;
use super::{Value, Valued};
use crate::rules::sowing::{Leftovers, Move, Pit, SowingGame};
use std::cmp::Reverse;

/// A score counts in these parts of a stone.
pub const STONE: i32 = 16;
/// Beyond every score.
pub const INFINITE: i32 = 30_000;
/// The look-ahead stops here, which bounds the stack.
const DEEPEST: u32 = 100;

/// What the root asks of a search. Each call is about the position that was opened last.
pub trait Search {
    /// What the tables and a glance tell about each legal pit of an unfinished game.
    fn open(&mut self, game: &SowingGame, goal: Goal) -> Inquiry;

    fn meter(&mut self) -> &mut Meter;

    /// A move's score, looking `depth` turns past it. Outside the window it is only a bound.
    fn look(&mut self, pit: Pit, depth: u32, alpha: i32, beta: i32) -> i32;

    /// Narrows the moves' ranges, for as long as suits a look-ahead that took `looked` nodes.
    /// Returns whether more time could prove more.
    fn prove(&mut self, inquiry: &mut Inquiry, looked: u64) -> bool;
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

#[derive(Clone, Copy)]
pub struct Candidate {
    pub pit: Pit,
    /// Its margin is proven to lie between these, both included.
    pub least: i32,
    pub most: i32,
    /// Its estimated score.
    pub guess: i32,
}

pub struct Inquiry {
    /// Best first.
    pub moves: Vec<Candidate>,
    pub goal: Goal,
    /// The turns that the look-ahead has seen.
    pub depth: u32,
    /// A book's move, which it goes on from.
    pub by_the_book: Option<Pit>,
    /// What a won game scores beyond its margin.
    prize: i32,
    /// Where every stone ends in a home, margins go in steps of two.
    step: i32,
}

/// A score that is likely to be near `expected`, by windows that widen until it lies within one.
/// `look` gives nothing once it has been stopped.
pub fn home_in(expected: i32, mut look: impl FnMut(i32, i32) -> Option<i32>) -> Option<i32> {
    let mut score = expected;
    let mut reach = STONE;
    loop {
        let (alpha, beta) = (score - reach, score + reach);
        score = look(alpha, beta)?;
        if alpha < score && score < beta {
            return Some(score);
        }
        reach *= 2;
    }
}

impl Inquiry {
    pub fn new(game: &SowingGame, goal: Goal, prize: i32, moves: Vec<Candidate>) -> Self {
        let step = if game.rules().leftovers() == Leftovers::Nobody { 1 } else { 2 };
        let mut inquiry = Self { moves, goal, depth: 1, by_the_book: None, prize, step };
        inquiry.sort();
        inquiry
    }

    /// Takes a move's proven margin, or leaves the move out if there is none.
    pub fn settle(&mut self, pit: Pit, margin: Option<i32>) {
        self.moves.retain(|one| one.pit != pit);
        if let Some(margin) = margin {
            let guess = self.score(margin);
            self.moves.push(Candidate { pit, least: margin, most: margin, guess });
        }
        self.sort();
    }

    /// The least and the most that the best move gets.
    pub fn range(&self) -> (i32, i32) {
        let widen = |(least, most), one: &Candidate| (one.least.max(least), one.most.max(most));
        self.moves.iter().fold((-INFINITE, -INFINITE), widen)
    }

    fn score(&self, margin: i32) -> i32 {
        margin * STONE + margin.signum() * self.prize
    }

    /// A score as the nearest margin that this move could have, if its range had no ends.
    fn rounded(&self, one: &Candidate, score: i32) -> i32 {
        let unit = self.step * STONE;
        one.least + (score - one.least * STONE + unit / 2).div_euclid(unit) * self.step
    }

    /// A move's guess, within what is proven.
    fn merit(&self, one: &Candidate) -> i32 {
        one.guess.clamp(self.score(one.least), self.score(one.most))
    }

    fn estimate(&self, one: &Candidate) -> i32 {
        let has_prize = one.guess.abs() > self.prize;
        let score = one.guess - if has_prize { one.guess.signum() * self.prize } else { 0 };
        self.rounded(one, score).clamp(one.least, one.most)
    }

    pub fn valued(&self, one: &Candidate) -> Valued {
        let value = Value { margin: self.estimate(one), proven: one.least == one.most };
        Valued { choice: Move::Sow(one.pit), value }
    }

    /// The move that looks best. It counts as proven only if no other can be better.
    pub fn best(&self) -> Valued {
        let (least, most) = self.range();
        let mut best = self.valued(&self.moves[0]);
        best.value.margin = best.value.margin.max(least);
        best.value.proven = self.moves[0].least == most;
        best
    }

    /// As [`best`](Self::best), but a proven win or draw is not given up for a hope.
    pub fn safest(&self) -> Valued {
        let sure = self.range().0.min(1);
        match self.moves.iter().position(|one| one.least >= sure) {
            Some(index) if index > 0 && sure >= 0 => {
                let mut safest = self.valued(&self.moves[index]);
                safest.value.proven = false;
                safest
            }
            _ => self.best(),
        }
    }

    /// The sign of the final margin, once it is proven.
    pub fn outcome(&self) -> Option<i32> {
        let (least, most) = self.range();
        Some(least.signum()).filter(|&sign| sign == most.signum())
    }

    /// Puts the best move first. Of two that look the same, one that is sure comes first.
    pub fn sort(&mut self) {
        let (least, most) = self.range();
        let mut moves = std::mem::take(&mut self.moves);
        moves.sort_by_key(|one| {
            let may_be_best = one.most > least || one.least == least;
            let looks = self.rounded(one, self.merit(one));
            Reverse((looks, one.least == most, may_be_best, one.guess, one.pit))
        });
        self.moves = moves;
    }

    /// A move's score one turn deeper. If it is no better than `best`, it is only shown to be so.
    fn look_again(
        &self,
        one: &Candidate,
        best: Option<i32>,
        search: &mut impl Search,
    ) -> Option<i32> {
        let mut look = |alpha, beta| {
            let score = search.look(one.pit, self.depth, alpha, beta);
            (!search.meter().stopped).then_some(score)
        };
        if one.least == one.most {
            return Some(self.score(one.least));
        }
        if let Some(best) = best
            && let bound = look(best, best + 1)?
            && bound <= best
        {
            return Some(one.guess.min(bound - 1));
        }
        home_in(one.guess, look)
    }

    /// Looks one turn further, as far as the budget allows.
    pub fn deepen(&mut self, search: &mut impl Search) {
        search.meter().allow(u64::MAX);
        let mut best = None;
        for index in 0..self.moves.len() {
            let to_beat = best.filter(|_| self.goal != Goal::EveryMove);
            let Some(guess) = self.look_again(&self.moves[index], to_beat, search) else {
                // A shallower estimate must not displace a deeper one.
                for later in &mut self.moves[index..] {
                    later.guess = to_beat.map_or(later.guess, |best| later.guess.min(best - 1));
                }
                return self.sort();
            };
            self.moves[index].guess = guess;
            best = best.max(Some(self.merit(&self.moves[index])));
        }
        self.depth += 1;
        self.sort();
    }

    /// The next move to test and the margin to test it for, or nothing once the goal is met.
    fn question(&self) -> Option<(usize, i32)> {
        let (least, most) = self.range();
        let is_open = |need: &i32| least < *need && *need <= most;
        let outcome = [1, 0].into_iter().find(is_open);
        let value = Some(self.estimate(&self.moves[0]).max(least + 1)).filter(is_open);
        let need = match self.goal {
            #[cfg(any(test, feature = "tools"))]
            Goal::Outcome => outcome,
            Goal::Play => outcome.or(value),
            Goal::Value | Goal::EveryMove => value,
        };
        if let Some(need) = need {
            return Some((self.moves.iter().position(|one| one.most >= need)?, need));
        }
        let index = self.moves.iter().position(|one| one.least < one.most)?;
        let open = &self.moves[index];
        (self.goal == Goal::EveryMove).then(|| (index, self.estimate(open).max(open.least + 1)))
    }

    /// Asks whether a move reaches a margin, again and again as in MTD(f), until the goal is met.
    /// `test` answers with a lower bound of at least that margin or an upper one below it, and with
    /// nothing once it has been stopped.
    pub fn ask(&mut self, mut test: impl FnMut(Pit, i32) -> Option<i32>) {
        while let Some((index, need)) = self.question() {
            let one = &mut self.moves[index];
            match test(one.pit, need) {
                Some(bound) if bound >= need => one.least = bound,
                Some(bound) => one.most = bound,
                None => return,
            }
            self.sort();
        }
    }

    /// Works until the goal is met, the budget is spent, or neither search can go further.
    pub fn pursue(&mut self, search: &mut impl Search) {
        while self.question().is_some() && !search.meter().is_spent() {
            if self.depth < DEEPEST {
                let before = search.meter().nodes;
                self.deepen(search);
                let looked = search.meter().nodes - before;
                search.prove(self, looked);
            } else if !search.prove(self, u64::MAX) {
                return;
            }
        }
    }
}
