//! The ordering network in floating point, and gradient descent on its cross-entropy.

use super::lessons::Lesson;
use crate::games::sowing::engine::mancala::order::{HIDDEN, INPUTS, UNIT, WIDTH};
use crate::random::{Random, Seeded};

const EPOCHS: usize = 8;
const RATE: f32 = 0.008;

pub struct Network {
    rows: Vec<[f32; WIDTH]>,
    outputs: [[f32; HIDDEN]; 6],
}

impl Network {
    pub fn new(random: &mut Seeded) -> Self {
        let mut noise = |size: f32| (random.below(2001) as f32 / 1000.0 - 1.0) * size;
        let rows = (0..INPUTS).map(|_| std::array::from_fn(|_| noise(0.1))).collect();
        Self { rows, outputs: [(); 6].map(|()| std::array::from_fn(|_| noise(0.3))) }
    }

    /// In the form of `order.bin`.
    pub fn weights(&self) -> Vec<u8> {
        let outputs = (0..HIDDEN).flat_map(|unit| self.outputs.map(|weights| weights[unit]));
        let all = self.rows.iter().flatten().copied().chain(outputs);
        all.map(|weight| (weight * UNIT as f32).round() as i8 as u8).collect()
    }

    /// Returns the mean loss of the last pass.
    pub fn learn(&mut self, lessons: &mut [Lesson], random: &mut Seeded) -> f32 {
        let mut loss = 0.0;
        for epoch in 0..EPOCHS {
            random.shuffle(lessons);
            let rate = RATE * (1.0 - epoch as f32 / EPOCHS as f32).powi(2);
            loss = lessons.iter().map(|lesson| f64::from(self.descend(lesson, rate))).sum();
        }
        (loss / lessons.len() as f64) as f32
    }

    fn descend(&mut self, lesson: &Lesson, rate: f32) -> f32 {
        let mut sums = [0.0; WIDTH];
        for input in lesson.inputs {
            sums.iter_mut().zip(&self.rows[usize::from(input)]).for_each(|(sum, w)| *sum += w);
        }
        let hidden: [f32; HIDDEN] = std::array::from_fn(|unit| sums[unit].max(0.0));
        let odds: [f32; 6] = std::array::from_fn(|pit| {
            let score: f32 = hidden.iter().zip(&self.outputs[pit]).map(|(h, w)| h * w).sum();
            if lesson.legal[pit] {
                (score + sums[HIDDEN + pit]).clamp(-60.0, 60.0).exp()
            } else {
                0.0
            }
        });
        let total: f32 = odds.iter().sum();
        let (mut change, mut loss) = ([0.0; WIDTH], 0.0);
        for pit in (0..6).filter(|&pit| lesson.legal[pit]) {
            let chance = odds[pit] / total;
            loss -= lesson.target[pit] * chance.max(1e-9).ln();
            let error = rate * (lesson.target[pit] - chance);
            change[HIDDEN + pit] = error;
            for (unit, weight) in self.outputs[pit].iter_mut().enumerate() {
                change[unit] += if hidden[unit] > 0.0 { error * *weight } else { 0.0 };
                *weight += error * hidden[unit];
            }
        }
        for input in lesson.inputs {
            self.rows[usize::from(input)].iter_mut().zip(&change).for_each(|(w, c)| *w += c);
        }
        loss
    }
}
