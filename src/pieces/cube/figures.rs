//! A picture as copies of the meshes, each with its place and paint.

use super::mesh::PEG_HEIGHT;
use super::{Paint, Peg, Picture, ROUNDING, Vec3, above, vector};
use crate::rules::cube::{Ant, Slot};
use cgmath::{InnerSpace, Matrix4, Vector4, vec3};
use std::f32::consts::FRAC_PI_2;

/// The x, y and z axes and the origin, then the paint. The x axis carries the mark in `w`, the
/// y axis the gloss and the z axis how much it glows.
pub type Figure = [Vector4<f32>; 5];

/// Paints are in linear light.
const CUBE: Vec3 = vec3(0.03, 0.033, 0.048);
const CORD: Vec3 = vec3(0.9, 0.8, 0.6);
const LIT: Vec3 = vec3(1.0, 0.5, 0.08);
/// The mark that is a cross, past the three bits of the ways.
const CROSS: u8 = 8;
/// The mark of a disc that is a shadow.
const SHADOW: u8 = 9;

fn light(paint: Paint) -> Vec3 {
    match paint {
        Paint::Red => vec3(0.78, 0.03, 0.025),
        Paint::Yellow => vec3(0.95, 0.62, 0.015),
        Paint::Green => vec3(0.015, 0.4, 0.085),
        Paint::Blue => vec3(0.025, 0.17, 0.85),
        Paint::Grey => vec3(0.27, 0.28, 0.31),
    }
}

#[derive(Clone, Copy)]
pub struct Finish {
    pub paint: Vec3,
    pub alpha: f32,
    pub gloss: f32,
    pub glow: f32,
    pub mark: u8,
}

impl Finish {
    pub fn glossy(paint: Vec3) -> Self {
        Self { paint, alpha: 1.0, gloss: 1.0, glow: 0.0, mark: 0 }
    }

    fn of(peg: &Peg) -> Self {
        Self { mark: peg.mark, ..Self::glossy(light(peg.paint)) }
    }

    /// The frame's axes must be square to each other.
    pub fn placed(self, frame: Matrix4<f32>) -> Figure {
        [
            frame.x.truncate().extend(self.mark.into()),
            frame.y.truncate().extend(self.gloss),
            frame.z.truncate().extend(self.glow),
            frame.w,
            self.paint.extend(self.alpha),
        ]
    }

    fn figure(self, origin: Vec3, y: Vec3, z: Vec3) -> Figure {
        let x = y.cross(z.normalize());
        self.placed(Matrix4::from_cols(
            x.extend(0.0),
            y.extend(0.0),
            z.extend(0.0),
            origin.extend(1.0),
        ))
    }

    /// Upright on the ant's slot, facing its way.
    fn standing(self, ant: Ant, lift: f32, width: f32, height: f32) -> Figure {
        let (heading, normal) = (vector(ant.heading()), vector(ant.slot().normal()));
        self.figure(above(ant.slot(), lift), heading * width, normal * height)
    }
}

/// The cord by which the ant came, bent round the cube's edge where it crossed one.
fn cords(ant: Ant, finish: Finish) -> Vec<Figure> {
    const LIFT: f32 = 0.06;
    let (from, to) = (ant.previous(), ant.slot());
    let (before, after) = (vector(from.normal()), vector(to.normal()));
    let mut points = vec![above(from, LIFT)];
    if before != after {
        let axle = above(from, -ROUNDING) + after * 0.5;
        points.extend((0..=4).map(|step| {
            let (sin, cos) = (FRAC_PI_2 * step as f32 / 4.0).sin_cos();
            axle + (before * cos + after * sin) * (ROUNDING + LIFT)
        }));
    }
    points.push(above(to, LIFT));
    let sideways = vector(ant.heading()).cross(after);
    points.windows(2).map(|pair| finish.figure(pair[0], sideways, pair[1] - pair[0])).collect()
}

pub fn faces() -> Vec<Figure> {
    let satin = Finish { gloss: 0.0, ..Finish::glossy(CUBE) };
    let face = |ant: Ant| {
        satin.figure(vec3(0.0, 0.0, 0.0), vector(ant.heading()), vector(ant.slot().normal()))
    };
    Ant::all().step_by(Ant::COUNT / 6).map(face).collect()
}

pub struct Figures {
    pub cords: Vec<Figure>,
    /// The solid ones first, so that ghosts are drawn over what shows through them.
    pub pegs: Vec<Figure>,
    pub shadows: Vec<Figure>,
}

/// `arrival` runs from 0 to 1 as the latest peg drops in and the ant walks to it.
pub fn figures(picture: &Picture, arrival: f32) -> Figures {
    let disc = |slot: Slot, paint, width| {
        let finish = Finish { glow: 1.0, ..Finish::glossy(paint) };
        finish.standing(Ant::from_index(slot.index() * 4), 0.005, width, 0.1)
    };
    let mut pegs: Vec<Figure> = picture.lit.iter().map(|slot| disc(slot, LIT, 0.95)).collect();
    pegs.extend(picture.blocking.iter().map(|slot| disc(slot, vec3(1.0, 1.0, 1.0), 1.32)));
    let fall = (1.0 - arrival * 4.0).max(0.0);
    pegs.extend(picture.pegs.iter().map(|peg| {
        let mark =
            if picture.blocking.contains(peg.ant.slot()) { CROSS } else { picture.mark(peg) };
        let lift = if peg.ant == picture.ant { fall * (2.0 - fall) * 0.7 } else { 0.0 };
        Finish { mark, ..Finish::of(peg) }.standing(peg.upright, lift, 1.0, 1.0)
    }));
    let ghostly = |peg: &Peg, alpha, size| {
        Finish { alpha, glow: 0.85, ..Finish::of(peg) }.standing(peg.upright, 0.0, size, size * 0.8)
    };
    pegs.extend(picture.plan.iter().map(|peg| ghostly(peg, 0.95, 0.7)));
    let unplanned =
        |peg: &&Peg| picture.plan.iter().all(|other| other.ant.slot() != peg.ant.slot());
    let ghosts = picture.ghosts.iter().map(|ghost| &ghost.peg).filter(unplanned);
    pegs.extend(ghosts.map(|peg| ghostly(peg, 0.4 * arrival, 1.0)));

    let laid = picture.pegs.iter().skip(1).map(|peg| (peg.ant, Finish::glossy(CORD)));
    let planned =
        picture.plan.iter().map(|peg| (peg.ant, Finish { glow: 1.0, ..Finish::glossy(LIT) }));
    let cords = laid.chain(planned).flat_map(|(ant, finish)| cords(ant, finish)).collect();

    // A shadow's height is that of what casts it, which tells the shader how far to slide it.
    let shadow = |alpha| Finish { alpha, mark: SHADOW, ..Finish::glossy(vec3(0.0, 0.0, 0.0)) };
    let of_pegs = picture.pegs.iter().map(|peg| shadow(0.75).standing(peg.ant, 0.004, 0.6, 0.2));
    let of_ant =
        shadow(0.6 * arrival * arrival).standing(picture.ant, PEG_HEIGHT + 0.004, 0.27, 0.03);
    Figures { cords, pegs, shadows: of_pegs.chain([of_ant]).collect() }
}
