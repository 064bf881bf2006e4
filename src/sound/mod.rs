//! Every sound, as samples. Each is a few things struck, and each thing rings at a few pitches
//! that die away. No two strikes are quite alike.

#[cfg(test)]
mod tests;

use crate::random::Random;
use std::f32::consts::TAU;

/// Samples a second.
pub const RATE: f32 = 32_000.0;

/// What is sown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Material {
    Glass,
    Seed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    /// One falls into an empty pit.
    OnWood(Material),
    /// One falls on others.
    OnHeap(Material),
    /// This many are scooped up or poured out.
    Rattle(Material, usize),
    Peg,
    Bonus,
    Refusal,
    Win,
    /// Any other ending.
    End,
}

/// A pitch in hertz, the milliseconds in which it loses two thirds of its level, and that level.
type Mode = (f32, f32, f32);

const BOARD: [Mode; 4] =
    [(470.0, 15.0, 0.8), (1120.0, 10.0, 0.8), (2240.0, 5.0, 0.6), (3900.0, 3.0, 0.4)];
const GLASS: [Mode; 4] =
    [(4300.0, 10.0, 0.6), (6100.0, 8.0, 0.7), (8700.0, 5.0, 0.5), (11200.0, 3.0, 0.3)];
const SEED: [Mode; 3] = [(1350.0, 5.0, 0.7), (2150.0, 4.0, 0.7), (3300.0, 2.5, 0.5)];
const LATCH: [Mode; 2] = [(2600.0, 3.0, 0.8), (5200.0, 2.0, 0.6)];
const CUBE: [Mode; 3] = [(380.0, 16.0, 0.8), (910.0, 10.0, 0.8), (2100.0, 5.0, 0.6)];

/// A marimba's bar.
fn bar(pitch: f32) -> [Mode; 3] {
    [(pitch, 150.0, 1.0), (pitch * 4.0, 45.0, 0.22), (pitch * 9.2, 14.0, 0.08)]
}

struct Track<'a, R> {
    samples: Vec<f32>,
    random: &'a mut R,
}

impl<R: Random> Track<'_, R> {
    /// A factor within `spread` of 1.
    fn about(&mut self, spread: f32) -> f32 {
        1.0 + spread * (self.random.below(201) as f32 / 100.0 - 1.0)
    }

    /// Strikes something after this many milliseconds. `spread` is how far its pitch may stray.
    fn strike(&mut self, after: f32, force: f32, spread: f32, modes: &[Mode]) {
        let (first, tuning) = ((after * RATE / 1000.0) as usize, self.about(spread));
        for &(pitch, fading, level) in modes {
            let last = first + (7.0 * fading * RATE / 1000.0) as usize;
            self.samples.resize(self.samples.len().max(last), 0.0);
            // A point that spirals inwards, whose height is the sample.
            let shrink = (-1000.0 / (fading * RATE)).exp();
            let (sin, cos) = (TAU * pitch * tuning / RATE).sin_cos();
            let (mut x, mut y) = (force * level * self.about(0.25), 0.0);
            for sample in &mut self.samples[first..last] {
                *sample += y;
                (x, y) = (shrink * (x * cos - y * sin), shrink * (x * sin + y * cos));
            }
        }
    }

    /// Something falls, and bounces twice.
    fn bounce(&mut self, force: f32, modes: &[Mode]) {
        let gap = 55.0 * self.about(0.3);
        for (after, weaker) in [(0.0, 1.0), (gap, 0.32), (gap * 1.6, 0.11)] {
            self.strike(after, force * weaker, 0.07, modes);
        }
    }

    fn tune(&mut self, gap: f32, pitches: &[f32]) {
        for (number, &pitch) in pitches.iter().enumerate() {
            self.strike(gap * number as f32, 1.0, 0.002, &bar(pitch));
        }
    }
}

impl Material {
    fn modes(self) -> &'static [Mode] {
        match self {
            Self::Glass => &GLASS,
            Self::Seed => &SEED,
        }
    }
}

impl Sound {
    /// Its loudest sample, of a possible 1. A click must be higher than a note to seem as loud.
    fn peak(self) -> f32 {
        match self {
            Self::OnWood(_) | Self::Peg => 0.34,
            Self::OnHeap(_) | Self::Rattle(..) => 0.24,
            Self::Bonus | Self::Win => 0.18,
            Self::Refusal | Self::End => 0.15,
        }
    }

    /// Milliseconds of vibration.
    pub fn buzz(self) -> u32 {
        match self {
            Self::Peg => 8,
            Self::Bonus => 18,
            Self::Refusal | Self::Win => 30,
            _ => 0,
        }
    }

    pub fn samples(self, random: &mut impl Random) -> Vec<f32> {
        let mut track = Track { samples: Vec::new(), random };
        match self {
            Self::OnWood(material) => {
                track.bounce(1.0, &BOARD);
                track.strike(0.0, 0.2, 0.07, material.modes());
            }
            Self::OnHeap(material) => {
                track.bounce(1.0, material.modes());
                track.strike(12.0, 0.25, 0.07, &BOARD);
            }
            Self::Rattle(material, count) => {
                for number in 0..2 + count.min(12) {
                    let (after, force) =
                        (number as f32 * 22.0 * track.about(0.3), track.about(0.6));
                    track.strike(after, force, 0.16, material.modes());
                    track.strike(after, force * 0.2, 0.1, &BOARD);
                }
            }
            Self::Peg => {
                track.strike(0.0, 0.7, 0.06, &LATCH);
                track.strike(28.0, 1.0, 0.06, &CUBE);
            }
            Self::Bonus => track.tune(95.0, &[659.3, 987.8]),
            Self::Refusal => {
                track.strike(0.0, 1.0, 0.03, &CUBE[..1]);
                track.strike(110.0, 0.8, 0.03, &CUBE[..1]);
            }
            Self::Win => track.tune(115.0, &[523.3, 659.3, 784.0, 1046.5]),
            Self::End => track.tune(190.0, &[392.0, 523.3]),
        }
        let loudest = track.samples.iter().fold(0.0, |loudest, sample| sample.abs().max(loudest));
        let gain = self.peak() * track.about(0.15) / loudest;
        track.samples.iter().map(|sample| sample * gain).collect()
    }
}
