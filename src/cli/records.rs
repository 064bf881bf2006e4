//! Oware's records, in and out.

use super::lines::{Answer, print};
use crate::games::sowing::notation::{self, MAX_BYTES};
use crate::session::Unreadable;
use serde_json::json;
use std::fs::File;
use std::io::{self, Read};
use std::path::PathBuf;
use std::process::ExitCode;

/// It reads no further than shows that a file is too large.
fn text_in(file: io::Result<impl Read>) -> Result<String, Unreadable> {
    let mut bytes = Vec::new();
    let read = file.and_then(|file| file.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes));
    read.map_err(|why| Unreadable(why.to_string()))?;
    notation::decode(&bytes)
}

fn import_game(text: &str) -> Answer {
    let reading = notation::import(text)?;
    Ok(json!({ "link": reading.link().to_string(), "unplayed": reading.unplayed }))
}

fn import_file(text: Result<String, Unreadable>) -> Vec<Answer> {
    match text {
        Ok(text) => notation::games(&text).into_iter().map(import_game).collect(),
        Err(why) => vec![Err(why)],
    }
}

pub fn import(files: &[PathBuf]) -> ExitCode {
    let named = files.iter().map(|path| {
        let name = |Unreadable(why)| Unreadable(format!("{}: {why}", path.display()));
        text_in(File::open(path)).map_err(name)
    });
    let input = files.is_empty().then(|| text_in(Ok(io::stdin().lock())));
    print(input.into_iter().chain(named).flat_map(import_file).map(Ok))
}
