//! Which move to try first.

use super::board::Step;

#[inline(always)]
pub fn promise(pit: usize, step: &Step) -> i32 {
    step.again as i32 * 1000 + step.gain * 16 + pit as i32 * 4
}
