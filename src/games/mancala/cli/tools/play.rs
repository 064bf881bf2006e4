//! Whole games of Mancala: the ladder of levels, and `master` under an exact judge.

use crate::games::mancala::engine::{Engine, Memory};
use crate::link::Level;
use crate::random::{Random, Seeded};
use crate::rules::Game;
use crate::rules::mancala::{Pit, Position, Rules, Side};
use crate::search::Budget;
use strum::VariantArray;

const LADDER_GAMES: usize = 200;
/// A small part of what `master` has in the page, so that the ladder takes seconds.
const LADDER_BUDGET: Budget = Budget::Nodes(50_000);
/// About what the page's time allows at half the native speed, table building aside.
const PAGE_BUDGET: Budget = Budget::Nodes(1_500_000);
const JUDGED_GAMES: usize = 20;

/// Plays a game out. South starts the even-numbered ones.
fn play(
    rules: Rules,
    stones: u8,
    number: usize,
    mut choose: impl FnMut(&Position) -> Option<Pit>,
) -> Position {
    let mut game =
        Position::opening(rules, stones, Side::VARIANTS[number % 2]).expect("a usual opening");
    while let Some(next) = choose(&game).and_then(|pit| game.after(pit)) {
        game = next;
    }
    game
}

pub fn ladder() {
    println!("\nThe levels: {LADDER_GAMES} games a pair, sides swapped, printed rules, 4 stones\n");
    println!("| level | against | won | drawn | lost | points |");
    println!("|---|---|---|---|---|---|");
    let (mut engine, mut random) = (Engine::new(Memory::Page), Seeded(2027));
    let mut below = None;
    for &level in Level::VARIANTS {
        let mut results = [0; 3];
        for number in 0..LADDER_GAMES {
            let end = play(Rules::Printed, 4, number, |game| {
                match if game.turn()? == Side::South { Some(level) } else { below } {
                    Some(level) => {
                        Some(engine.choose(game, level, &mut random, LADDER_BUDGET)?.pit)
                    }
                    None => random.pick(&game.legal()),
                }
            });
            results[(1 - end.margin(Side::South).signum()) as usize] += 1;
        }
        let [won, drawn, lost] = results;
        let points = 50.0 * f64::from(2 * won + drawn) / LADDER_GAMES as f64;
        let other = below.replace(level).map_or("random moves", |level| level.into_str());
        println!("| {} | {other} | {won} | {drawn} | {lost} | {points:.1}% |", level.into_str());
    }
}

#[derive(Clone, Copy, Debug)]
enum Opponent {
    Random,
    Hard,
    /// Plays as `master` with the judge's tables, but one move in five as `medium`.
    Expert,
}

impl Opponent {
    fn choose(self, game: &Position, judge: &mut Engine, random: &mut Seeded) -> Option<Pit> {
        let level = match self {
            Self::Random => return random.pick(&game.legal()),
            Self::Hard => Level::Hard,
            Self::Expert if random.below(5) == 0 => Level::Medium,
            Self::Expert => Level::Master,
        };
        Some(judge.choose(game, level, random, LADDER_BUDGET)?.pit)
    }
}

/// The sign of South's final margin under best play.
fn outcome(judge: &mut Engine, game: &Position) -> i32 {
    match judge.outcome(game, Budget::Unlimited) {
        Some(sign) if game.turn() == Some(Side::North) => -sign,
        Some(sign) => sign,
        None => game.margin(Side::South).signum(),
    }
}

/// Counts the moves with which `master`, as South, turns a win or a draw into less.
pub fn slips() {
    println!("Master under an exact judge, from both seats, with empty tables in each game\n");
    println!("| rules | stones | against | games | moves | slips |");
    println!("|---|---|---|---|---|---|");
    let mut judge = Engine::new(Memory::Custom { megabytes: 512, endgame: 24 });
    let mut random = Seeded(2027);
    for (rules, stones) in [Rules::Kalah, Rules::Printed].into_iter().flat_map(|r| [(r, 3), (r, 4)])
    {
        judge.prepare(rules);
        for opponent in [Opponent::Random, Opponent::Hard, Opponent::Expert] {
            let (mut moves, mut slips) = (0, 0);
            for number in 0..JUDGED_GAMES {
                let mut master = Engine::new(Memory::Page);
                play(rules, stones, number, |game| {
                    if game.turn()? == Side::North {
                        return opponent.choose(game, &mut judge, &mut random);
                    }
                    let pit = master.keep_outcome(game, PAGE_BUDGET)?.pit;
                    moves += 1;
                    if outcome(&mut judge, &game.after(pit)?) < outcome(&mut judge, game) {
                        eprintln!("slip: pit {pit} on {:?}", game.cells());
                        slips += 1;
                    }
                    Some(pit)
                });
            }
            println!(
                "| {} | {stones} | {opponent:?} | {JUDGED_GAMES} | {moves} | {slips} |",
                rules.into_str()
            );
        }
    }
}
