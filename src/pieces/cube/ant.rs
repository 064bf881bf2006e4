//! The ant, built of balls and rods. It keeps upright on the screen and faces the player, however
//! the cube is turned. Its own x axis is to the right, y is up and z is towards the eye.

use super::camera::{EYE, Pose};
use super::figures::{Figure, Finish};
use super::mesh::{CORD_RADIUS, PEG_HEIGHT};
use super::posture::Posture;
use super::{Vec3, above, ease, vector};
use crate::rules::cube::Ant;
use cgmath::{InnerSpace, Matrix3, Matrix4, Rad, Rotation, VectorSpace, vec3};
use std::f32::consts::PI;

/// Paints are in linear light.
const SHELL: Vec3 = vec3(0.95, 0.27, 0.045);
const BELLY: Vec3 = vec3(0.8, 0.17, 0.025);
const LIMB: Vec3 = vec3(0.42, 0.085, 0.015);
const TIP: Vec3 = vec3(1.0, 0.6, 0.08);
const CHEEK: Vec3 = vec3(0.95, 0.15, 0.07);
const WHITE: Vec3 = vec3(1.0, 1.0, 1.0);
const DARK: Vec3 = vec3(0.035, 0.012, 0.006);
/// Small enough to leave the slot ahead in view.
const SIZE: f32 = 0.92;

#[derive(Default)]
pub struct Body {
    pub balls: Vec<Figure>,
    pub rods: Vec<Figure>,
}

fn finish(paint: Vec3) -> Finish {
    Finish { glow: if paint == WHITE { 0.7 } else { 0.22 }, gloss: 0.55, ..Finish::glossy(paint) }
}

impl Body {
    fn ball(&mut self, frame: Matrix4<f32>, paint: Vec3, centre: Vec3, radii: Vec3) {
        let shape = Matrix4::from_translation(centre)
            * Matrix4::from_nonuniform_scale(radii.x, radii.y, radii.z);
        self.balls.push(finish(paint).placed(frame * shape));
    }

    /// A line through these points, with round joints.
    fn line(&mut self, frame: Matrix4<f32>, paint: Vec3, radius: f32, points: &[Vec3]) {
        for &point in points {
            self.ball(frame, paint, point, vec3(radius, radius, radius));
        }
        for ends in points.windows(2) {
            let along = ends[1] - ends[0];
            let x = along.cross(vec3(0.1, 0.0, 1.0)).normalize_to(radius / CORD_RADIUS);
            let axes = Matrix3::from_cols(x, along.normalize().cross(x), along);
            self.rods.push(
                finish(paint)
                    .placed(frame * Matrix4::from_translation(ends[0]) * Matrix4::from(axes)),
            );
        }
    }

    fn trunk(&mut self, frame: Matrix4<f32>, Posture { stride, arms, .. }: Posture) {
        self.ball(frame, SHELL, vec3(0.0, 0.31, 0.0), vec3(0.1, 0.125, 0.1));
        self.ball(
            frame * Matrix4::from_angle_z(Rad(-0.25)),
            BELLY,
            vec3(0.13, 0.2, -0.14),
            vec3(0.19, 0.13, 0.14),
        );
        for (side, raised) in [-1.0, 1.0].into_iter().zip(arms) {
            let at = |x: f32, y, z| vec3(x * side, y, z);
            let step = 0.1 * (stride * side).max(0.0);
            let ankle = at(0.075, 0.03 + step, 0.04);
            self.line(
                frame,
                LIMB,
                0.024,
                &[at(0.04, 0.24, 0.02), at(0.085 + step / 2.0, 0.14 + step / 2.0, 0.06), ankle],
            );
            self.ball(frame, LIMB, ankle + at(0.02, -0.01, 0.02), vec3(0.062, 0.034, 0.06));
            for (height, length, share) in [(0.37, 0.135, 1.1), (0.28, 0.07, 0.7)] {
                let reach = |angle: f32| at(angle.sin(), -angle.cos(), 0.35) * length;
                let shoulder = at(0.07, height, 0.03);
                let elbow = shoulder + reach(1.15 + raised * share);
                let hand = elbow + reach(0.1 + raised * share * PI);
                self.line(frame, LIMB, 0.021, &[shoulder, elbow, hand]);
                self.ball(frame, SHELL, hand, vec3(0.037, 0.037, 0.037));
            }
        }
    }

