//! Oware's benchmarks: the ladder of levels, the speed of the search, its endings, and matches against peers.

mod duel;
mod endings;

use crate::games::sowing::bench::{self, print_ladder, print_reasons};
use crate::games::sowing::{Engine, Memory};
use crate::rules::Side;
use crate::rules::sowing::{Ruleset, SowingGame, USUAL_STONES};
use crate::search::{Budget, clock};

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

pub fn bench() {
    print_ladder("Oware", Ruleset::Oware);
    speed();
    endings::bench();
    print_reasons("Oware", Ruleset::Oware);
    duel::against_peers();
}
