//! The network in floating point, and gradient descent on its error, in rounds of self-play.
//!
//! Stones only ever leave the pits, so what is exact for the small boards spreads to larger ones,
//! a few turns in each round.

use super::{ACTIVE, FIRST, OUTPUT_STONES, SECOND, UNIT};
use crate::random::{Random, Seeded};
use std::array::from_fn;
use std::collections::VecDeque;

const RATE: f32 = 0.006;
/// A larger error counts for no more than this, so that the fit aims at the median.
const WORST_ERROR: f32 = 0.3;
/// The largest weight that a byte holds.
const LARGEST: f32 = 127.0 / UNIT as f32;

/// The rounds whose lessons are learnt from.
const REMEMBERED: usize = 5;

#[derive(Clone, Copy)]
pub struct Lesson {
    pub on: [u16; ACTIVE],
    pub head: usize,
    /// What the output should be.
    pub stones: f32,
}

/// Is told each round's number, and the mean error in stones on its new lessons.
pub type Report<'a> = &'a mut dyn FnMut(usize, f32);

type Layer = [f32; FIRST];

struct Head {
    first_biases: Layer,
    weights: [Layer; SECOND],
    biases: [f32; SECOND],
    outputs: [f32; SECOND],
}

struct Network {
    rows: Vec<Layer>,
    heads: Vec<Head>,
}

/// What a lesson lights up, and how far the output falls short of it.
struct Pass {
    first: Layer,
    second: [f32; SECOND],
    error: f32,
}

fn dot(a: &Layer, b: &Layer) -> f32 {
    // Eight sums side by side, which the compiler may not make out of one.
    let mut sums = [0.0; 8];
    for (a, b) in a.chunks_exact(8).zip(b.chunks_exact(8)) {
        sums = from_fn(|lane| sums[lane] + a[lane] * b[lane]);
    }
    sums.iter().sum()
}

fn add(to: &mut Layer, other: &Layer, times: f32) {
    to.iter_mut().zip(other).for_each(|(to, other)| *to += other * times);
}

impl Network {
    fn new(inputs: usize, heads: usize, random: &mut Seeded) -> Self {
        let mut noise = |size: f32| (random.below(2001) as f32 / 1000.0 - 1.0) * size;
        let rows = (0..inputs).map(|_| from_fn(|_| noise(0.05))).collect();
        // The rule sets are alike, so their units start alike.
        let weights = from_fn(|_| from_fn(|_| noise(0.3)));
        let outputs = from_fn(|unit| if unit % 2 == 0 { 0.3 } else { -0.3 });
        let head = |_| Head { first_biases: [0.0; FIRST], weights, biases: [0.1; SECOND], outputs };
        Self { rows, heads: (0..heads).map(head).collect() }
    }

    fn each_weight(&mut self, mut visit: impl FnMut(&mut f32)) {
        self.rows.iter_mut().flatten().for_each(&mut visit);
        for head in &mut self.heads {
            head.first_biases.iter_mut().for_each(&mut visit);
            for unit in 0..SECOND {
                head.weights[unit].iter_mut().for_each(&mut visit);
                visit(&mut head.biases[unit]);
                visit(&mut head.outputs[unit]);
            }
        }
    }

    fn weights(&mut self) -> Vec<u8> {
        let mut bytes = Vec::new();
        self.each_weight(|weight| bytes.push((*weight * UNIT as f32).round() as i8 as u8));
        bytes
    }

    /// The mean error, in stones.
    fn error(&self, lessons: &[Lesson]) -> f32 {
        let total: f64 = lessons.iter().map(|one| f64::from(self.pass(one).error.abs())).sum();
        (total / lessons.len() as f64) as f32 * OUTPUT_STONES as f32
    }

    fn learn(&mut self, lessons: &mut [Lesson], epochs: usize, random: &mut Seeded) {
        let mut left = (epochs * lessons.len()) as f32;
        let all = left;
        for _ in 0..epochs {
            random.shuffle(lessons);
            for batch in lessons.chunks(4096) {
                batch.iter().for_each(|lesson| self.descend(lesson, RATE * left / all));
                left -= batch.len() as f32;
                self.each_weight(|weight| *weight = weight.clamp(-LARGEST, LARGEST));
            }
        }
    }

    fn pass(&self, lesson: &Lesson) -> Pass {
        let head = &self.heads[lesson.head];
        let mut first = head.first_biases;
        lesson.on.iter().for_each(|&input| add(&mut first, &self.rows[usize::from(input)], 1.0));
        let first = first.map(|sum| sum.max(0.0));
        let second =
            from_fn(|unit| (dot(&first, &head.weights[unit]) + head.biases[unit]).max(0.0));
        let output: f32 =
            second.iter().zip(&head.outputs).map(|(unit, weight)| unit * weight).sum();
        Pass { first, second, error: lesson.stones / OUTPUT_STONES as f32 - output }
    }

    fn descend(&mut self, lesson: &Lesson, rate: f32) {
        let Pass { first, second, error } = self.pass(lesson);
        let (head, step) =
            (&mut self.heads[lesson.head], rate * error.clamp(-WORST_ERROR, WORST_ERROR));
        let mut change = [0.0; FIRST];
        for unit in (0..SECOND).filter(|&unit| second[unit] > 0.0) {
            let unit_step = step * head.outputs[unit];
            add(&mut change, &head.weights[unit], unit_step);
            add(&mut head.weights[unit], &first, unit_step);
            head.biases[unit] += unit_step;
            head.outputs[unit] += step * second[unit];
        }
        let change = from_fn(|unit| if first[unit] > 0.0 { change[unit] } else { 0.0 });
        add(&mut head.first_biases, &change, 1.0);
        lesson.on.iter().for_each(|&input| add(&mut self.rows[usize::from(input)], &change, 1.0));
    }
}

/// Fits a network from nothing, and returns its weights. Each of the `players` has a thread, in which
/// `gather` makes a round's lessons with the last round's weights.
pub fn fit<P: Send>(
    inputs: usize,
    heads: usize,
    rounds: usize,
    players: &mut [P],
    gather: impl Fn(&mut P, &[u8], &mut Seeded) -> Vec<Lesson> + Sync,
    report: Report,
) -> Vec<u8> {
    let mut random = Seeded(1);
    let mut network = Network::new(inputs, heads, &mut random);
    let mut remembered = VecDeque::new();
    for round in 1..=rounds {
        let (weights, gather) = (&network.weights(), &gather);
        let fresh: Vec<_> = std::thread::scope(|scope| {
            let start = |player| {
                let mut random = Seeded(random.bits());
                scope.spawn(move || gather(player, weights, &mut random))
            };
            let threads: Vec<_> = players.iter_mut().map(start).collect();
            threads.into_iter().flat_map(|thread| thread.join().expect("a round's games")).collect()
        });
        report(round, network.error(&fresh));
        // The early rounds' lessons are poor, and are forgotten sooner.
        remembered.truncate((round / 3).min(REMEMBERED - 1 + 2 * usize::from(round + 2 > rounds)));
        remembered.push_front(fresh);
        let mut lessons: Vec<_> = remembered.iter().flatten().copied().collect();
        network.learn(&mut lessons, if round == rounds { 12 } else { 2 }, &mut random);
    }
    network.weights()
}
