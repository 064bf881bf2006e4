//! A small integer network that judges a board, the same on any machine.
//!
//! Its weights are a byte each: those of every input, and then one *head* for each rule set that
//! shares them.

#[cfg(feature = "tools")]
pub mod fit;

use wide::i16x8;

/// The inputs that are on for any one board.
pub const ACTIVE: usize = 16;
/// The units of the two layers.
const FIRST: usize = 64;
const SECOND: usize = 16;
/// A weight of one.
const UNIT: i32 = 64;
/// The stones that an output of one stands for.
const OUTPUT_STONES: i32 = 4;
pub const OUTPUT_A_STONE: i32 = UNIT * UNIT * UNIT / OUTPUT_STONES;
/// The first layer's biases, and then for each unit of the second layer its weights, its bias and
/// its weight in the output.
const HEAD_BYTES: usize = FIRST + SECOND * (FIRST + 2);

/// A number for each unit of the first layer.
type Layer = [i16x8; FIRST / 8];

struct Unit {
    weights: Layer,
    bias: i32,
    output: i32,
}

pub struct Network {
    biases: Layer,
    rows: Vec<Layer>,
    units: Vec<Unit>,
}

fn layer(bytes: &[u8]) -> Layer {
    use std::array::from_fn;
    from_fn(|part| i16x8::from_array(from_fn(|lane| (bytes[8 * part + lane] as i8).into())))
}

/// An array with an item for each part of a [`Layer`], because a build for size unrolls no loop.
macro_rules! each_part {
    ($part:ident => $item:expr) => { each_part!($part => $item; 0 1 2 3 4 5 6 7) };
    ($part:ident => $item:expr; $($index:literal)*) => { [$({ let $part = $index; $item }),*] };
}

impl Network {
    pub fn new(weights: &[u8], inputs: usize, head: usize) -> Self {
        let (rows, heads) = weights.split_at(inputs * FIRST);
        let head = &heads[head * HEAD_BYTES..][..HEAD_BYTES];
        let unit = |bytes: &[u8]| Unit {
            weights: layer(bytes),
            bias: i32::from(bytes[FIRST] as i8) * UNIT,
            output: (bytes[FIRST + 1] as i8).into(),
        };
        Self {
            biases: layer(head),
            rows: rows.chunks(FIRST).map(layer).collect(),
            units: head[FIRST..].chunks(FIRST + 2).map(unit).collect(),
        }
    }

    #[inline(always)]
    pub fn output(&self, on: &[u16; ACTIVE]) -> i32 {
        let mut sums = self.biases;
        for input in on {
            let row = &self.rows[usize::from(*input)];
            sums = each_part!(part => sums[part] + row[part]);
        }
        let first = each_part!(part => sums[part].max(i16x8::ZERO));
        let mut output = 0;
        for unit in &self.units {
            let [a, b, c, d, e, f, g, h] = each_part!(part => first[part].dot(unit.weights[part]));
            let sum = (((a + b) + (c + d)) + ((e + f) + (g + h))).reduce_add() + unit.bias;
            output += sum.max(0) * unit.output;
        }
        output
    }
}
