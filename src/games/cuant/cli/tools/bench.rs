//! The solver's proof rate and times, and the coach's win rate beside two plain players.

use crate::games::cuant::engine::grid::{Grid, Trail};
use crate::games::cuant::engine::hand::{self, Hand, Walk};
use crate::games::cuant::engine::{advise, solve};
use crate::random::{Random, Seeded};
use crate::rules::Game;
use crate::rules::cuant::{Ant, CuAnt, Placement, Preset, Rules, Sight};
use crate::search::Budget;
use crate::search::clock;

const COACHED_BAGS: u64 = 2000;

/// The same bags on every run, so that players are compared on equal terms.
fn bags(rules: Rules, count: u64) -> impl Iterator<Item = CuAnt> {
    let mut random = Seeded(2027);
    (0..count).map(move |_| CuAnt::shuffled(rules, Ant::USUAL_START, &mut random))
}

fn solver(name: &str, rules: Rules, count: u64) {
    let (mut proved, mut won, mut times) = (0, 0, Vec::new());
    for game in bags(rules, count) {
        let start = clock();
        let solution = solve(&game, Budget::millis(clock, 1000.0));
        times.push(clock() - start);
        proved += u32::from(solution.proven);
        won += u32::from(solution.score == rules.total());
    }
    times.sort_by(f64::total_cmp);
    let at = |part: f64| times[((times.len() - 1) as f64 * part) as usize];
    let times = [0.5, 0.99, 0.999, 1.0].map(|part| format!("{:.3}", at(part))).join(" | ");
    println!("| {name} | {count} | {proved} | {won} | {times} |");
}

fn player(name: &str, count: u64, mut choose: impl FnMut(&Sight) -> Option<Placement>) {
    let (mut won, mut pegs, start) = (0.0, 0.0, clock());
    for mut game in bags(Preset::Classic.rules(), count) {
        while let Some(next) = choose(game.sight()).and_then(|choice| game.after(choice)) {
            game = next;
        }
        won += f64::from(game.sight().is_won());
        pegs += f64::from(game.sight().score);
    }
    let (rate, mean) = (won / count as f64, pegs / count as f64);
    let error = (rate * (1.0 - rate) / count as f64).sqrt();
    let (rate, error, millis) = (100.0 * rate, 100.0 * error, (clock() - start) / pegs);
    println!("| {name} | {count} | {rate:.1}% ± {error:.1} | {mean:.1} | {millis:.3} |");
}

/// Plans the hand so as to keep the most free slots in reach.
fn roomiest(sight: &Sight) -> Option<Placement> {
    let merit = |walk: &Walk| (walk.len, Grid::get().room(walk.end).count_ones());
    let walks = Hand::new(&sight.rules, sight.hand).walks(Trail::of(sight));
    let turns = walks.into_iter().max_by_key(merit)?.turns();
    hand::colour(&sight.rules, sight.hand, &turns).first().copied()
}

fn coach(sight: &Sight, budget: Budget) -> Option<Placement> {
    advise(sight, budget).plan.first().copied()
}

pub fn bench() {
    let (classic, loose) = (Preset::Classic.rules(), Preset::Loose.rules());
    let full = |rules: Rules| Rules::new(rules.all_ways(), [11, 11, 11, 19], 4).expect("52 pegs");
    println!("CuAnt solver, one second a bag; times in ms\n");
    println!("| rules | bags | proved | winnable | median | 99% | 99.9% | most |");
    println!("|---|---|---|---|---|---|---|---|");
    solver("classic", classic, 20_000);
    solver("loose", loose, 20_000);
    solver("classic, 52 pegs", full(classic), 20);
    solver("loose, 52 pegs", full(loose), 20);

    println!("\nCuAnt players on the same classic bags; ± is one standard error\n");
    println!("| player | bags | won | mean score | ms a move |\n|---|---|---|---|---|");
    let mut random = Seeded(1);
    player("random moves", COACHED_BAGS, |sight| random.pick(&sight.legal()));
    player("most room after the hand", COACHED_BAGS, roomiest);
    player("coach, least search", COACHED_BAGS, |sight| coach(sight, Budget::Nodes(0)));
    player("coach, 5 ms", COACHED_BAGS, |sight| coach(sight, Budget::millis(clock, 5.0)));
}
