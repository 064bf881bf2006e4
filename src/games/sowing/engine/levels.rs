//! The four levels below `master`: short sight, and a wavering judgement.
//!
//! They use the plain search under all rules, with a table that lasts for one move, so that no
//! hint's proofs make them stronger.

use super::inquiry::{Candidate, Goal, INFINITE, STONE, Search};
use super::meter::Meter;
use super::plain::PlainSearch;
use super::{Value, Valued};
use crate::link::Level;
use crate::random::{Random, Seeded};
use crate::rules::sowing::{Pit, Ruleset, SowingGame};
use crate::search::Budget;

pub const TABLE_BYTES: usize = 256 << 10;

struct Sight {
    /// The turns that it looks ahead, its own included.
    depth: u32,
    /// The most by which it overrates a move.
    waver: i32,
    /// How often in a hundred moves it loses count, and plays any pit.
    slips: usize,
}

/// One turn of a relay often decides the game, so there the levels differ in how well they keep a
/// turn going. And on a small board `hard` must not see to the end.
fn sight(level: Level, rules: Ruleset) -> Sight {
    let deepest = if rules.has_relay() { 3 } else { (rules.size().pits_a_side() - 1).clamp(3, 5) };
    let (depth, waver, slips) = match level {
        Level::Beginner => (1, 6 * STONE, 0),
        Level::Easy => (1, 9 * STONE / 4, 30),
        Level::Medium => (2, 3 * STONE / 2, 20),
        Level::Hard | Level::Master => (deepest.into(), 2 * STONE / 3, 10),
    };
    Sight { depth, waver, slips: if rules.has_relay() { slips } else { 0 } }
}

/// A child's eye: big heaps are fun to sow past a home, and counting to it or to a capture works
/// only some of the time. It never looks at the reply.
fn appeal(game: &SowingGame, pit: Pit, random: &mut Seeded) -> i32 {
    let Some((_, sowing)) = game.sow(pit) else { return 0 };
    let heap = game.board().stones(sowing.mover.cell(pit));
    let counts_right = random.below(usize::from(heap) + 3) == 0;
    let prize = i32::from(sowing.earned.min(3)) + i32::from(sowing.extra_turn);
    let fun = if game.rules().sows_into_homes() { i32::from(heap.min(8)) * STONE / 8 } else { 0 };
    fun + if counts_right { 2 * prize * STONE } else { 0 }
}

pub fn choose(
    game: &SowingGame,
    level: Level,
    random: &mut Seeded,
    budget: Budget,
) -> Option<Valued> {
    game.board().turn()?;
    let mut search = PlainSearch::new(TABLE_BYTES);
    *search.meter() = Meter::new(budget);
    let mut inquiry = search.open(game, Goal::EveryMove);
    let Sight { depth, waver, slips } = sight(level, game.rules());
    let waver = if random.below(100) < slips { INFINITE } else { waver };
    while inquiry.depth < depth && !search.meter().is_spent() {
        inquiry.deepen(&mut search);
    }
    let merit = |one: &&Candidate| {
        let seen = if level == Level::Beginner { appeal(game, one.pit, random) } else { one.guess };
        seen + random.below(waver as usize) as i32
    };
    let Valued { choice, value } = inquiry.valued(inquiry.moves.iter().max_by_key(merit)?);
    Some(Valued { choice, value: Value { proven: false, ..value } })
}
