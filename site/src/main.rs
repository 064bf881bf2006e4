//! Turns what Trunk has built into the finished site.
//!
//! `cargo site finish` is Trunk's hook. `cargo site page FOLDER` writes the page and the service
//! worker of a finished site again, for another `RELAY_URL` or `SITE_URL`.

mod code;
mod files;
mod page;
mod parts;
mod release;
mod words;

use eyre::{Result, WrapErr, bail};
use std::env;
use std::path::Path;

fn from_trunk(name: &str) -> Result<String> {
    env::var(name).wrap_err_with(|| format!("{name} is not set: `finish` is for Trunk to run"))
}

fn main() -> Result<()> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let arguments: Vec<&str> = arguments.iter().map(String::as_str).collect();
    match arguments[..] {
        ["finish"] => {
            let site = from_trunk("TRUNK_STAGING_DIR")?;
            let is_release = from_trunk("TRUNK_PROFILE")? == "release";
            code::write(Path::new(&site), is_release)?;
            release::write(Path::new(&site))
        }
        ["page", site] => release::write(Path::new(site)),
        _ => bail!("usage: cargo site finish, or cargo site page FOLDER"),
    }
}
