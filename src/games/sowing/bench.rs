//! Benchmarks that any rules can be put through.

use super::coach::parting::{PARTING_MILLIS, parting};
use super::coach::review::{REVIEW_MILLIS, review};
use super::{Engine, Memory};
use crate::link::Level;
use crate::random::{Random, Seeded};
use crate::rules::sowing::{Board, Move, Ruleset, SowingGame, USUAL_STONES};
use crate::rules::{Game, Line, Side};
use crate::search::{Budget, clock};
use std::collections::BTreeMap;
use std::fmt;
use strum::VariantArray;

pub const LADDER_GAMES: usize = 200;
/// A small part of what `master` has in the page, so that a ladder takes seconds.
pub const LADDER_BUDGET: Budget = Budget::Nodes(50_000);

/// The page's worker has about this part of the native speed.
const PAGE_SPEED: f64 = 0.5;
const REVIEWED_GAMES: usize = 100;

/// Games won, drawn and lost. Displays as four cells of a table, the last being the points.
#[derive(Default)]
pub struct Results([u32; 3]);

impl Results {
    pub fn add(&mut self, end: &SowingGame, side: Side) {
        self.0[(1 - end.board().margin(side).signum()) as usize] += 1;
    }

    pub fn percent(&self) -> f64 {
        let [won, drawn, lost] = self.0;
        50.0 * f64::from(2 * won + drawn) / f64::from(won + drawn + lost)
    }
}

impl fmt::Display for Results {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let [won, drawn, lost] = self.0;
        write!(f, "{won} | {drawn} | {lost} | {:.1}%", self.percent())
    }
}

pub fn opening(rules: Ruleset, stones: u8, first: Side) -> SowingGame {
    SowingGame::opening(rules, stones, first).expect("a usual opening")
}

pub fn play_out(
    mut game: SowingGame,
    mut choose: impl FnMut(&SowingGame) -> Option<Move>,
) -> SowingGame {
    while let Some(next) = choose(&game).and_then(|choice| game.after(choice)) {
        game = next;
    }
    game
}

/// So many stones dropped into the pits at random, with South to move and the rest of the usual
/// number shared between the homes.
pub fn ending(rules: Ruleset, stones: u8, random: &mut Seeded) -> SowingGame {
    let size = rules.size();
    let taken = (2 * size.pits_a_side() * USUAL_STONES).saturating_sub(stones);
    let mut counts = vec![0; size.cells().count()];
    counts[size.number(Side::South.home())] = taken / 2;
    counts[size.number(Side::North.home())] = taken - taken / 2;
    let pits: Vec<_> = size.cells().filter(|cell| cell.pit().is_some()).collect();
    for _ in 0..stones {
        counts[size.number(pits[random.below(pits.len())])] += 1;
    }
    let game = SowingGame::new(rules, Board::new(&counts, Side::South).expect("a usual number"));
    if game.is_over() { ending(rules, stones, random) } else { game }
}

/// Each level's results against the one below, and the weakest's against random moves. Each side
/// starts half of the games.
pub fn ladder(rules: Ruleset, games: usize) -> Vec<(Level, Results)> {
    let (mut engine, mut random) = (Engine::new(Memory::Page), Seeded(2027));
    let mut ladder: Vec<(Level, Results)> = Vec::new();
    for &level in Level::VARIANTS {
        let below = ladder.last().map(|&(below, _)| below);
        let mut results = Results::default();
        for number in 0..games {
            let start = opening(rules, USUAL_STONES, Side::BOTH[number % 2]);
            let end = play_out(start, |game| {
                let player = if game.board().turn()? == Side::South { Some(level) } else { below };
                match player {
                    Some(level) => {
                        Some(engine.choose(game, level, &mut random, LADDER_BUDGET)?.choice)
                    }
                    None => random.pick(&game.legal()),
                }
            });
            results.add(&end, Side::South);
        }
        ladder.push((level, results));
    }
    ladder
}

pub fn print_ladder(title: &str, rules: Ruleset) {
    println!("\nThe levels at {title}, each against the one below: {LADDER_GAMES} games a pair\n");
    println!("| level | won | drawn | lost | points |");
    println!("|---|---|---|---|---|");
    for (level, results) in ladder(rules, LADDER_GAMES) {
        println!("| {} | {results} |", level.into_str());
    }
}

/// As much work as the page does in this time.
pub fn as_in_page(millis: u32) -> Budget {
    Budget::millis(clock, f64::from(millis) * PAGE_SPEED)
}

/// Two of the lower levels, which err as people do.
pub fn amateur_game(
    start: SowingGame,
    engine: &mut Engine,
    random: &mut Seeded,
) -> Line<SowingGame> {
    let levels = [Level::Beginner, Level::Easy, Level::Medium, Level::Hard];
    let players = [(); 2].map(|()| levels[random.below(levels.len())]);
    let mut line = Line::new(start);
    while let Some(mover) = line.end().board().turn() {
        let choice = engine.choose(line.end(), players[mover as usize], random, Budget::Unlimited);
        line.push(choice.expect("a move").choice).expect("a legal move");
    }
    line
}

/// How often the review can name something that shows why a move was a slip or worse.
pub fn print_reasons(title: &str, rules: Ruleset) {
    let (mut engine, mut random) = (Engine::new(Memory::Page), Seeded(2027));
    let (mut counts, mut turns) = (BTreeMap::<String, usize>::new(), Vec::new());
    for _ in 0..REVIEWED_GAMES {
        let line =
            amateur_game(opening(rules, USUAL_STONES, Side::South), &mut engine, &mut random);
        let verdicts = review(&mut engine, &line, as_in_page(REVIEW_MILLIS), &mut |_| {});
        for verdict in verdicts.iter().filter(|verdict| verdict.grade().is_some()) {
            let (game, moves) =
                (line.position(verdict.index), [verdict.played.choice, verdict.best()]);
            let found =
                parting(&mut engine, game, moves, verdict.cost(), as_in_page(PARTING_MILLIS));
            let cause = found.and_then(|found| found.cause);
            let name = cause.map_or("nothing".to_owned(), |cause| format!("{:?}", cause.event));
            *counts.entry(name).or_default() += 1;
            turns.extend(cause.map(|cause| cause.turns));
        }
    }
    println!("\nThe reasons for costly moves in {REVIEWED_GAMES} reviewed games of {title}\n");
    println!("| it names | moves | of all |");
    println!("|---|---|---|");
    let all: usize = counts.values().sum();
    for (name, count) in counts {
        println!("| {name} | {count} | {:.1}% |", 100.0 * count as f64 / all as f64);
    }
    turns.sort_unstable();
    let [half, most] = [5, 9].map(|tenths| turns[turns.len() * tenths / 10]);
    println!(
        "\nHalf are seen within {half} turns, of either player, and nine in ten within {most}"
    );
}
