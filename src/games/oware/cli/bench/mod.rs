//! Oware's benchmarks: the ladder of levels, the speed of the search, and matches against peers.

mod duel;

use crate::games::sowing::bench::{self, ending, print_ladder};
use crate::games::sowing::{Engine, Memory};
use crate::random::Seeded;
use crate::rules::Side;
use crate::rules::sowing::{Ruleset, SowingGame, USUAL_STONES};
use crate::search::{Budget, clock};

const ENDINGS: usize = 50;
const ENDING_NODES: u64 = 1_000_000;

fn opening() -> SowingGame {
    bench::opening(Ruleset::Oware, USUAL_STONES, Side::South)
}

fn speed() {
    println!("\nAnalysis of Oware's opening, from an empty table\n");
    println!("| ms allowed | ms taken | moves ahead | million nodes a second |");
    println!("|---|---|---|---|");
    for millis in [100.0, 2000.0] {
        let started = clock();
        let mut engine = Engine::new(Memory::Page);
        let analysis = engine.analyse(&opening(), Budget::millis(clock, millis));
        let taken = clock() - started;
        let rate = analysis.nodes as f64 / taken / 1000.0;
        println!("| {millis} | {taken:.1} | {} | {rate:.1} |", analysis.depth);
    }
}

fn endings() {
    println!("\nOware endings with level homes: {ENDINGS} a row, {ENDING_NODES} nodes each\n");
    println!("| stones in the pits | proved |");
    println!("|---|---|");
    let mut random = Seeded(2027);
    for stones in [3, 4, 5, 6, 7, 8, 10, 12] {
        let games = (0..ENDINGS).map(|_| ending(Ruleset::Oware, stones, &mut random));
        let solve = |game| Engine::new(Memory::Page).solve(&game, Budget::Nodes(ENDING_NODES));
        println!("| {stones} | {} |", games.map(solve).filter(|it| it.value.proven).count());
    }
}

pub fn bench() {
    print_ladder("Oware", Ruleset::Oware);
    speed();
    endings();
    duel::against_peers();
}
