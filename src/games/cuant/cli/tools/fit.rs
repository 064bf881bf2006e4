//! Fits the coach's net by self-play: its estimate of a position is pulled towards the value
//! that it gives after looking one draw ahead.

use crate::games::cuant::engine::features::{INPUTS, Inputs, Surveyor};
use crate::games::cuant::engine::forecast::Forecast;
use crate::games::cuant::engine::grid::Trail;
use crate::games::cuant::engine::hand::Hand;
use crate::games::cuant::engine::net::{HIDDEN, HIDDEN_BIAS, Net, OUTPUT, OUTPUT_BIAS, ROWS, UNIT};
use crate::random::{Random, Seeded};
use crate::rules::cuant::{Ant, Bag, Counts, Preset, Rules, Ways};
use crate::search::Budget;

/// Fits from scratch, and prints the text of `src/games/cuant/engine/weights.rs`.
#[derive(clap::Args)]
pub struct FitArgs {
    /// How many positions to learn from, in thousands
    #[arg(long, value_name = "N", default_value_t = 8_000)]
    thousands: u32,
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
}

/// The positions that are gathered, shuffled and then learnt together.
const ROUND: usize = 1000;
const BATCH: usize = 25;
const PASSES: usize = 2;
const FIRST_RATE: f32 = 0.004;

type Weights = [[f32; HIDDEN]; ROWS];
const ZEROS: Weights = [[0.0; HIDDEN]; ROWS];

/// Mostly the classic rules, with enough others that the net is of use under house rules.
fn some_rules(random: &mut Seeded) -> Rules {
    match random.below(16) {
        0 => Preset::Loose.rules(),
        1 | 2 => {
            let mut ways = Preset::Classic.rules().all_ways();
            ways[random.below(4)] = Ways::from_bits(1 + random.below(7) as u8).expect("1 to 7");
            let pegs = [(); 4].map(|()| 5 + random.below(9) as u8);
            Rules::new(ways, pegs, 1 + random.below(6) as u8).expect("at most 52 pegs")
        }
        _ => Preset::Classic.rules(),
    }
}

/// The position's inputs and its value one draw ahead, unless it is plainly lost.
fn lesson(net: &Net, rules: &Rules, unseen: Counts, trail: Trail) -> Option<(Inputs, f32)> {
    let inputs = Surveyor::new(rules, unseen).survey(trail, unseen.iter().sum()).1?;
    let mut forecast = Forecast::new(net, rules, unseen, Budget::Unlimited);
    let position = forecast.add(trail);
    Some((inputs, forecast.value(position, 1.0)?.max(0.0)))
}

/// Plays a game by the estimates. It learns from the walks that it takes and, since a search
/// must know a poor walk when it sees one, from some that it passes over.
fn play(net: &Net, random: &mut Seeded, lessons: &mut Vec<(Inputs, f32)>) {
    let rules = some_rules(random);
    let mut trail = Trail::fresh(Ant::from_index(random.below(Ant::COUNT)));
    let mut unseen = rules.pegs();
    for drawn in Bag::shuffled(&rules, random).order().chunks(rules.hand_size().into()) {
        let mut pegs = [0; 4];
        for &peg in drawn {
            pegs[peg as usize] += 1;
            unseen[peg as usize] -= 1;
        }
        let mut walks = Hand::new(&rules, pegs).walks(trail);
        walks.retain(|walk| usize::from(walk.len) == drawn.len());
        let Some(other) = random.pick(&walks).filter(|_| unseen != [0; 4]) else { return };
        let surveyor = Surveyor::new(&rules, unseen);
        let chance = |trail| {
            surveyor.survey(trail, unseen.iter().sum()).1.map_or(0.0, |inputs| net.chance(&inputs))
        };
        let rated = walks.iter().map(|walk| (walk.end, chance(walk.end)));
        let best = rated.max_by(|a, b| a.1.total_cmp(&b.1)).map_or(other.end, |best| best.0);
        lessons.extend(lesson(net, &rules, unseen, best));
        if other.end != best && random.below(2) == 0 {
            lessons.extend(lesson(net, &rules, unseen, other.end));
        }
        trail = if random.below(16) == 0 { other.end } else { best };
    }
}

/// Adds the slope of the cross-entropy to `slopes`, and returns the squared error.
fn add_slopes(net: &Net, (inputs, target): &(Inputs, f32), slopes: &mut Weights) -> f32 {
    let error = net.chance(inputs) - target;
    let hidden = net.hidden(inputs);
    let back: [f32; HIDDEN] =
        std::array::from_fn(
            |unit| if hidden[unit] > 0.0 { error * net.0[OUTPUT][unit] } else { 0.0 },
        );
    for (row, input) in slopes[..INPUTS].iter_mut().zip(inputs) {
        row.iter_mut().zip(back).for_each(|(slope, back)| *slope += back * input);
    }
    for unit in 0..HIDDEN {
        slopes[HIDDEN_BIAS][unit] += back[unit];
        slopes[OUTPUT][unit] += error * hidden[unit].max(0.0);
    }
    slopes[OUTPUT_BIAS][0] += error;
    error * error
}

/// The Adam optimiser's running means of each slope and of its square.
struct Adam {
    mean: Weights,
    square: Weights,
}

impl Adam {
    fn step(&mut self, net: &mut Net, slopes: &Weights, rate: f32) {
        let moments = self.mean.as_flattened_mut().iter_mut().zip(self.square.as_flattened_mut());
        let weights = net.0.as_flattened_mut().iter_mut().zip(slopes.as_flattened());
        for ((mean, square), (weight, slope)) in moments.zip(weights) {
            // The tiny terms keep an idle weight's means out of the slow subnormal range.
            *mean += 0.1 * (slope - *mean) + 1e-20;
            *square += 0.002 * (slope * slope - *square) + 1e-20;
            *weight -= rate * *mean / (square.sqrt() + 1e-6);
        }
    }
}

fn print(net: &Net) {
    println!("//! The net's weights, as printed by the `fit` command with its defaults.\n");
    println!("use super::net::{{HIDDEN, ROWS}};\n");
    println!("#[rustfmt::skip]\npub const WEIGHTS: [[i16; HIDDEN]; ROWS] = [");
    for row in net.0 {
        println!("    {:?},", row.map(|weight| (weight / UNIT).round() as i16));
    }
    println!("];");
}

pub fn fit(args: FitArgs) {
    let mut random = Seeded(args.seed);
    let mut net = Net(ZEROS);
    for weight in net.0[..OUTPUT_BIAS].as_flattened_mut() {
        *weight = random.below(1001) as f32 / 2500.0 - 0.2;
    }
    let mut adam = Adam { mean: ZEROS, square: ZEROS };
    let (mut lessons, mut squares, mut count) = (Vec::new(), 0.0, 0.0);
    for round in 1..=args.thousands {
        lessons.clear();
        while lessons.len() < ROUND {
            play(&net, &mut random, &mut lessons);
        }
        let rate = FIRST_RATE * (1.01 - round as f32 / args.thousands as f32).powi(2);
        for _ in 0..PASSES {
            random.shuffle(&mut lessons);
            for batch in lessons.chunks_exact(BATCH) {
                let mut slopes = ZEROS;
                squares += batch.iter().map(|x| add_slopes(&net, x, &mut slopes)).sum::<f32>();
                count += BATCH as f32;
                adam.step(&mut net, &slopes, rate);
            }
        }
        if round % args.thousands.div_ceil(10) == 0 {
            eprintln!("{round} thousand positions: error {:.4}", (squares / count).sqrt());
            (squares, count) = (0.0, 0.0);
        }
    }
    print(&net);
}
