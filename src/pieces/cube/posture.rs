//! What the ant does after a peg is placed. It walks there, and then looks round, frets or dances
//! until it comes to rest. Times are in milliseconds.

use super::{Mood, ease};
use crate::rules::cube::Turn;
use cgmath::{Vector2, VectorSpace, Zero, vec2};
use std::f32::consts::{PI, TAU};

pub const WALK: f32 = 480.0;
const GLANCE: f32 = 460.0;
const FRET: f32 = 1700.0;
const DANCE: f32 = 2700.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Posture {
    /// How far its feet are off the peg, in slots.
    pub hop: f32,
    /// In radians: to its side, and round its own axis.
    pub lean: f32,
    pub spin: f32,
    /// Where it looks, from -1 to 1 to the right and up.
    pub gaze: Vector2<f32>,
    /// From -1 to 1, as one foot and then the other is lifted.
    pub stride: f32,
    /// How high each arm is, from hanging at 0 to overhead at 1.
    pub arms: [f32; 2],
    /// From a frown at -1 to a laugh at 1. Its feelers droop and perk up with it.
    pub cheer: f32,
}

const AT_EASE: Posture = Posture {
    hop: 0.0,
    lean: 0.0,
    spin: 0.0,
    gaze: vec2(0.0, 0.0),
    stride: 0.0,
    arms: [0.15; 2],
    cheer: 0.55,
};

fn towards(turn: Turn) -> Vector2<f32> {
    match turn {
        Turn::Left => vec2(-1.0, 0.0),
        Turn::Straight => vec2(0.0, 1.0),
        Turn::Right => vec2(1.0, 0.0),
    }
}

fn walking(part: f32) -> Posture {
    let (stride, effort) = ((part * TAU * 2.0).sin(), (part * PI).sin());
    Posture {
        hop: 0.05 * stride.abs(),
        lean: 0.1 * stride,
        gaze: vec2(0.0, 0.6 * effort),
        stride,
        arms: [0.15 + 0.25 * effort * (1.0 + stride), 0.15 + 0.25 * effort * (1.0 - stride)],
        ..AT_EASE
    }
}

/// At each choice in turn, and then back at the player.
fn looking(choices: &[Turn], time: f32) -> Posture {
    let target = |number: usize| {
        let choice = number.checked_sub(1).and_then(|index| choices.get(index));
        choice.map_or(Vector2::zero(), |&turn| towards(turn))
    };
    let (number, part) = ((time / GLANCE) as usize, (time / GLANCE).fract());
    let gaze = target(number).lerp(target(number + 1), ease(part * 2.5));
    let arms = [-gaze.x, gaze.x].map(|side| 0.15 + 0.45 * side.max(0.0));
    Posture { gaze, lean: -0.12 * gaze.x, arms, ..AT_EASE }
}

fn fretting(time: f32) -> Posture {
    let (worry, left) = (ease(time / 200.0), 1.0 - ease((time - FRET + 400.0) / 400.0));
    Posture {
        lean: 0.05 * left * (time / 22.0).sin(),
        gaze: vec2(left * (2.0 * (time / 130.0).sin()).clamp(-1.0, 1.0), -0.2 * worry),
        stride: 0.5 * left * (time / 45.0).sin(),
        arms: [0.15 + 0.6 * worry; 2],
        cheer: 0.55 - 1.55 * worry,
        ..AT_EASE
    }
}

/// Six hops, with a twirl in the middle two.
fn dancing(time: f32) -> Posture {
    let (hops, joy) = (6.0 * time / DANCE, ease(time / 200.0));
    let sway = (hops * PI).sin();
    Posture {
        hop: 0.26 * sway.abs(),
        lean: 0.24 * sway,
        spin: TAU * ease((hops - 2.0) / 2.0),
        stride: sway,
        arms: [0.15 + joy * (0.65 + 0.2 * sway), 0.15 + joy * (0.65 - 0.2 * sway)],
        cheer: 0.55 + 0.45 * joy,
        ..AT_EASE
    }
}

/// When the ant comes to rest.
pub fn duration(mood: Mood, choices: &[Turn]) -> f32 {
    WALK + match mood {
        Mood::Curious if choices.is_empty() => 0.0,
        Mood::Curious => GLANCE * (choices.len() as f32 + 0.4),
        Mood::Fretting => FRET,
        Mood::Dancing => DANCE,
    }
}

impl Posture {
    pub fn at(mood: Mood, choices: &[Turn], time: f32) -> Self {
        let arrived = time.min(duration(mood, choices)) - WALK;
        match mood {
            _ if time < WALK => walking(time / WALK),
            Mood::Curious => looking(choices, arrived),
            Mood::Fretting => fretting(arrived),
            Mood::Dancing => dancing(arrived),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use cgmath::InnerSpace;

    const CHOICES: [Turn; 2] = [Turn::Left, Turn::Straight];

    #[test]
    fn it_looks_at_each_choice_and_at_no_other_way() {
        let gazes = (0..400)
            .map(|tick| Posture::at(Mood::Curious, &CHOICES, WALK + tick as f32 * 10.0).gaze);
        let looks = |turn| gazes.clone().any(|gaze| gaze.dot(towards(turn)) > 0.99);
        assert_eq!([Turn::Left, Turn::Straight, Turn::Right].map(looks), [true, true, false]);
    }

    #[test]
    fn it_never_jerks_and_ends_on_its_feet() {
        for mood in [Mood::Curious, Mood::Fretting, Mood::Dancing] {
            let at = |time| Posture::at(mood, &CHOICES, time);
            for time in (0..4000).map(|tick| tick as f32) {
                let (now, next) = (at(time), at(time + 1.0));
                let changes = [
                    now.hop - next.hop,
                    now.lean - next.lean,
                    now.arms[0] - next.arms[0],
                    (now.gaze - next.gaze).magnitude(),
                ];
                assert!(changes.iter().all(|change| change.abs() < 0.03), "{mood:?} at {time}");
            }
            let rest = at(f32::INFINITY);
            assert!(rest.hop.abs() + rest.lean.abs() + rest.gaze.x.abs() < 1e-3, "{mood:?}");
            assert_eq!(rest.cheer < 0.0, mood == Mood::Fretting);
        }
    }
}
