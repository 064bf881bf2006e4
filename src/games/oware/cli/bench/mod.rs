//! Oware's benchmarks: the ladder of levels, the speed of the search, and matches against peers.

mod duel;

use crate::games::oware::PAGE_TABLE_BYTES;
use crate::games::oware::engine::Engine;
use crate::link::Level;
use crate::random::{Random, Seeded};
use crate::rules::oware::Oware;
use crate::rules::pits::{Board, OnBoard, USUAL_STONES};
use crate::rules::{Game, Side};
use crate::search::{Budget, clock};
use std::fmt;
use strum::VariantArray;

const LADDER_GAMES: usize = 200;
/// A small part of what `master` has in the page, so that the ladder takes seconds.
const LADDER_BUDGET: Budget = Budget::Nodes(50_000);
const ENDINGS: usize = 50;
const ENDING_NODES: u64 = 1_000_000;

/// Games won, drawn and lost. Displays as four cells of a table, the last being the points.
#[derive(Default)]
struct Tally([u32; 3]);

impl Tally {
    fn add(&mut self, end: &Oware, side: Side) {
        self.0[(1 - end.board().margin(side).signum()) as usize] += 1;
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let [won, drawn, lost] = self.0;
        let points = 50.0 * f64::from(2 * won + drawn) / f64::from(won + drawn + lost);
        write!(f, "{won} | {drawn} | {lost} | {points:.1}%")
    }
}

fn opening() -> Oware {
    Oware::new(Board::opening(USUAL_STONES, Side::South).expect("a usual opening"))
}

fn ladder() {
    println!("\nOware's levels: {LADDER_GAMES} games a pair, sides swapped\n");
    println!("| level | against | won | drawn | lost | points |");
    println!("|---|---|---|---|---|---|");
    let (mut engine, mut random) = (Engine::new(PAGE_TABLE_BYTES), Seeded(2027));
    let mut below = None;
    for &level in Level::VARIANTS {
        let mut tally = Tally::default();
        for number in 0..LADDER_GAMES {
            let (mut game, side) = (opening(), Side::BOTH[number % 2]);
            while let Some(mover) = game.board().turn() {
                let choice = match if mover == side { Some(level) } else { below } {
                    Some(level) => {
                        engine.choose(&game, level, &mut random, LADDER_BUDGET).map(|it| it.choice)
                    }
                    None => random.pick(&game.legal()),
                };
                game = choice.and_then(|choice| game.after(choice)).expect("a legal move");
            }
            tally.add(&game, side);
        }
        let other = below.replace(level).map_or("random moves", |level| level.into_str());
        println!("| {} | {other} | {tally} |", level.into_str());
    }
}

fn speed() {
    println!("\nAnalysis of Oware's opening, from an empty table\n");
    println!("| ms allowed | ms taken | moves ahead | million nodes a second |");
    println!("|---|---|---|---|");
    for millis in [100.0, 2000.0] {
        let started = clock();
        let mut engine = Engine::new(PAGE_TABLE_BYTES);
        let analysis = engine.analyse(&opening(), Budget::millis(clock, millis));
        let taken = clock() - started;
        let rate = analysis.nodes as f64 / taken / 1000.0;
        println!("| {millis} | {taken:.1} | {} | {rate:.1} |", analysis.depth);
    }
}

/// So many stones in random pits, and the rest of the usual 48 shared between the homes.
fn ending(stones: u8, random: &mut Seeded) -> Oware {
    let (mut cells, taken) = ([0; 14], 12 * USUAL_STONES - stones);
    (cells[6], cells[13]) = (taken / 2, taken - taken / 2);
    for _ in 0..stones {
        cells[7 * random.below(2) + random.below(6)] += 1;
    }
    let game = Oware::new(Board::new(cells, Side::South).expect("48 stones"));
    if game.is_over() { ending(stones, random) } else { game }
}

fn endings() {
    println!("\nOware endings with level homes: {ENDINGS} a row, {ENDING_NODES} nodes each\n");
    println!("| stones in the pits | proved |");
    println!("|---|---|");
    let mut random = Seeded(2027);
    for stones in [3, 4, 5, 6, 7, 8, 10, 12] {
        let games = (0..ENDINGS).map(|_| ending(stones, &mut random));
        let solve = |game| Engine::new(PAGE_TABLE_BYTES).solve(&game, Budget::Nodes(ENDING_NODES));
        println!("| {stones} | {} |", games.map(solve).filter(|it| it.value.proven).count());
    }
}

pub fn bench() {
    ladder();
    speed();
    endings();
    duel::against_peers();
}
