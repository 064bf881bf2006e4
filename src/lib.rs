//! CuAnt, Mancala and Oware: a web app on wasm32, and an analysis tool on the host.
//!
//! Each module uses only those above it here. `docs/architecture.md` is the guide.

mod date;
mod random;

mod rules;

mod link;

mod session;

mod live;

mod search;

mod words;

mod browser;

mod pieces;

mod ui;

mod games;

mod app;

#[cfg(not(target_arch = "wasm32"))]
mod cli;

#[cfg(feature = "internals")]
mod fuzz;
#[cfg(test)]
mod testing;

/// For the examples in the docs, and for the fuzzers. Nothing here is stable.
#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod internals {
    pub use crate::fuzz::{fuzz_backup, fuzz_link};
    pub use crate::games::sowing::SowingGame;
    pub use crate::link::{Level, Link};
    pub use crate::rules::mancala::{Mancala, Move, Pit, Position, Rules};
    pub use crate::rules::{Game, Line, Side, Status};
    pub use crate::session::{Change, Command, Player, Refusal, Session};
}

/// Runs the program: the app or its worker in a browser, the command line anywhere else.
pub fn run() -> std::process::ExitCode {
    if cfg!(target_arch = "wasm32") {
        browser::log_panics();
        match web_sys::window() {
            Some(_) => app::start(),
            None => browser::worker::serve(games::jobs(), async || games::later_jobs().await.ok()),
        }
    }
    #[cfg(target_arch = "wasm32")]
    return std::process::ExitCode::SUCCESS;
    #[cfg(not(target_arch = "wasm32"))]
    cli::run()
}
