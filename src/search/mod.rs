//! What every game's searches share: their budgets, and the jobs that run them in the worker.

mod budget;
mod job;
pub mod memory;

#[cfg(not(target_arch = "wasm32"))]
pub use budget::clock;
pub use budget::{Budget, Clock};
pub use job::{Handler, Job, Reply, Report, Request, Workspace, pack, unpack};
