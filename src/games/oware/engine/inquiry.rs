//! One call's work: what is known of each move, and which search goes deeper next.

use super::board::Board;
use super::evaluation::{STONE, evaluate};
use super::guess::INFINITE;
use super::searcher::Searcher;
use crate::games::sowing::{Value, Valued};
use crate::rules::pits::{Move, Pit};

/// With no more stones in the pits than this, proofs get as many nodes as estimates.
const FEW_STONES: i32 = 8;

/// What a call asks for.
#[derive(Clone, Copy)]
pub struct Goal {
    /// Whether each move needs a value, or only the best.
    pub every_move: bool,
    /// The most moves that estimates look ahead, the first included.
    pub sight: i32,
    /// The same for proofs. It bounds the stack.
    pub reach: i32,
    /// The nodes that estimates get for each that proofs get.
    pub ratio: u64,
    /// What a won game scores beyond its margin.
    pub prize: i32,
}

impl Goal {
    pub const VALUE: Self = Self { every_move: false, sight: 100, reach: 500, ratio: 2, prize: 0 };
    /// A sure win comes before any hope of a wider one, and any hope before a sure loss.
    pub const PLAY: Self = Self { ratio: 16, prize: 200 * STONE, ..Self::VALUE };
}

pub struct Candidate {
    pub pit: Pit,
    pub next: Board,
    /// The margin is proven to lie between these.
    pub least: i32,
    pub most: i32,
    /// Its estimated score.
    pub guess: i32,
    /// By how much it is overrated when a move is chosen.
    pub whim: i32,
}

impl Candidate {
    /// Its score within the proven bounds, and its whim.
    fn merit(&self, searcher: &Searcher) -> i32 {
        self.guess.max(searcher.score(self.least)).min(searcher.score(self.most)) + self.whim
    }
}

pub struct Inquiry<'a> {
    searcher: Searcher<'a>,
    /// After each round of estimates, the best is first.
    pub moves: Vec<Candidate>,
    /// Of the latest whole round of estimates.
    pub depth: i32,
}

impl<'a> Inquiry<'a> {
    /// Looks one move ahead, which needs no budget.
    pub fn new(board: Board, searcher: Searcher<'a>, but: Option<Move>) -> Self {
        let mut moves = Vec::new();
        for pit in Pit::ALL {
            if let Some(next) = board.after(pit.index()).filter(|_| but != Some(Move::Sow(pit))) {
                let (middle, open) = if searcher.ends_at(next) {
                    (-next.swept(), 0)
                } else {
                    (-next.lead(), next.stones())
                };
                let (least, most) = (middle - open, middle + open);
                moves.push(Candidate { pit, next, least, most, guess: -evaluate(next), whim: 0 });
            }
        }
        Self { searcher, moves, depth: 1 }
    }

    pub fn nodes(&self) -> u64 {
        self.searcher.nodes
    }

    /// The proven bounds of the best move's margin.
    pub fn bounds(&self) -> (i32, i32) {
        let widen = |(least, most), one: &Candidate| (one.least.max(least), one.most.max(most));
        self.moves.iter().fold((-INFINITE, -INFINITE), widen)
    }

    /// A move with its estimate, which is brought within these bounds.
    pub fn valued(&self, one: &Candidate, (least, most): (i32, i32)) -> Valued {
        let (size, prize) = (one.guess.abs(), self.searcher.prize);
        let size = if size > prize { size - prize } else { size };
        let margin = (one.guess.signum() * ((size + STONE / 2) / STONE)).max(least).min(most);
        Valued { choice: Move::Sow(one.pit), value: Value { margin, proven: least == most } }
    }

    /// The move that looks best, with the position's value.
    pub fn best(&self) -> Option<Valued> {
        let (bounds, mut best, mut top) = (self.bounds(), None, -INFINITE);
        for one in &self.moves {
            let merit = one.merit(&self.searcher);
            if merit > top && (one.most > bounds.0 || one.least == bounds.0) {
                (best, top) = (Some(one), merit);
            }
        }
        Some(self.valued(best?, bounds))
    }

    /// Goes deeper until the goal is proven, the budget is spent, or neither search can.
    pub fn pursue(&mut self, goal: Goal) {
        let (mut reach, mut proving) = (1, 0);
        while !self.searcher.stopped {
            let floor = self.floor(goal);
            let Some(open) = self.moves.iter().find(|one| one.most > one.least.max(floor)) else {
                break;
            };
            let ratio = if open.next.stones() > FEW_STONES { goal.ratio } else { 1 };
            let (nodes, can_guess) = (self.nodes(), self.depth < goal.sight);
            if reach < goal.reach && (proving * ratio < nodes - proving || !can_guess) {
                self.prove(goal, reach);
                reach += 1 + reach / 8;
                proving += self.nodes() - nodes;
            } else if can_guess {
                self.estimate(goal);
            } else {
                break;
            }
        }
    }

    /// A move that cannot beat this margin needs no more proof.
    fn floor(&self, goal: Goal) -> i32 {
        if goal.every_move { -INFINITE } else { self.bounds().0 }
    }

    /// Estimates one move deeper. A round that is cut short keeps what it has finished.
    fn estimate(&mut self, goal: Goal) {
        let (mut top, searcher) = (-INFINITE, &mut self.searcher);
        for index in 0..self.moves.len() {
            let one = &mut self.moves[index];
            let alpha = if goal.every_move { -INFINITE } else { top - one.whim };
            if one.least < one.most {
                let score = -searcher.guess(one.next, self.depth, -INFINITE, -alpha);
                if !searcher.stopped {
                    one.guess = score;
                } else if goal.every_move || index == 0 {
                    return;
                } else {
                    // A shallower estimate must not displace a deeper one.
                    one.guess = one.guess.min(alpha);
                }
            }
            let merit = one.merit(searcher);
            if merit > top {
                top = merit;
                self.moves.swap(0, index);
            }
        }
        self.depth += i32::from(!searcher.stopped);
    }

    /// Narrows each move's bounds as far as `reach` more moves allow. Margins go in steps of two.
    fn prove(&mut self, goal: Goal, reach: i32) {
        for index in 0..self.moves.len() {
            let floor = self.floor(goal);
            let (one, searcher) = (&mut self.moves[index], &mut self.searcher);
            while one.most > one.least.max(floor) {
                let beaten = one.least.max(floor);
                if searcher.reaches(one.next, reach, -beaten, false) {
                    break;
                }
                one.least = beaten + 2;
            }
            while one.most > one.least.max(floor)
                && searcher.reaches(one.next, reach, 2 - one.most, true)
            {
                one.most -= 2;
            }
        }
    }
}