    /// Its frame is at the middle of the head.
    fn head(&mut self, frame: Matrix4<f32>, Posture { gaze, cheer, .. }: Posture) {
        self.ball(frame, SHELL, vec3(0.0, 0.0, 0.0), vec3(0.275, 0.235, 0.23));
        for side in [-1.0, 1.0] {
            let at = |x: f32, y, z| vec3(x * side, y, z);
            let pupil = at(0.098, 0.028, 0.238) + (gaze * 0.03).extend(0.0);
            self.ball(frame, WHITE, at(0.105, 0.035, 0.175), vec3(0.098, 0.112, 0.08));
            self.ball(frame, DARK, pupil, vec3(0.056, 0.066, 0.03));
            self.ball(frame, WHITE, pupil + vec3(-0.018, 0.026, 0.022), vec3(0.021, 0.021, 0.012));
            self.ball(frame, CHEEK, at(0.185, -0.09, 0.135), vec3(0.045, 0.032, 0.035));
            let droop = (-cheer).max(0.0);
            let tip = at(0.21 + 0.13 * droop, 0.37 - 0.17 * droop, 0.03);
            self.line(
                frame,
                LIMB,
                0.015,
                &[at(0.08, 0.2, 0.0), at(0.12 + 0.07 * droop, 0.32 - 0.03 * droop, 0.0), tip],
            );
            self.ball(frame, TIP, tip, vec3(0.042, 0.042, 0.042));
        }
        if cheer > 0.8 {
            self.ball(frame, DARK, vec3(0.0, -0.125, 0.175), vec3(0.072, 0.052, 0.04));
            self.ball(frame, CHEEK, vec3(0.0, -0.148, 0.188), vec3(0.042, 0.022, 0.03));
        } else {
            let lip = |x: f32| vec3(0.068 * x, -0.125 + 0.045 * cheer * (x * x - 0.6), 0.196);
            self.line(frame, DARK, 0.013, &[-1.0, -0.5, 0.0, 0.5, 1.0].map(lip));
        }
    }
}

/// From the ant's own axes to the cube's. `walked` runs from 0 to 1 as it comes from the peg before.
fn footing(ant: Ant, walked: f32, pose: Pose) -> Matrix4<f32> {
    let [from, to] = [ant.previous(), ant.slot()];
    let normal = vector(from.normal()).lerp(vector(to.normal()), walked).normalize();
    let round_the_edge =
        if from.normal() == to.normal() { 0.0 } else { 1.4 * walked * (1.0 - walked) };
    let feet =
        above(from, PEG_HEIGHT).lerp(above(to, PEG_HEIGHT), walked) + normal * round_the_edge;
    let to_eye = (pose.invert().rotate_vector(vec3(0.0, 0.0, EYE)) - feet).normalize();
    let screen_up = pose.invert().rotate_vector(vec3(0.0, 1.0, 0.12));
    // Round the cube's side it stands straight out of its peg, and so goes behind the cube with it.
    let in_view = ease(normal.dot(to_eye) / 0.3);
    let up = normal.lerp(screen_up, in_view).normalize();
    let right = up.cross(to_eye + screen_up * 0.01).normalize();
    // Coming along the line of sight moves nothing on the screen, but clears it of the cube.
    let origin = feet + (to_eye * 0.7 - up * 0.17) * in_view;
    Matrix4::from_translation(origin)
        * Matrix4::from(Matrix3::from_cols(right, up, right.cross(up)))
}

pub fn body(ant: Ant, walked: f32, posture: Posture, pose: Pose) -> Body {
    let Posture { hop, lean, spin, gaze, .. } = posture;
    let trunk = footing(ant, walked, pose)
        * Matrix4::from_scale(SIZE)
        * Matrix4::from_translation(vec3(0.0, hop, 0.0))
        * Matrix4::from_angle_z(Rad(lean))
        * Matrix4::from_angle_y(Rad(spin));
    let head = trunk
        * Matrix4::from_translation(vec3(0.0, 0.61, 0.03))
        * Matrix4::from_angle_y(Rad(0.6 * gaze.x))
        * Matrix4::from_angle_x(Rad(-0.1 - 0.4 * gaze.y));
    let mut body = Body::default();
    body.trunk(trunk, posture);
    body.head(head, posture);
    body
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::pieces::cube::camera::following;
    use crate::pieces::cube::{HALF, Mood};

    #[test]
    fn on_any_peg_it_stands_upright_and_clear_of_the_cube() {
        for ant in Ant::all() {
            let pose = following(ant);
            let up = pose.rotate_vector(footing(ant, 1.0, pose).y.truncate());
            assert!(up.y > 0.98, "{ant:?}");
            for ball in body(ant, 1.0, Posture::at(Mood::Dancing, &[], f32::INFINITY), pose).balls {
                let centre = ball[3].truncate();
                assert!(
                    centre.x.abs().max(centre.y.abs()).max(centre.z.abs()) > HALF + 0.1,
                    "{ant:?}"
                );
            }
        }
    }
}
