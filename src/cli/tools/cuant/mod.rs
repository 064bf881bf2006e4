//! CuAnt's benchmark, and the fit of its coach.

mod bench;
mod fit;

pub use bench::bench;
pub use fit::{FitArgs, fit};
