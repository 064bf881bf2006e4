//! The Culica in three dimensions or unfolded.
//!
//! Lengths are in slots: neighbours on a face are 1 apart.

mod ant;
mod camera;
mod drawing;
mod figures;
mod mesh;
mod motion;
mod net;
mod picture;
mod posture;
#[cfg(target_arch = "wasm32")]
pub mod scene;
#[cfg(target_arch = "wasm32")]
mod views;

use crate::rules::cube::{Point, Slot};
use cgmath::Vector3;
pub use picture::{Ghost, Mood, Paint, Peg, Picture};
#[cfg(target_arch = "wasm32")]
pub use views::{CubeArt, FlatCube, PegTop, SolidCube};

type Vec3 = Vector3<f32>;

/// The radius of the cube's rounded edges.
const ROUNDING: f32 = 0.25;
/// From the cube's centre to a face.
const HALF: f32 = 1.5 + ROUNDING;

fn vector(point: Point) -> Vec3 {
    Vec3::from(point.map(f32::from))
}

/// Goes gently from 0 to 1 as `part` does, and stays there beyond them.
fn ease(part: f32) -> f32 {
    let part = part.clamp(0.0, 1.0);
    part * part * (3.0 - 2.0 * part)
}

/// The point this far above the middle of a slot.
fn above(slot: Slot, height: f32) -> Vec3 {
    vector(slot.centre()) / 2.0 + vector(slot.normal()) * (ROUNDING + height)
}
