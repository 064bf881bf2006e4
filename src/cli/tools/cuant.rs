//! CuAnt's benchmark, and the fit of its coach.

#[derive(clap::Args)]
pub struct FitArgs {}

pub fn bench() {}

pub fn fit(_args: FitArgs) {}
