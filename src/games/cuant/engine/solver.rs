//! The top score from a position, with the bag's order known.

use super::ceilings::Ceilings;
use super::grid::Trail;
use super::hand::{self, Hand};
use super::search::{Draws, Search};
use crate::random::Random;
use crate::rules::Game;
use crate::rules::cuant::{Ant, CuAnt, MAX_PEGS, Placement, Rules};
use crate::search::Budget;
use serde::{Deserialize, Serialize};

/// The nodes of a first try, which settles most bags.
const FIRST_TRY: u64 = 2_000;
/// The nodes that one entry of the [`Ceilings`] may take.
const CEILING_TRY: u64 = 4_000;
/// The nodes after which [`winnable`] would rather shuffle again.
const SHUFFLE_TRY: u64 = 2_000_000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Solution {
    /// The final score that `line` reaches.
    pub score: u8,
    /// From the given position to the end of the game.
    pub line: Vec<Placement>,
    /// Whether no line scores more.
    pub proven: bool,
}

pub fn solve(game: &CuAnt, budget: Budget) -> Solution {
    solve_up_to(game, game.sight().rules.total(), budget)
}

/// As [`solve`], for a position that is known to score no more than `ceiling`.
pub fn solve_up_to(game: &CuAnt, ceiling: u8, budget: Budget) -> Solution {
    search(game, ceiling, budget, u64::MAX).0
}

/// A fair shuffle that is shown to be winnable, if one turns up within the budget.
pub fn winnable(
    rules: Rules,
    start: Ant,
    random: &mut impl Random,
    budget: Budget,
) -> Option<CuAnt> {
    let mut nodes = 0;
    loop {
        let game = CuAnt::shuffled(rules, start, random);
        let (solution, spent) = search(&game, rules.total(), budget, SHUFFLE_TRY);
        nodes += spent;
        if solution.score == rules.total() {
            return Some(game);
        } else if budget.is_spent(nodes) {
            return None;
        }
    }
}

/// The best line found within the budget and about `most` nodes, and the nodes that it took.
fn search(game: &CuAnt, ceiling: u8, budget: Budget, most: u64) -> (Solution, u64) {
    let sight = game.sight();
    let (trail, hand) = (Trail::of(sight), Hand::new(&sight.rules, sight.hand));
    let draws = draws(game);
    let flat = Ceilings::flat(ceiling);
    let mut first = Search::new(&draws, &flat, ceiling, Budget::Unlimited);
    let proven = first.run(trail, hand, sight.score, FIRST_TRY);
    if proven || budget.is_spent(first.nodes) {
        return (solution(game, &first, proven), first.nodes);
    }

    let mut nodes = first.nodes;
    let (ceilings, ceiling) = ceilings(&draws, ceiling, budget, &mut nodes);
    let mut search = Search::new(&draws, &ceilings, ceiling, budget);
    (search.best, search.best_turns, search.nodes) = (first.best, first.best_turns, nodes);
    // One poor early turn can hide a vast barren tree, so start afresh ever less often.
    let mut allowance = FIRST_TRY;
    loop {
        search.exhausted.grow(search.nodes / 4);
        let proven = search.run(trail, hand, sight.score, allowance);
        if proven || search.nodes >= most || budget.is_spent(search.nodes) {
            return (solution(game, &search, proven), search.nodes);
        }
        allowance += allowance / 8;
    }
}

/// The hands that are yet to be drawn.
fn draws(game: &CuAnt) -> Draws {
    let sight = game.sight();
    let size = usize::from(sight.rules.hand_size());
    let mut draws = [None; MAX_PEGS + 1];
    for (number, pegs) in game.bag().order().chunks(size).enumerate() {
        let mut counts = [0; 4];
        pegs.iter().for_each(|&peg| counts[peg as usize] += 1);
        if number * size > sight.score.into() {
            draws[number * size] = Some(Hand::new(&sight.rules, counts));
        }
    }
    draws
}

/// Solves each later hand for a fresh ant, from the last hand back, so that each search is
/// bounded by those before it. Returns the lowest bound that holds for every ant too.
fn ceilings(draws: &Draws, mut ceiling: u8, budget: Budget, nodes: &mut u64) -> (Ceilings, u8) {
    let mut ceilings = Ceilings::flat(ceiling);
    for score in (0..ceiling).rev() {
        let Some(hand) = draws[usize::from(score)].filter(|_| !budget.is_spent(*nodes)) else {
            continue;
        };
        for ant in Ceilings::ants() {
            let mut search = Search::new(draws, &ceilings, ceiling, Budget::Unlimited);
            let proven = search.run(Trail::fresh(ant), hand, score, CEILING_TRY);
            *nodes += search.nodes;
            ceilings.set(score, ant, if proven { search.best } else { ceiling });
        }
        ceiling = ceilings.highest(score);
    }
    (ceilings, ceiling)
}

fn solution(game: &CuAnt, search: &Search, proven: bool) -> Solution {
    let (mut game, mut line) = (*game, Vec::new());
    let mut turns = &search.best_turns[game.sight().score.into()..search.best.into()];
    while !turns.is_empty() {
        let sight = *game.sight();
        let (now, later) = turns.split_at(turns.len().min(sight.hand.iter().sum::<u8>().into()));
        for placement in hand::colour(&sight.rules, sight.hand, now) {
            game = game.after(placement).expect("the search takes only legal turns");
            line.push(placement);
        }
        turns = later;
    }
    Solution { score: search.best, line, proven }
}
