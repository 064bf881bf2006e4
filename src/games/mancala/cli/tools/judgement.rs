//! How near the estimates and the review come to the exact values.

use crate::games::sowing::bench::{amateur_game, as_in_page};
use crate::games::sowing::coach::review::{REVIEW_MILLIS, Verdict, review};
use crate::games::sowing::{Engine, Memory};
use crate::random::{Random, Seeded};
use crate::rules::Game;
use crate::rules::Side;
use crate::rules::sowing::{Preset, SowingGame};
use crate::search::{Budget, clock};
use std::ops::RangeInclusive;

const POSITIONS: usize = 400;
const IN_PITS: RangeInclusive<u8> = 34..=40;
const MILLIS: f64 = 50.0;
const GAMES: usize = 30;

fn opening() -> SowingGame {
    SowingGame::opening(Preset::Printed.ruleset(), 4, Side::South).expect("a usual opening")
}

/// A position of a random game in which there is a choice.
fn position(random: &mut Seeded) -> Option<SowingGame> {
    let in_pits = |game: &SowingGame| game.board().in_pits();
    let (mut game, most) = (opening(), IN_PITS.start() + random.below(IN_PITS.len()) as u8);
    while in_pits(&game) > most {
        game = game.after(random.pick(&game.legal())?)?;
    }
    (IN_PITS.contains(&in_pits(&game)) && game.legal().len() > 1).then_some(game)
}

fn estimates(judge: &mut Engine) {
    let (mut engine, mut random) = (Engine::new(Memory::Host), Seeded(2027));
    let (mut error, mut moves, mut hits) = (0, 0, 0);
    for game in std::iter::repeat_with(|| position(&mut random)).flatten().take(POSITIONS) {
        let budget = Budget::millis(clock, MILLIS);
        engine.set_cold(true);
        let guesses = engine.analyse(&game, budget).moves;
        let exact = judge.analyse(&game, Budget::Unlimited).moves;
        for (place, guess) in guesses.iter().enumerate() {
            let truth =
                exact.iter().find(|one| one.choice == guess.choice).expect("the same moves").value;
            (error, moves) = (error + (guess.value.margin - truth.margin).abs(), moves + 1);
            hits += u32::from(place == 0 && truth == exact[0].value);
        }
    }
    let (error, hits) = (f64::from(error) / f64::from(moves), f64::from(hits) / POSITIONS as f64);
    println!(
        "| a move's error after {MILLIS} ms, over {POSITIONS} positions | {error:.2} stones |"
    );
    println!("| of those, a best move was picked in | {:.1}% |", 100.0 * hits);
}

fn reviews(judge: &mut Engine) {
    let mut random = Seeded(2027);
    let (mut hits, mut proven, mut moves) = (0, 0, 0);
    for _ in 0..GAMES {
        let mut engine = Engine::new(Memory::Page);
        let line = amateur_game(opening(), &mut engine, &mut random);
        let budget = as_in_page(REVIEW_MILLIS);
        let found = review(&mut engine, &line, budget, &mut |_| {});
        let exact = review(judge, &line, Budget::Unlimited, &mut |_| {});
        let worst = |verdicts: &[Verdict]| {
            verdicts.iter().max_by_key(|one| one.cost()).map_or(0, |one| one.index)
        };
        hits += usize::from(exact[worst(&exact)].cost() - exact[worst(&found)].cost() <= 4);
        proven += found.iter().filter(|verdict| verdict.is_proven()).count();
        moves += found.len();
    }
    println!(
        "| reviews whose worst move is within 4 stones of the true worst | {hits} of {GAMES} |"
    );
    println!("| their verdicts that are proven | {proven} of {moves} |");
}

pub fn bench() {
    println!("\nJudgement against exact values: printed rules, 4 stones\n");
    println!("| measure | figure |");
    println!("|---|---|");
    let mut judge = Engine::new(Memory::Custom { megabytes: 512, endgame: 24 });
    judge.prepare(Preset::Printed.ruleset());
    estimates(&mut judge);
    reviews(&mut judge);
}
