//! Writes the book: proves the openings' values, and follows the proven strategy until the page
//! could carry on by itself.

use super::{Entry, LEAF, LETTERS, Node, openings};
use crate::games::sowing::engine::inquiry::{Goal, Search};
use crate::games::sowing::engine::mancala::board::{Board, Sower};
use crate::games::sowing::engine::meter::Meter;
use crate::games::sowing::engine::searches::AnySearch;
use crate::games::sowing::engine::{Engine, Memory};
use crate::rules::Side;
use crate::rules::sowing::{Preset, SowingGame};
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

/// The text of `openings.txt` and of `book.txt`.
#[derive(Default)]
pub struct Book {
    pub openings: String,
    pub trees: String,
}

/// Neither engine reads the book that is being replaced.
struct Builder {
    oracle: Engine,
    page: Engine,
    shares: Vec<(Board, i32)>,
}

/// Reports each opening as it is done.
pub fn build(report: &mut dyn FnMut(Preset, u8)) -> Book {
    let mut book = Book::default();
    for rules in [Preset::Kalah, Preset::Printed] {
        let engine = |megabytes, endgame| {
            let mut engine = Engine::new(Memory::Custom { megabytes, endgame });
            engine.set_cold(true);
            engine.prepare(rules.ruleset());
            engine
        };
        let (oracle, page) = (engine(512, ORACLE_ENDGAME), engine(40, PAGE_ENDGAME));
        let mut builder = Builder { oracle, page, shares: Vec::new() };
        for stones in [3, 4] {
            let (name, lead) = (rules.into_str(), builder.prove(rules, stones));
            let shares: Vec<_> =
                builder.shares.iter().map(|(_, share)| share.to_string()).collect();
            book.openings += &format!("{name} {stones} {}\n", shares.join(" "));
            for (seat, margin) in [("first", lead), ("second", -lead)] {
                if margin >= 0 {
                    let tree = builder.tree(rules, stones, seat == "first");
                    book.trees += &format!("{name} {stones} {seat} {tree}\n");
                }
            }
            report(rules, stones);
        }
    }
    book
}

impl Builder {
    /// Finds an opening's shares, and returns the first player's margin.
    fn prove(&mut self, rules: Preset, stones: u8) -> i32 {
        self.shares.clear();
        let mut margin = 0;
        for board in openings::boards(&Sower::new(rules), stones) {
            let game = Node { board, lead: 0 }.game(rules, board.stones() as u8).expect("a board");
            margin = self.oracle.solve(&game, Budget::Unlimited).value.margin;
            self.shares.push((board, (margin + board.stones()) / 2));
        }
        margin
    }

    fn tree(&mut self, rules: Preset, stones: u8, first: bool) -> String {
        let (mut tree, mut seen) = (String::new(), HashSet::new());
        Node::opening(stones).walk(first, &Sower::new(rules), &mut |node| {
            let is_new = seen.insert(node);
            let game = node.game(rules, stones * 12).filter(|_| is_new);
            let entry = game.and_then(|game| self.entry(&game));
            let letter = entry.map(|entry| entry.outcome as usize * 6 + entry.pit.index());
            tree.push(letter.map_or(LEAF, |index| LETTERS[index]).into());
            entry.map(|entry| entry.pit)
        });
        tree
    }

    /// Nothing for an easy position. One whose value is listed says nothing of those after it.
    fn entry(&mut self, game: &SowingGame) -> Option<Entry> {
        self.oracle.forget();
        let AnySearch::Mancala(search) = self.oracle.search_for(game.rules()) else { return None };
        self.shares.iter().for_each(|&(board, share)| search.searcher.learn(board, share));
        let is_listed = self.shares.iter().any(|&(board, _)| board == Board::of(game, Side::South));
        let mut inquiry = self.oracle.inquire(game, Goal::Outcome, Budget::Unlimited)?;
        let (outcome, nodes) = (inquiry.outcome()?, self.oracle.nodes());
        let mut is_easy = || {
            self.page.forget();
            self.page.outcome(game, Budget::Nodes(PAGE_NODES)).is_some()
        };
        if !is_listed && (nodes < DOUBTFUL.start || DOUBTFUL.contains(&nodes) && is_easy()) {
            return None;
        }
        *self.oracle.search_for(game.rules()).meter() = Meter::new(Budget::Nodes(POLISH_NODES));
        inquiry.goal = Goal::Value;
        self.oracle.pursue(&mut inquiry);
        Some(Entry { pit: inquiry.safest().choice.pit()?, outcome })
    }
}
