//! What every game's searches share: their budgets, and the jobs that run them in the worker.

mod budget;
mod data;
mod job;
pub mod memory;

#[cfg(not(target_arch = "wasm32"))]
pub use budget::clock;
pub use budget::{Budget, Clock};
pub use data::DataFile;
pub use job::{Files, Handler, Job, Reply, Request, Workspace, pack, unpack};
