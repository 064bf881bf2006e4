use super::Material::{Glass, Seed};
use super::*;
use crate::random::Seeded;

const ALL: [Sound; 12] = [
    Sound::OnWood(Glass),
    Sound::OnWood(Seed),
    Sound::OnHeap(Glass),
    Sound::OnHeap(Seed),
    Sound::Rattle(Glass, 1),
    Sound::Rattle(Glass, 120),
    Sound::Rattle(Seed, 6),
    Sound::Peg,
    Sound::Bonus,
    Sound::Refusal,
    Sound::Win,
    Sound::End,
];

fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

/// The pitch round which the power is balanced, from a spectrum in steps of 25 Hz.
fn brightness(samples: &[f32]) -> f32 {
    let power_at = |pitch: f32| {
        let turn = |index: usize| (TAU * (pitch * index as f32 / RATE).fract()).sin_cos();
        let parts = samples.iter().enumerate().map(|(index, sample)| (sample, turn(index)));
        let (x, y) =
            parts.fold((0.0, 0.0), |(x, y), (it, (sin, cos))| (x + it * cos, y + it * sin));
        x * x + y * y
    };
    let spectrum: Vec<(f32, f32)> = (1..640_u16)
        .map(|step| f32::from(step) * 25.0)
        .map(|pitch| (pitch, power_at(pitch)))
        .collect();
    let total: f32 = spectrum.iter().map(|(_, power)| power).sum();
    spectrum.iter().map(|(pitch, power)| pitch * power).sum::<f32>() / total
}

#[test]
fn every_sound_is_gentle_short_and_never_the_same_twice() {
    let mut random = Seeded(1);
    for sound in ALL.repeat(20) {
        let samples = sound.samples(&mut random);
        assert!((0.12..0.4).contains(&peak(&samples)), "{sound:?}");
        assert!((samples.len() as f32) < 1.5 * RATE, "{sound:?}");
        let ends = [samples[0], peak(&samples[samples.len() - 100..])];
        assert!(peak(&ends) < 0.002, "{sound:?} starts or ends with a crack");
        let mean = samples.iter().sum::<f32>() / samples.len() as f32;
        assert!(mean.abs() < 0.002, "{sound:?}");
        assert_ne!(samples, sound.samples(&mut random));
    }
}

#[test]
fn each_material_has_its_own_part_of_the_spectrum() {
    let mut random = Seeded(2);
    for (sound, hertz) in [
        (Sound::OnWood(Glass), 700.0..1900.0),
        (Sound::OnHeap(Glass), 4400.0..7000.0),
        (Sound::OnHeap(Seed), 1300.0..2400.0),
        (Sound::Rattle(Glass, 6), 4400.0..7000.0),
        (Sound::Peg, 600.0..1500.0),
        (Sound::Refusal, 300.0..450.0),
    ] {
        for _ in 0..3 {
            let found = brightness(&sound.samples(&mut random));
            assert!(hertz.contains(&found), "{sound:?}: {found} Hz");
        }
    }
}
