//! Whole games of Mancala by `master`, under an exact judge.

use crate::games::sowing::bench::{LADDER_BUDGET, opening, play_out};
use crate::games::sowing::{Engine, Memory};
use crate::link::Level;
use crate::random::{Random, Seeded};
use crate::rules::Game;
use crate::rules::Side;
use crate::rules::sowing::{Move, Preset, SowingGame};
use crate::search::Budget;

/// About what the page's time allows at half the native speed, table building aside.
const PAGE_BUDGET: Budget = Budget::Nodes(1_500_000);
const JUDGED_GAMES: usize = 20;

#[derive(Clone, Copy, Debug)]
enum Opponent {
    Random,
    Hard,
    /// Plays as `master` with the judge's tables, but one move in five as `medium`.
    Expert,
}

impl Opponent {
    fn choose(self, game: &SowingGame, judge: &mut Engine, random: &mut Seeded) -> Option<Move> {
        let level = match self {
            Self::Random => return random.pick(&game.legal()),
            Self::Hard => Level::Hard,
            Self::Expert if random.below(5) == 0 => Level::Medium,
            Self::Expert => Level::Master,
        };
        Some(judge.choose(game, level, random, LADDER_BUDGET)?.choice)
    }
}

/// The sign of South's final margin under best play.
fn outcome(judge: &mut Engine, game: &SowingGame) -> i32 {
    match judge.outcome(game, Budget::Unlimited) {
        Some(sign) if game.board().turn() == Some(Side::North) => -sign,
        Some(sign) => sign,
        None => game.board().margin(Side::South).signum(),
    }
}

/// Counts the moves with which `master`, as South, turns a win or a draw into less.
pub fn slips() {
    println!("Master under an exact judge, from both seats, with empty tables in each game\n");
    println!("| rules | stones | against | games | moves | slips |");
    println!("|---|---|---|---|---|---|");
    let mut judge = Engine::new(Memory::Custom { megabytes: 512, endgame: 24 });
    let mut random = Seeded(2027);
    for (rules, stones) in
        [Preset::Kalah, Preset::Printed].into_iter().flat_map(|r| [(r, 3), (r, 4)])
    {
        judge.prepare(rules.ruleset());
        for opponent in [Opponent::Random, Opponent::Hard, Opponent::Expert] {
            let (mut moves, mut slips) = (0, 0);
            for number in 0..JUDGED_GAMES {
                let mut master = Engine::new(Memory::Page);
                play_out(opening(rules.ruleset(), stones, Side::BOTH[number % 2]), |game| {
                    if game.board().turn()? == Side::North {
                        return opponent.choose(game, &mut judge, &mut random);
                    }
                    let pit = master.keep_outcome(game, PAGE_BUDGET)?.choice;
                    moves += 1;
                    if outcome(&mut judge, &game.after(pit)?) < outcome(&mut judge, game) {
                        eprintln!("slip: pit {pit} on {:?}", game.board().counts());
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
