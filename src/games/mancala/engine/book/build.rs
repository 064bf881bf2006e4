//! Writes the book: follows the proven strategy until the page could carry on by itself.

use super::{Entry, LEAF, LETTERS, Node};
use crate::games::mancala::engine::board::Sower;
use crate::games::mancala::engine::inquiry::{Goal, Inquiry};
use crate::games::mancala::engine::meter::Meter;
use crate::games::mancala::engine::{Engine, Memory};
use crate::rules::mancala::{Position, Rules};
use crate::search::Budget;
use std::collections::HashSet;
use std::ops::Range;

/// A position is easy if an engine with an empty table of bounds and an endgame table of
/// `PAGE_ENDGAME` stones settles its outcome in this many nodes.
const PAGE_NODES: u64 = 1_000_000;
const PAGE_ENDGAME: i32 = 16;
/// The endgame table of the engine that proves the book. It takes 3.9 GB.
const ORACLE_ENDGAME: i32 = 27;
/// Trying a position as the page would is slow, so the oracle's own nodes decide the clear cases:
/// fewer than these count as easy, and more as hard.
const DOUBTFUL: Range<u64> = 200..2000;
/// For choosing among the moves that keep the outcome. A wider margin makes later proofs short.
const POLISH_NODES: u64 = 15_000;

pub struct BookBuilder {
    oracle: Engine,
    page: Engine,
}

impl BookBuilder {
    pub fn new() -> Self {
        let page = Engine::new(Memory::Custom { megabytes: 40, endgame: PAGE_ENDGAME });
        Self {
            oracle: Engine::new(Memory::Custom { megabytes: 512, endgame: ORACLE_ENDGAME }),
            page,
        }
    }

    /// One line of the book. Reports each entry.
    pub fn tree(
        &mut self,
        rules: Rules,
        stones: u8,
        first: bool,
        report: &mut dyn FnMut(),
    ) -> String {
        self.oracle.prepare(rules);
        self.page.prepare(rules);
        let (mut tree, mut seen) = (String::new(), HashSet::new());
        Node::opening(stones).walk(first, &Sower::new(rules), &mut |node| {
            let is_new = seen.insert(node);
            let game = node.game(rules, stones * 12).filter(|_| is_new);
            let entry = game.and_then(|game| self.entry(&game));
            let letter = entry.map(|entry| (entry.outcome + 1) as usize * 6 + entry.pit.index());
            tree.push(letter.map_or(LEAF, |index| LETTERS[index]).into());
            entry.map(|entry| entry.pit).inspect(|_| report())
        });
        format!("{} {stones} {} {tree}", rules.into_str(), if first { "first" } else { "second" })
    }

    /// Nothing for an easy position, unless it is lost: a mistake can make that one close again.
    fn entry(&mut self, game: &Position) -> Option<Entry> {
        self.oracle.forget();
        let (prover, guesser) = self.oracle.start(game.rules(), Budget::Unlimited);
        let mut inquiry = Inquiry::new(game, prover, guesser)?;
        inquiry.pursue(Goal::Outcome, prover, guesser, &mut |_, _, _| {});
        let (outcome, nodes) = (inquiry.outcome()?, prover.meter.nodes);
        let mut is_easy = || {
            self.page.forget();
            self.page.outcome(game, Budget::Nodes(PAGE_NODES)).is_some()
        };
        if outcome >= 0 && (nodes < DOUBTFUL.start || DOUBTFUL.contains(&nodes) && is_easy()) {
            return None;
        }
        prover.meter = Meter::new(Budget::Nodes(POLISH_NODES));
        inquiry.pursue(Goal::Value, prover, guesser, &mut |_, _, _| {});
        Some(Entry { pit: inquiry.safest().pit, outcome })
    }
}
