//! How the cube is held, and what lies under a finger. The eye is fixed; the cube turns.

use super::{Vec3, above, vector};
use crate::rules::cube::{Ant, Slot, Turn};
use cgmath::{InnerSpace, Matrix, Matrix3, Matrix4, Quaternion, Rotation, Vector2, vec2, vec3};
use strum::VariantArray;

pub type Pose = Quaternion<f32>;

pub const EYE: f32 = 13.0;
/// Half of the view's shorter side, at the cube's centre. The cube fits in any pose.
const REACH: f32 = 2.9;
/// How high on a ghost peg a finger aims.
const AIM: f32 = 0.25;
/// How far from there a tap may land.
const SLACK: f32 = 0.62;

/// The pose with the latest peg straight above the one before, and the next three slots in view.
pub fn following(ant: Ant) -> Pose {
    let (normal, heading) = (vector(ant.slot().normal()), vector(ant.heading()));
    let right = heading.cross(normal);
    let ahead = Turn::VARIANTS.iter().map(|&turn| ant.after(turn).slot());
    let others = ahead.chain([ant.previous()]).map(|slot| vector(slot.normal()));
    let pull: Vec3 = others.filter(|&other| other != normal).sum();
    // Where no other face must show, a slight tilt still lets the cube look solid.
    let lean = |axis: Vec3, tilt: f32| {
        axis * if pull.dot(axis) == 0.0 { tilt } else { 0.7 * pull.dot(axis) }
    };
    let towards_eye = (normal + lean(heading, 0.36) + lean(right, 0.3)).normalize();
    let [from, to] = [ant.previous(), ant.slot()].map(|slot| {
        let point = above(slot, AIM);
        (point - towards_eye * point.dot(towards_eye)) / (EYE - point.dot(towards_eye))
    });
    let up = (to - from).normalize();
    Pose::from(Matrix3::from_cols(up.cross(towards_eye), up, towards_eye).transpose())
}

/// The view's size in CSS pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Frame(pub Vector2<f32>);

impl Frame {
    /// Pixels to one slot, at the cube's centre.
    pub fn scale(self) -> f32 {
        self.0.x.min(self.0.y).max(1.0) / 2.0 / REACH
    }

    /// From the turned cube to clip space.
    pub fn projection(self) -> Matrix4<f32> {
        let (near, far) = (EYE - 4.0, EYE + 4.0);
        let half = self.0 / 2.0 / self.scale() * near / EYE;
        cgmath::frustum(-half.x, half.x, -half.y, half.y, near, far)
            * Matrix4::from_translation(vec3(0.0, 0.0, -EYE))
    }

    /// Where a finger would aim at a slot, if its face is turned towards the eye.
    pub fn locate(self, pose: Pose, slot: Slot) -> Option<Vector2<f32>> {
        let point = pose.rotate_vector(above(slot, AIM));
        let offset = vec2(point.x, -point.y) * self.scale() * EYE / (EYE - point.z);
        (facing(pose, slot) > 0.0).then(|| self.0 / 2.0 + offset)
    }

    /// The visible one of these slots that the ray through a pixel passes closest to.
    pub fn pick(self, pose: Pose, pixel: Vector2<f32>, slots: &[Slot]) -> Option<Slot> {
        let offset = (pixel - self.0 / 2.0) / self.scale();
        let ray = vec3(offset.x, -offset.y, -EYE).normalize();
        let miss = |slot: Slot| {
            let from_eye = pose.rotate_vector(above(slot, AIM)) - vec3(0.0, 0.0, EYE);
            from_eye.cross(ray).magnitude()
        };
        let near =
            slots.iter().copied().filter(|&slot| facing(pose, slot) > 0.0 && miss(slot) < SLACK);
        near.min_by(|&a, &b| miss(a).total_cmp(&miss(b)))
    }
}

/// The cosine between a slot's face and its line to the eye.
pub fn facing(pose: Pose, slot: Slot) -> f32 {
    let to_eye = vec3(0.0, 0.0, EYE) - pose.rotate_vector(above(slot, 0.0));
    pose.rotate_vector(vector(slot.normal())).dot(to_eye.normalize())
}

#[cfg(test)]
mod tests {
    use super::*;

    const FRAMES: [Frame; 2] = [Frame(vec2(320.0, 480.0)), Frame(vec2(1400.0, 800.0))];

    #[test]
    fn every_pose_heads_up_the_screen_with_the_next_slots_in_view() {
        for (ant, frame) in Ant::all().flat_map(|ant| FRAMES.map(|frame| (ant, frame))) {
            let pose = following(ant);
            let at = |slot| frame.locate(pose, slot).unwrap();
            let (latest, previous) = (at(ant.slot()), at(ant.previous()));
            assert!((latest.x - previous.x).abs() < 0.1 && latest.y < previous.y - 20.0);
            let next = [Turn::Left, Turn::Straight, Turn::Right].map(|turn| ant.after(turn).slot());
            assert!(next.iter().all(|&slot| facing(pose, slot) > 0.3), "{ant:?}");
            let [left, straight, right] = next.map(at);
            assert!(left.x < latest.x && latest.x < right.x && straight.y < latest.y);
        }
    }

    #[test]
    fn a_tap_finds_the_slot_that_is_drawn_there_and_never_a_hidden_one() {
        let all: Vec<Slot> = Slot::all().collect();
        for (ant, frame) in Ant::all().flat_map(|ant| FRAMES.map(|frame| (ant, frame))) {
            let pose = following(ant);
            for &slot in &all {
                let clip = frame.projection() * pose.rotate_vector(above(slot, AIM)).extend(1.0);
                let drawn =
                    vec2((1.0 + clip.x / clip.w) * frame.0.x, (1.0 - clip.y / clip.w) * frame.0.y)
                        / 2.0;
                match frame.locate(pose, slot) {
                    Some(aim) => {
                        assert!((aim - drawn).magnitude() < 0.1);
                        assert_eq!(frame.pick(pose, drawn, &all), Some(slot));
                    }
                    None => assert_eq!(frame.pick(pose, drawn, &[slot]), None),
                }
            }
            assert_eq!(frame.pick(pose, vec2(1.0, 1.0), &all), None);
        }
    }
}
