//! Alpha-beta over the rules themselves, and so for any of them.
//!
//! With a depth it estimates. With none it judges only finished games, and so it proves.

use super::inquiry::{Candidate, Goal, INFINITE, Inquiry, STONE, Search};
use super::meter::Meter;
use super::table::{Key, Note, Table};
use crate::rules::Side;
use crate::rules::sowing::{Board, Leftovers, Pit, Ruleset, SowingGame};
use crate::search::Budget;
use std::cmp::Reverse;

/// The depth of a proof.
const ENDLESS: i32 = i16::MAX as i32;
/// With more stones in the pits than this, a proof is out of a move's reach.
const MANY_STONES: u8 = 30;

pub struct PlainSearch {
    table: Table,
    meter: Meter,
    /// Who is to move in the position that was opened, and where each pit leads.
    mover: Side,
    moves: [Option<SowingGame>; Pit::ALL.len()],
    is_in_reach: bool,
}

/// A side's score by rule of thumb: its lead, and something for its row and for being on move.
fn glance(game: &SowingGame, side: Side) -> i32 {
    let board = game.board();
    let lead = board.margin(side) * STONE;
    let Some(mover) = board.turn() else { return lead };
    let for_a_stone = match game.rules().leftovers() {
        Leftovers::Owner => 4,
        Leftovers::Nobody => 2,
        Leftovers::Finisher => 0,
    };
    let row = |side: Side| {
        let choices = board.pits(side).into_iter().filter(|&stones| stones > 0).count();
        for_a_stone * i32::from(board.row(side)) + 6 * choices as i32
    };
    let for_the_move = if game.rules().has_relay() { 4 * i32::from(board.in_pits()) } else { 0 };
    let for_the_move = STONE + for_the_move;
    lead + row(side) - row(side.other()) + if mover == side { for_the_move } else { -for_the_move }
}

/// The lowest and the highest score that a side could end with.
fn extremes(board: &Board, side: Side) -> (i32, i32) {
    let at_stake = board.turn().map_or(0, |_| i32::from(board.in_pits()));
    ((board.margin(side) - at_stake) * STONE, (board.margin(side) + at_stake) * STONE)
}

/// All that decides what is still to be won. A position with a history has no key.
fn key_of(game: &SowingGame, mover: Side, is_proof: bool) -> Option<Key> {
    let board = game.board();
    let row = |side: Side| {
        let mut pits = board.pits(side);
        // A home can end a game of Oware, whose board leaves this byte free.
        if game.rules() == Ruleset::Oware {
            pits[Pit::ALL.len() - 1] = board.home(side);
        }
        u64::from_le_bytes(pits)
    };
    // No count needs its top bit.
    let key = Key(row(mover) | u64::from(is_proof) << 63, row(mover.other()));
    game.earlier().next().is_none().then_some(key)
}

impl PlainSearch {
    /// Its table holds for one set of rules.
    pub fn new(table_bytes: usize) -> Self {
        Self {
            table: Table::new(table_bytes),
            meter: Meter::new(Budget::Unlimited),
            mover: Side::South,
            moves: Default::default(),
            is_in_reach: false,
        }
    }

    /// The lowest and the highest score that a side is proven to end with.
    fn proven(&self, game: &SowingGame, side: Side) -> (i32, i32) {
        let board = game.board();
        let note = board.turn().and_then(|mover| self.table.get(key_of(game, mover, true)?));
        let lead = board.margin(side) * STONE;
        match note {
            Some(note) if board.turn() == Some(side) => (lead + note.low, lead + note.high),
            Some(note) => (lead - note.high, lead - note.low),
            None => extremes(&board, side),
        }
    }

    /// The mover's final margin, if it is proven already.
    pub fn recall(&self, game: &SowingGame) -> Option<i32> {
        let (least, most) = self.proven(game, game.board().turn()?);
        (least == most).then_some(least / STONE)
    }

