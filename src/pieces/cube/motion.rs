//! The cube in the hand: drags, taps, inertia and the swing back to the ant. Times are in
//! milliseconds.

use super::camera::Pose;
use super::ease;
use cgmath::{InnerSpace, Rad, Rotation3, Vector2, Zero, vec3};

type Vec2 = Vector2<f32>;

/// How many pixels a finger may wander and still be tapping.
const TAP_SLOP: f32 = 7.0;
const SWING: f64 = 480.0;
/// The time in which a spin loses about two thirds of its speed.
const FRICTION: f32 = 430.0;
/// Radians a millisecond. Like any heavy thing, it cannot be flung fast, and then takes time to stop.
const SPEEDS: (f32, f32) = (0.000_15, 0.006);

#[derive(Clone, Copy, Debug)]
enum State {
    Still,
    Spinning { speed: Vec2, time: f64 },
    Swinging { from: Pose, to: Pose, start: f64 },
}

#[derive(Clone, Copy, Debug)]
struct Grip {
    at: Vec2,
    time: f64,
    speed: Vec2,
    dragging: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Motion {
    pub pose: Pose,
    state: State,
    grip: Option<Grip>,
}

impl Motion {
    pub fn new(pose: Pose) -> Self {
        Self { pose, state: State::Still, grip: None }
    }

    /// Turns about the screen's own axes, so that no pose is special. In radians right and down.
    pub fn turn(&mut self, by: Vec2) {
        let angle = by.magnitude();
        if angle > 1e-6 {
            let turn = Pose::from_axis_angle(vec3(by.y, by.x, 0.0) / angle, Rad(angle));
            self.pose = (turn * self.pose).normalize();
        }
    }

    pub fn swing_to(&mut self, to: Pose, now: f64) {
        let to = if self.pose.dot(to) < 0.0 { -to } else { to };
        self.state = State::Swinging { from: self.pose, to, start: now };
    }

    /// A touch stops a spin. A swing goes on unless the touch becomes a drag.
    pub fn press(&mut self, at: Vec2, now: f64) {
        if matches!(self.state, State::Spinning { .. }) {
            self.state = State::Still;
        }
        self.grip = Some(Grip { at, time: now, speed: Vec2::zero(), dragging: false });
    }

    /// Follows a held pointer. `pixels` is how many make a radian.
    pub fn drag(&mut self, to: Vec2, pixels: f32, now: f64) {
        let Some(Grip { at, time, speed, dragging }) = self.grip else { return };
        if dragging || (to - at).magnitude() > TAP_SLOP {
            let by = (to - at) / pixels;
            self.turn(by);
            let speed = (speed + by / ((now - time) as f32).max(4.0)) / 2.0;
            self.state = State::Still;
            self.grip = Some(Grip { at: to, time: now, speed, dragging: true });
        }
    }

    /// Lets go. Returns whether it was a tap, which a drag never is, even one that came back.
    pub fn release(&mut self, now: f64) -> bool {
        let Some(Grip { time, speed, dragging, .. }) = self.grip.take() else { return false };
        if dragging && now - time < 80.0 && speed.magnitude() > SPEEDS.0 {
            let speed = speed.normalize_to(speed.magnitude().min(SPEEDS.1));
            self.state = State::Spinning { speed, time: now };
        }
        !dragging
    }

    /// Where it is swinging to, or else where it is.
    pub fn goal(&self) -> Pose {
        if let State::Swinging { to, .. } = self.state { to } else { self.pose }
    }

    /// Ends any motion at once: a swing where it was going, a spin where it is.
    pub fn settle(&mut self) {
        (self.pose, self.state) = (self.goal(), State::Still);
    }

    /// Moves on to this moment. Returns whether there is more to come.
    pub fn advance(&mut self, now: f64) -> bool {
        match self.state {
            State::Swinging { from, to, start } if now < start + SWING => {
                self.pose = from.nlerp(to, ease(((now - start) / SWING) as f32));
            }
            State::Spinning { speed, time } if speed.magnitude() > SPEEDS.0 => {
                let left = (-((now - time) as f32).max(0.0) / FRICTION).exp();
                self.turn(speed * FRICTION * (1.0 - left));
                self.state = State::Spinning { speed: speed * left, time: now };
            }
            _ => {
                self.settle();
                return false;
            }
        }
        true
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::pieces::cube::camera::following;
    use crate::rules::cube::Ant;
    use cgmath::{Rotation, vec2};

    #[test]
    fn a_wobble_is_a_tap_and_a_drag_that_returns_is_not() {
        let start = following(Ant::USUAL_START);
        for (reach, is_tap) in [(4.0, true), (40.0, false)] {
            let mut motion = Motion::new(start);
            motion.press(vec2(0.0, 0.0), 0.0);
            motion.drag(vec2(reach, 0.0), 100.0, 10.0);
            assert_eq!(motion.pose == start, is_tap);
            motion.drag(vec2(0.0, 0.0), 100.0, 20.0);
            assert_eq!(motion.release(30.0), is_tap);
        }
    }

    #[test]
    fn the_near_side_follows_the_finger_from_any_pose() {
        for pose in Ant::all().map(following) {
            let mut motion = Motion::new(pose);
            motion.turn(vec2(0.1, 0.2));
            let moved = (motion.pose * pose.invert()).rotate_vector(vec3(0.0, 0.0, 1.0));
            assert!((moved.x - 0.1).abs() < 0.01 && (moved.y + 0.2).abs() < 0.01);
        }
    }

    #[test]
    fn a_fling_coasts_and_then_rests() {
        let mut motion = Motion::new(following(Ant::USUAL_START));
        motion.press(vec2(0.0, 0.0), 0.0);
        motion.drag(vec2(60.0, 0.0), 100.0, 16.0);
        motion.release(20.0);
        let released = motion.pose;
        let frames = (2..200).take_while(|&frame| motion.advance(f64::from(frame) * 16.0)).count();
        assert!((60..130).contains(&frames) && motion.pose != released);
    }

    #[test]
    fn a_swing_takes_the_short_way() {
        let from = following(Ant::USUAL_START);
        for to in Ant::all().map(following) {
            let mut motion = Motion::new(from);
            motion.swing_to(to, 0.0);
            assert!(motion.advance(SWING / 2.0));
            assert!(motion.pose.dot(from).abs() >= to.dot(from).abs() - 1e-5);
            assert!(!motion.advance(SWING) && motion.pose.dot(to).abs() > 0.9999);
        }
    }
}
