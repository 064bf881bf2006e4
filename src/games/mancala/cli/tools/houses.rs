//! The plain search, under Mangala and under house rules drawn at random.

use crate::games::sowing::bench::{ending, ladder, opening};
use crate::games::sowing::engine::winner_at_once;
use crate::games::sowing::{Engine, Memory, THINKING_MILLIS, rule_keys};
use crate::link::Level;
use crate::random::{Random, Seeded};
use crate::rules::Side;
use crate::rules::sowing::{
    Capture, HouseRules, Leftovers, Lifted, Preset, Ruleset, Size, USUAL_STONES,
};
use crate::search::{Budget, clock};
use strum::VariantArray;

const SAMPLES: usize = 10;
const LADDER_GAMES: usize = 100;
const ENDINGS: usize = 50;
const ENDING_STONES: u8 = 16;
/// An ending that takes longer is given up.
const PATIENCE_MILLIS: f64 = 5000.0;

fn sample(random: &mut Seeded) -> Option<HouseRules> {
    Some(HouseRules {
        size: Size::new(random.pick(&Vec::from_iter(Size::RANGE))?)?,
        lifted: random.pick(Lifted::VARIANTS)?,
        relay: random.pick(&[false, true])?,
        capture: random.pick(Capture::VARIANTS)?,
        evens: random.pick(&[false, true])?,
        leftovers: random.pick(Leftovers::VARIANTS)?,
        ..Preset::Printed.rules()
    })
}

fn millis(work: impl FnOnce()) -> f64 {
    let started = clock();
    work();
    clock() - started
}

/// On the fullest board, with a new engine.
fn masters_millis(rules: Ruleset) -> f64 {
    let game = opening(rules, *rules.stones_a_pit().end(), Side::South);
    millis(|| {
        let budget = Budget::millis(clock, THINKING_MILLIS.into());
        Engine::new(Memory::Page).choose(&game, Level::Master, &mut Seeded(1), budget);
    })
}

/// The median and the longest time of a cold proof.
fn ending_millis(rules: Ruleset) -> (f64, f64) {
    let mut random = Seeded(2027);
    let mut times = Vec::new();
    for _ in 0..ENDINGS {
        let game = ending(rules, ENDING_STONES, &mut random);
        let budget = Budget::millis(clock, PATIENCE_MILLIS);
        times.push(millis(|| _ = Engine::new(Memory::Page).solve(&game, budget)));
    }
    times.sort_by(f64::total_cmp);
    (times[ENDINGS / 2], times[ENDINGS - 1])
}

pub fn bench() {
    println!(
        "\nHouse rules: each level's points from the one below in {LADDER_GAMES} games, master's"
    );
    println!("longest move, and cold proofs of {ENDINGS} endings of {ENDING_STONES} stones\n");
    println!(
        "| rules | first turn wins | easy | medium | hard | master | its ms | endings: median ms | most |"
    );
    println!("|---|---|---|---|---|---|---|---|---|");
    let mut random = Seeded(2027);
    let samples = (0..SAMPLES).filter_map(|_| sample(&mut random));
    for house in [Preset::Mangala.rules()].into_iter().chain(samples) {
        let rules = Ruleset::Mancala(house);
        let winner = winner_at_once(&opening(rules, USUAL_STONES, Side::South));
        print!("| `{}` | {} |", rule_keys::spell(house), if winner.is_some() { "yes" } else { "" });
        for (_, results) in ladder(rules, LADDER_GAMES).into_iter().skip(1) {
            print!(" {:.0}% |", results.percent());
        }
        let (median, most) = ending_millis(rules);
        println!(" {:.0} | {median:.0} | {most:.0} |", masters_millis(rules));
    }
}
