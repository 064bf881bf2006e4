//! Retrograde analysis of all the boards of so many stones, a piece at a time.
//!
//! Each board starts with what its captures or its ending give. Then each margin in turn, from the
//! highest down, spreads back through the moves that capture nothing: to a mover who has one move
//! that reaches it, and to a waiter against whom every move does.

use super::claim::{Claim, Claims};
use super::table::{Endless, Table};
use crate::games::sowing::engine::oware::board::Board;
use crate::games::sowing::engine::rank::{Ranks, next_rows};
use std::collections::VecDeque;
use std::ops::Range;

/// The boards that are worked on in one piece, which takes under a millisecond.
pub const PIECE: usize = 1024;
/// Merely to look at a board takes far less.
const LOOKS: usize = 32 * PIECE;

#[derive(Clone, Copy)]
enum Stage {
    /// Lists the boards from this one on.
    Survey(Board),
    /// Looks, from an index on, for the boards that have a margin at once.
    Find {
        margin: i32,
        from: usize,
    },
    Spread {
        margin: i32,
    },
    /// Gives its due to a player whom no margin reached.
    Close {
        from: usize,
    },
}

/// A claim that has yet to be passed on to the boards before it.
struct News {
    /// The mover's row and the other. A board is dearer to find from its rank than a rank from it.
    rows: [[u8; 6]; 2],
    is_movers: bool,
    claim: Claim,
}

impl News {
    #[inline(always)]
    fn new(rows: [u64; 2], is_movers: bool, claim: Claim) -> Self {
        let pits = |row: u64| {
            let [a, b, c, d, e, f, ..] = row.to_le_bytes();
            [a, b, c, d, e, f]
        };
        Self { rows: [pits(rows[0]), pits(rows[1])], is_movers, claim }
    }

    #[inline(always)]
    fn board(&self) -> Board {
        let row = |[a, b, c, d, e, f]: [u8; 6]| u64::from_le_bytes([a, b, c, d, e, f, 0, 0]);
        Board { mine: row(self.rows[0]), theirs: row(self.rows[1]) }
    }
}

pub struct Layer {
    stones: i32,
    /// The ranks of its boards.
    ranks: Range<u64>,
    /// What play that never ends is worth to a claimant.
    floor: i32,
    stage: Stage,
    /// Until a board's open moves are none, its waiter's claim counts only the captures.
    pub claims: Vec<Claims>,
    /// For each board, the moves that capture nothing and that no margin has come back through.
    open_moves: Vec<u8>,
    /// The shortest wait first.
    news: VecDeque<News>,
}

impl Layer {
    pub fn new(stones: i32, endless: Endless, ranks: &Ranks) -> Self {
        let ranks = ranks.below(stones)..ranks.below(stones + 1);
        let boards = (ranks.end - ranks.start) as usize;
        Self {
            stones,
            ranks,
            floor: if endless == Endless::Lost { -stones } else { 0 },
            stage: Stage::Survey(Board { mine: 0, theirs: (stones as u64) << 40 }),
            claims: Vec::with_capacity(boards),
            open_moves: Vec::with_capacity(boards),
            news: VecDeque::new(),
        }
    }

    /// Does one piece of the work, on top of the smaller layers. Returns whether it was the last.
    pub fn work(&mut self, smaller: &Table, ranks: &Ranks) -> bool {
        let boards = self.claims.len();
        self.stage = match self.stage {
            Stage::Survey(board) => self.survey(board, smaller, ranks),
            Stage::Find { margin, .. } if margin <= self.floor => Stage::Close { from: 0 },
            Stage::Find { margin, from } if from >= boards => Stage::Spread { margin },
            Stage::Find { margin, from } => {
                self.find(margin, from..boards.min(from + LOOKS), ranks);
                Stage::Find { margin, from: from + LOOKS }
            }
            Stage::Spread { margin } if self.news.is_empty() => {
                // Only an even split of an odd number breaks the steps of two.
                let step = if self.floor == 0 { 1 } else { 2 };
                Stage::Find { margin: margin - step, from: 0 }
            }
            Stage::Spread { .. } => {
                self.spread(ranks);
                self.stage
            }
            Stage::Close { from } if from >= boards => return true,
            Stage::Close { from } => {
                self.close(from..boards.min(from + LOOKS));
                Stage::Close { from: from + LOOKS }
            }
        };
        false
    }

    fn survey(&mut self, mut board: Board, smaller: &Table, ranks: &Ranks) -> Stage {
        for _ in 0..PIECE {
            self.list(board, smaller, ranks);
            let Some([mine, theirs]) = next_rows([board.mine, board.theirs]) else {
                return Stage::Find { margin: self.stones, from: 0 };
            };
            board = Board { mine, theirs };
        }
        Stage::Survey(board)
    }

    #[inline(always)]
    fn list(&mut self, board: Board, smaller: &Table, ranks: &Ranks) {
        let (mut mover, mut waiter, mut open_moves) = (self.floor, self.stones, 0);
        let mut is_over = true;
        for pit in 0..6 {
            let Some(next) = board.after(pit) else { continue };
            is_over = false;
            let taken = -next.lead();
            if taken == 0 {
                open_moves += 1;
            } else {
                let claims = smaller.claims(next, self.stones - taken, ranks);
                mover = mover.max(claims.waiter.margin() + taken);
                waiter = waiter.min(claims.mover.margin() - taken);
            }
        }
        if is_over {
            (mover, waiter) = (board.swept(), -board.swept());
        }
        self.claims.push(Claims { mover: Claim::at_once(mover), waiter: Claim::at_once(waiter) });
        self.open_moves.push(open_moves);
    }

    fn find(&mut self, margin: i32, indexes: Range<usize>, ranks: &Ranks) {
        let claim = Claim::at_once(margin);
        for index in indexes {
            let Claims { mover, waiter } = self.claims[index];
            let rows = || ranks.rows(self.ranks.start + index as u64, self.stones);
            if mover == claim {
                self.news.push_back(News::new(rows(), true, claim));
            }
            if waiter == claim && self.open_moves[index] == 0 {
                self.news.push_back(News::new(rows(), false, claim));
            }
        }
    }

    fn spread(&mut self, ranks: &Ranks) {
        for _ in 0..PIECE {
            let Some(news) = self.news.pop_front() else { return };
            let Some(claim) = news.claim.a_move_earlier() else { continue };
            let is_movers = news.is_movers;
            news.board().each_before(|before| {
                let index = (ranks.of(before.mine, before.theirs) - self.ranks.start) as usize;
                // The claimant waited on the board before, if they move on this one.
                let held = if is_movers {
                    self.open_moves[index] -= 1;
                    let waiter = &mut self.claims[index].waiter;
                    (self.open_moves[index] == 0 && *waiter > claim).then_some(waiter)
                } else {
                    Some(&mut self.claims[index].mover).filter(|mover| **mover < claim)
                };
                if let Some(held) = held {
                    *held = claim;
                    self.news.push_back(News::new([before.mine, before.theirs], !is_movers, claim));
                }
            });
        }
    }

    fn close(&mut self, indexes: Range<usize>) {
        for index in indexes {
            let Claims { mover, waiter } = &mut self.claims[index];
            if self.open_moves[index] > 0 || waiter.margin() <= self.floor {
                *waiter = Claim::at_once(self.floor.min(-mover.margin()));
            } else if mover.margin() <= self.floor {
                *mover = Claim::at_once(self.floor.min(-waiter.margin()));
            }
        }
    }
}
