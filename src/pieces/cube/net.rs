//! The cube unfolded around the ant, which heads up the page as it does in three dimensions.
//! Its face is in the middle, its four neighbours around it, and the far face in a corner.

use super::vector;
use crate::rules::cube::{Ant, Slot};
use cgmath::{InnerSpace, Vector2, vec2};

/// From one face's middle to the next, in slots.
const PITCH: f32 = 3.3;
/// From the middle of the page to its edge.
pub const EXTENT: f32 = 5.3;

/// A place on the page in slots from its middle, with y downwards.
pub type Place = Vector2<f32>;

#[derive(Clone, Copy)]
pub struct Net(pub Ant);

impl Net {
    /// The middle of each face, the far one last.
    pub fn faces() -> [Place; 6] {
        [(0.0, 0.0), (1.0, 0.0), (-1.0, 0.0), (0.0, -1.0), (0.0, 1.0), (1.06, 1.12)]
            .map(|(x, y)| vec2(x, y) * PITCH)
    }

    /// Which face a slot is on, and a vector along that face as it lies on the page.
    fn unfold(self, slot: Slot, along: [i8; 3]) -> (usize, Place) {
        let (out, up) = (vector(self.0.slot().normal()), vector(self.0.heading()));
        let axes = [up.cross(out), up, out];
        let [x, y, z] = axes.map(|axis| axis.dot(vector(along)));
        match axes.map(|axis| axis.dot(vector(slot.normal())) as i8) {
            [0, 0, 1] => (0, vec2(x, -y)),
            [1, 0, 0] => (1, vec2(-z, -y)),
            [-1, 0, 0] => (2, vec2(z, -y)),
            [0, 1, 0] => (3, vec2(x, z)),
            [0, -1, 0] => (4, vec2(x, -z)),
            _ => (5, vec2(-x, -y)),
        }
    }

    pub fn place(self, slot: Slot) -> Place {
        let (face, offset) = self.unfold(slot, slot.centre());
        Self::faces()[face] + offset / 2.0
    }

    /// The unit vector along which an ant faces.
    pub fn heading(self, ant: Ant) -> Place {
        self.unfold(ant.slot(), ant.heading()).1
    }

    /// The two halves of the cord by which an ant came. They meet unless the net is cut there.
    pub fn cord(self, ant: Ant) -> [(Place, Place); 2] {
        let back = ant.reversed();
        [ant, back]
            .map(|end| (self.place(end.slot()), self.place(end.slot()) - self.heading(end) * 0.66))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::cube::Turn;

    #[test]
    fn the_ants_left_is_the_pages_left_and_no_slots_overlap() {
        for ant in Ant::all() {
            let net = Net(ant);
            assert_eq!(net.heading(ant), vec2(0.0, -1.0));
            for (turn, way) in [
                (Turn::Left, vec2(-1.0, 0.0)),
                (Turn::Straight, vec2(0.0, -1.0)),
                (Turn::Right, vec2(1.0, 0.0)),
            ] {
                let step = net.place(ant.after(turn).slot()) - net.place(ant.slot());
                assert!((step.normalize() - way).magnitude() < 1e-5 && step.magnitude() < 1.31);
                assert_eq!(net.heading(ant.after(turn)), way);
            }
            let places: Vec<Place> = Slot::all().map(|slot| net.place(slot)).collect();
            for (index, a) in places.iter().enumerate() {
                assert!(a.x.abs().max(a.y.abs()) < EXTENT - 0.5);
                assert!(places[..index].iter().all(|b| (a - b).magnitude() > 0.99));
            }
        }
    }
}
