//! The coach's estimate of the chance to win: a net with one hidden layer.

use super::features::{INPUTS, Inputs};
use super::weights::WEIGHTS;

pub const HIDDEN: usize = 24;
/// A row of weights for each input, then these three.
pub const HIDDEN_BIAS: usize = INPUTS;
pub const OUTPUT: usize = INPUTS + 1;
/// Only its first weight is used.
pub const OUTPUT_BIAS: usize = INPUTS + 2;
pub const ROWS: usize = INPUTS + 3;
/// The stored weights are whole numbers of this.
pub const UNIT: f32 = 1.0 / 512.0;

#[derive(Clone)]
pub struct Net(pub [[f32; HIDDEN]; ROWS]);

impl Net {
    pub fn fitted() -> Self {
        Self(WEIGHTS.map(|row| row.map(|weight| f32::from(weight) * UNIT)))
    }

    /// The hidden layer, before its negative sums are cut to zero.
    #[inline(always)]
    pub fn hidden(&self, inputs: &Inputs) -> [f32; HIDDEN] {
        // Eight named sums stay in registers even in a build that unrolls no loops.
        let (mut sums, mut unit) = (self.0[HIDDEN_BIAS], 0);
        while unit < HIDDEN {
            let (mut a, mut b, mut c, mut d) = (0.0, 0.0, 0.0, 0.0);
            let (mut e, mut f, mut g, mut h) = (0.0, 0.0, 0.0, 0.0);
            let mut input = 0;
            while input < INPUTS {
                let (x, row) = (inputs[input], &self.0[input]);
                (a, b) = (a + x * row[unit], b + x * row[unit + 1]);
                (c, d) = (c + x * row[unit + 2], d + x * row[unit + 3]);
                (e, f) = (e + x * row[unit + 4], f + x * row[unit + 5]);
                (g, h) = (g + x * row[unit + 6], h + x * row[unit + 7]);
                input += 1;
            }
            for sum in [a, b, c, d, e, f, g, h] {
                sums[unit] += sum;
                unit += 1;
            }
        }
        sums
    }

    pub fn chance(&self, inputs: &Inputs) -> f32 {
        let hidden = self.hidden(inputs);
        let (mut odds, mut unit) = (self.0[OUTPUT_BIAS][0], 0);
        while unit < HIDDEN {
            odds += if hidden[unit] > 0.0 { hidden[unit] } else { 0.0 } * self.0[OUTPUT][unit];
            unit += 1;
        }
        1.0 / (1.0 + (-odds).exp())
    }
}