    /// A side's score after a move of theirs. Outside the window it is only a bound.
    fn after_move(
        &mut self,
        game: &SowingGame,
        side: Side,
        depth: i32,
        alpha: i32,
        beta: i32,
    ) -> i32 {
        let Some(mover) = game.board().turn() else { return glance(game, side) };
        // Extra turns are part of one turn, unless a relay makes their chains too many.
        let is_new_turn = mover != side || game.rules().has_relay();
        let depth = if depth == ENDLESS { depth } else { depth - i32::from(is_new_turn) };
        if depth == 0 {
            glance(game, side)
        } else if mover == side {
            self.best_move(game, mover, depth, alpha, beta)
        } else {
            -self.best_move(game, mover, depth, -beta, -alpha)
        }
    }

    fn best_move(
        &mut self,
        game: &SowingGame,
        mover: Side,
        depth: i32,
        alpha: i32,
        beta: i32,
    ) -> i32 {
        let board = game.board();
        let lead = board.margin(mover) * STONE;
        let (mut least, mut most) = extremes(&board, mover);
        if least >= beta || most <= alpha {
            return if least >= beta { least } else { most };
        }
        let key = key_of(game, mover, depth == ENDLESS);
        let note = key.and_then(|key| self.table.get(key)).unwrap_or(Note::BLANK);
        if note.depth >= depth {
            (least, most) = (lead + note.low, lead + note.high);
            if least >= beta || most <= alpha || least == most {
                return if least >= beta { least } else { most };
            }
        }
        if self.meter.tick() {
            self.meter.check();
        }

        let moves = Pit::ALL.map(|pit| game.after_pit(pit));
        let mut order: [(i32, usize); Pit::ALL.len()] = std::array::from_fn(|pit| {
            let promise = match &moves[pit] {
                None => -INFINITE,
                Some(_) if pit == note.pit => INFINITE,
                Some(next) => glance(next, mover),
            };
            (promise, pit)
        });
        order.sort_unstable_by_key(|&entry| Reverse(entry));

        let (mut best, mut best_pit) = (-INFINITE, note.pit);
        for (_, pit) in order {
            let Some(next) = &moves[pit] else { break };
            let score = self.after_move(next, mover, depth, alpha.max(best), beta);
            if self.meter.stopped {
                return 0;
            }
            if score > alpha.max(best) {
                best_pit = pit;
            }
            best = best.max(score);
            if best >= beta {
                break;
            }
        }

        best = best.clamp(least, most);
        if let Some(key) = key {
            let low = if best > alpha { best } else { least } - lead;
            let high = if best < beta { best } else { most } - lead;
            self.table.put(key, Note { low, high, depth, pit: best_pit });
        }
        best
    }

    fn score_of(&mut self, pit: Pit, depth: i32, alpha: i32, beta: i32) -> i32 {
        let next = self.moves[pit.index()].clone();
        next.map_or(-INFINITE, |next| self.after_move(&next, self.mover, depth, alpha, beta))
    }
}

impl Search for PlainSearch {
    fn open(&mut self, game: &SowingGame, goal: Goal) -> Inquiry {
        self.mover = game.board().turn().unwrap_or(Side::South);
        self.moves = Pit::ALL.map(|pit| game.after_pit(pit));
        self.is_in_reach = game.board().in_pits() <= MANY_STONES || self.meter.is_unlimited();
        let candidate = |pit: Pit| {
            let next = self.moves[pit.index()].as_ref()?;
            let (least, most) = self.proven(next, self.mover);
            let guess = glance(next, self.mover);
            Some(Candidate { pit, least: least / STONE, most: most / STONE, guess })
        };
        Inquiry::new(game, goal, 0, Pit::ALL.into_iter().filter_map(candidate).collect())
    }

    fn meter(&mut self) -> &mut Meter {
        &mut self.meter
    }

    fn look(&mut self, pit: Pit, depth: u32, alpha: i32, beta: i32) -> i32 {
        self.score_of(pit, depth as i32 + 1, alpha, beta)
    }

    fn prove(&mut self, inquiry: &mut Inquiry, looked: u64) -> bool {
        self.meter.allow(if self.is_in_reach { looked.saturating_mul(16) } else { looked / 8 });
        inquiry.ask(|pit, need| {
            let bound = self.score_of(pit, ENDLESS, need * STONE - 1, need * STONE);
            (!self.meter.stopped).then_some(bound / STONE)
        });
        true
    }
}
