//! CuAnt and Mancala: a web app on wasm32, and an analysis tool on the host.

// Much of the plain logic serves only the page. It builds on the host so that it is tested
// there; the wasm build is the one that reports dead code.
#![cfg_attr(not(target_arch = "wasm32"), allow(dead_code, unused_imports))]

mod date;
mod random;
mod rules;

mod link;

mod session;

mod engine;

mod coach;

mod display;
mod job;

#[cfg(target_arch = "wasm32")]
mod browser;
#[cfg(target_arch = "wasm32")]
mod scene;
#[cfg(target_arch = "wasm32")]
mod ui;

#[cfg(not(target_arch = "wasm32"))]
mod cli;
#[cfg(any(test, fuzzing))]
pub mod fuzz;
#[cfg(test)]
mod testing;

/// Runs the program: the app or its worker in a browser, the command line anywhere else.
pub fn run() -> std::process::ExitCode {
    #[cfg(target_arch = "wasm32")]
    {
        browser::log_panics();
        match web_sys::window() {
            Some(_) => ui::start(),
            None => browser::worker::serve(),
        }
        std::process::ExitCode::SUCCESS
    }
    #[cfg(not(target_arch = "wasm32"))]
    cli::run()
}
