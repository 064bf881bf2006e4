//! CuAnt, Mancala and Oware: a web app on wasm32, and an analysis tool on the host.
//!
//! Each module uses only those above it here. `docs/architecture.md` is the guide.

// What only the page uses looks unused on the host, whose build leaves the page out.
#![cfg_attr(not(target_arch = "wasm32"), allow(dead_code, unused_imports))]

mod date;
mod parts;
mod random;
mod sound;

mod rules;

mod link;

mod session;

mod live;

mod search;

mod words;

#[cfg(target_arch = "wasm32")]
mod browser;

mod pieces;

#[cfg(target_arch = "wasm32")]
mod ui;

mod games;

#[cfg(target_arch = "wasm32")]
mod app;

#[cfg(not(target_arch = "wasm32"))]
#[warn(dead_code, unused_imports)]
mod cli;

#[cfg(feature = "internals")]
mod fuzz;
#[cfg(test)]
mod testing;

/// For the examples in the docs, and for the fuzzers. Nothing here is stable.
#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod internals {
    pub use crate::fuzz::{fuzz_backup, fuzz_link, fuzz_record};
    pub use crate::link::{Level, Link};
    pub use crate::rules::sowing::{Move, Pit, Preset, SowingGame};
    pub use crate::rules::{Game, Line, Side, Status};
    pub use crate::session::{Change, Command, Player, Refusal, Session};
}

/// Runs the app, or in a worker its jobs.
#[cfg(target_arch = "wasm32")]
pub fn run() -> std::process::ExitCode {
    browser::log_panics();
    match web_sys::window() {
        Some(_) => app::start(),
        None => browser::worker::serve(|game| Some((games::named(game)?.jobs)())),
    }
    std::process::ExitCode::SUCCESS
}

/// Runs the command line.
#[cfg(not(target_arch = "wasm32"))]
pub fn run() -> std::process::ExitCode {
    cli::run()
}
