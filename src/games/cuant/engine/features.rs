//! What the coach's estimate sees of a position between two hands.

use super::grid::{Grid, Trail};
use super::hand::Hand;
use crate::rules::cuant::{Ant, Colour, Counts, Rules};
use std::sync::LazyLock;
use strum::VariantArray;

/// The length of the short walks whose variety shows how many hands would fit next.
const PROBE: u8 = 4;
/// The different counts of left, straight and right turns in such a walk.
const MIXES: usize = 15;
const MEASURES: usize = 21;
pub const INPUTS: usize = MEASURES + MIXES;

pub type Inputs = [f32; INPUTS];

/// For each ant, the slots of each short walk, with the walk's mix of turns in the top byte.
static PROBES: LazyLock<Vec<Vec<u64>>> = LazyLock::new(|| {
    let of_ant = |ant| {
        let start = Trail::fresh(ant);
        let walks = Hand::wild(PROBE).walks(start).into_iter().filter(|walk| walk.len == PROBE);
        let probes = walks.map(|walk| {
            // The two lowest counters of a cost are its left and its straight turns.
            let (lefts, straights) = (walk.cost & 0xff, walk.cost >> 8 & 0xff);
            let bent = u64::from(PROBE) - straights;
            (start.free ^ walk.end.free) | (bent * (bent + 1) / 2 + lefts) << 56
        });
        probes.collect()
    };
    Ant::all().map(of_ant).collect()
});

/// How much a mix is worth by the number of its walks that are open: the first counts most.
const VARIETY: [f32; 16] =
    [0.0, 0.6, 0.85, 1.0, 1.1, 1.17, 1.22, 1.26, 1.3, 1.33, 1.36, 1.38, 1.4, 1.4, 1.4, 1.4];

/// Measures positions of one game.
pub struct Surveyor {
    grid: &'static Grid,
    probes: &'static [Vec<u64>],
    /// The mean number of ways of an unseen peg.
    freedom: f32,
    hand_size: f32,
}

#[inline(always)]
fn count(slots: u64) -> f32 {
    slots.count_ones() as f32
}

impl Surveyor {
    pub fn new(rules: &Rules, unseen: Counts) -> Self {
        let ways = |&colour: &Colour| {
            f32::from(unseen[colour as usize]) * count(rules.ways(colour).bits().into())
        };
        let pegs = f32::from(unseen.iter().sum::<u8>().max(1));
        let freedom = Colour::VARIANTS.iter().map(ways).sum::<f32>() / pegs;
        Self { grid: Grid::get(), probes: &PROBES, freedom, hand_size: rules.hand_size().into() }
    }

    /// At most how many more pegs fit and, if the `left` pegs do, the inputs for the net.
    pub fn survey(&self, trail: Trail, left: u8) -> (u8, Option<Inputs>) {
        let (grid, head) = (self.grid, trail.head());
        let room = grid.largest_room(trail);
        let capacity = grid.capacity(trail, room);
        if capacity < left {
            return (capacity, None);
        }
        // The core is the room without its blind alleys.
        let mut core = room;
        let degrees = loop {
            let degrees = grid.degrees(core | head);
            if core & degrees.two == core {
                break degrees;
            }
            core &= degrees.two;
        };
        let (wide, open) = (core & degrees.three, core & degrees.four);
        let one = grid.beside(head) & core;
        let two = one | grid.beside(one) & core;
        let three = two | grid.beside(two) & core;
        let four = three | grid.beside(three) & core;
        let six = grid.beside(four | grid.beside(four) & core) & core;
        let hall = grid.flood(two & wide, wide);
        let plaza = grid.beside(open) | open;

        let (left, slack) = (f32::from(left), f32::from(capacity - left));
        let measures: [f32; MEASURES] = [
            left / 16.0 - 1.0,
            2.0 / (1.0 + left),
            self.freedom - 1.7,
            self.hand_size / 2.0 - 2.0,
            slack / 8.0 - 1.0,
            2.0 / (2.0 + slack),
            (count(core) - left) / 8.0 - 1.0,
            (count(wide) - left) / 8.0,
            count(open) / 8.0 - 1.0,
            (count(hall) - left) / 8.0,
            (count(grid.beside(hall) & core) - left) / 8.0,
            (count(plaza) - left) / 8.0,
            count(one) - 2.0,
            count(two) / 2.0 - 2.0,
            count(three) / 4.0 - 2.0,
            count(four) / 6.0 - 2.0,
            count(six) / 8.0 - 2.0,
            count(two & wide) / 2.0 - 1.0,
            count(two & open) / 2.0,
            count(four & wide) / 6.0 - 1.0,
            count(four & open) / 4.0 - 1.0,
        ];
        let mut inputs = [0.0; INPUTS];
        inputs[..MEASURES].copy_from_slice(&measures);
        self.probe(trail.ant, if left > f32::from(PROBE) { core } else { room }, &mut inputs);
        (capacity, Some(inputs))
    }

    #[inline(always)]
    fn probe(&self, ant: u8, free: u64, inputs: &mut Inputs) {
        let probes = self.probes[ant as usize].as_slice();
        let blocked = !free & u64::MAX >> 8;
        // A four-bit counter for each mix: none has more than twelve walks.
        let (mut open, mut index) = (0_u64, 0);
        while index < probes.len() {
            open += ((probes[index] & blocked == 0) as u64) << (4 * (probes[index] >> 56));
            index += 1;
        }
        let mut mix = 0;
        while mix < MIXES {
            inputs[MEASURES + mix] = VARIETY[(open >> (4 * mix)) as usize & 15] - 0.5;
            mix += 1;
        }
    }
}
