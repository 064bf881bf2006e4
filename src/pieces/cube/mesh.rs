//! The shapes of the cube, a peg, the trail, a ball and a shadow. Each stands on the xy plane, z up.

use super::{HALF, ROUNDING, Vec3};
use cgmath::{InnerSpace, Vector2, Vector4, vec2, vec3};
use std::f32::consts::{PI, TAU};

pub const PEG_HEIGHT: f32 = 0.3;
pub const CORD_RADIUS: f32 = 0.062;

#[derive(Default)]
pub struct Mesh {
    pub positions: Vec<Vec3>,
    /// The normal, and in `w` how much light gets there.
    pub normals: Vec<Vector4<f32>>,
    pub indices: Vec<u16>,
}

/// A ring of a turned shape: radius, height, the normal's angle from straight up, and light.
type Ring = [f32; 4];

impl Mesh {
    /// A grid of points, joined by triangles. Columns then rows run anticlockwise from outside.
    fn sheet(
        &mut self,
        columns: usize,
        rows: usize,
        point: &dyn Fn(usize, usize) -> (Vec3, Vector4<f32>),
    ) {
        for (row, column) in
            (0..=rows).flat_map(|row| (0..=columns).map(move |column| (row, column)))
        {
            let (position, normal) = point(column, row);
            let (here, above) =
                (self.positions.len() as u16, (self.positions.len() + columns + 1) as u16);
            self.positions.push(position);
            self.normals.push(normal);
            if row < rows && column < columns {
                self.indices.extend([here, here + 1, above + 1, here, above + 1, above]);
            }
        }
    }

    /// Rings from the bottom up, turned about the line through `base` along `axis`.
    fn turned(&mut self, base: Vec3, axis: Vec3, sides: usize, rings: &[Ring]) {
        let across = if axis.x.abs() < 0.9 { Vec3::unit_x() } else { Vec3::unit_y() };
        let y = axis.cross(across).normalize();
        self.sheet(sides, rings.len() - 1, &|side, ring| {
            let [radius, height, slope, light] = rings[ring];
            let (sin, cos) = (TAU * side as f32 / sides as f32).sin_cos();
            let out = y.cross(axis) * cos + y * sin;
            let normal = out * slope.sin() + axis * slope.cos();
            (base + out * radius + axis * height, normal.extend(light))
        });
    }

    fn rod(&mut self, from: Vec3, to: Vec3, radius: f32, light: f32) {
        let length = (to - from).magnitude();
        let side = |height| [radius, height, PI / 2.0, light];
        let rings = [
            [0.0, -radius * 0.2, PI, light],
            side(0.0),
            side(length),
            [0.0, length + radius * 0.2, 0.0, light],
        ];
        self.turned(from, (to - from) / length, 10, &rings);
    }

    /// A square of a face, with a recessed socket in it.
    fn socket(&mut self, centre: Vector2<f32>) {
        const RINGS: [Ring; 8] = [
            [0.0, 0.0, 0.0, 1.0],
            [0.345, 0.0, 0.0, 1.0],
            [0.315, -0.012, -0.65, 1.25],
            [0.29, -0.05, -1.3, 0.8],
            [0.28, -0.24, -1.5, 0.22],
            [0.26, -0.26, 0.0, 0.12],
            [0.17, -0.26, 0.0, 0.24],
            [0.0, -0.26, 0.0, 0.28],
        ];
        self.sheet(32, RINGS.len() - 1, &|step, ring| {
            let along = (step % 8) as f32 / 8.0 - 0.5;
            let edge = (0..step / 8).fold(vec2(0.5, along), |p, _| vec2(-p.y, p.x));
            let ([radius, height, slope, light], out) = (RINGS[ring], edge.normalize());
            let flat = centre + if ring == 0 { edge } else { out * radius };
            (flat.extend(HALF + height), (out * slope.sin()).extend(slope.cos()).extend(light))
        });
    }

    /// A face with its nine sockets and its half of each rounded edge, around the cube's centre.
    pub fn face() -> Self {
        let mut mesh = Self::default();
        (0..9).for_each(|n| mesh.socket(vec2((n % 3) as f32 - 1.0, (n / 3) as f32 - 1.0)));
        const BEND: [f32; 4] = [0.0, 0.27, 0.58, 1.0];
        for quarter in 0..4 {
            // The straight part has the sockets' own points along it, so that no crack shows.
            mesh.sheet(30, 3, &|column, row| {
                let past = |steps: usize| BEND[steps] * ROUNDING;
                let x = match column {
                    0..3 => -1.5 - past(3 - column),
                    3..28 => (column - 3) as f32 / 8.0 - 1.5,
                    _ => 1.5 + past(column - 27),
                };
                let flat = (0..quarter).fold(vec2(x, 1.5 + past(row)), |p, _| vec2(-p.y, p.x));
                let core = flat.map(|length| length.clamp(-1.5, 1.5)).extend(1.5);
                let normal = (flat.extend(HALF) - core).normalize();
                (core + normal * ROUNDING, normal.extend(1.0 + 2.0 * (1.0 - normal.z)))
            });
        }
        mesh
    }

    pub fn peg() -> Self {
        let mut mesh = Self::default();
        let rings = [
            [0.335, -0.02, 1.57, 0.35],
            [0.36, 0.15, 1.55, 0.85],
            [0.35, 0.215, 1.2, 1.0],
            [0.31, 0.265, 0.8, 1.0],
            [0.24, 0.288, 0.48, 1.0],
            [0.12, 0.297, 0.22, 1.0],
            [0.0, PEG_HEIGHT, 0.0, 1.0],
        ];
        mesh.turned(vec3(0.0, 0.0, 0.0), Vec3::unit_z(), 32, &rings);
        mesh
    }

    /// A piece of the trail, 1 long.
    pub fn cord() -> Self {
        let mut mesh = Self::default();
        mesh.rod(vec3(0.0, 0.0, 0.0), Vec3::unit_z(), CORD_RADIUS, 1.0);
        mesh
    }

    /// Of radius 1, round the origin.
    pub fn ball() -> Self {
        let rings: [Ring; 11] = std::array::from_fn(|ring| {
            let slope = PI * (1.0 - ring as f32 / 10.0);
            [slope.sin(), slope.cos(), slope, 1.0]
        });
        let mut mesh = Self::default();
        mesh.turned(vec3(0.0, 0.0, 0.0), Vec3::unit_z(), 20, &rings);
        mesh
    }

    /// Flat, and of radius 1.
    pub fn disc() -> Self {
        let mut mesh = Self::default();
        mesh.turned(
            vec3(0.0, 0.0, 0.0),
            Vec3::unit_z(),
            16,
            &[[1.0, 0.0, 0.0, 1.0], [0.0, 0.0, 0.0, 1.0]],
        );
        mesh
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_triangle_faces_the_way_of_its_normals() {
        for mesh in [Mesh::face(), Mesh::peg(), Mesh::cord(), Mesh::ball(), Mesh::disc()] {
            assert!(mesh.positions.len() < usize::from(u16::MAX));
            for corners in mesh.indices.chunks(3) {
                let [a, b, c] = [0, 1, 2].map(|n| mesh.positions[usize::from(corners[n])]);
                let normal: Vec3 =
                    corners.iter().map(|&n| mesh.normals[usize::from(n)].truncate()).sum();
                assert!((b - a).cross(c - a).dot(normal) > -1e-7);
            }
        }
    }
}
