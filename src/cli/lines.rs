//! Answers arguments or lines of standard input, one JSON line each.

use crate::link::MAX_LENGTH;
use crate::session::Unreadable;
use serde_json::{Value, json};
use std::ffi::OsString;
use std::io::{self, BufRead, Read, Write};
use std::process::ExitCode;

pub type Answer = Result<Value, Unreadable>;

/// The next line, kept only as far as shows that it is over the limit for a link.
fn read_line(input: &mut impl BufRead) -> io::Result<Option<String>> {
    let mut line = Vec::new();
    let most_bytes = 4 * (MAX_LENGTH as u64 + 2);
    if input.by_ref().take(most_bytes).read_until(b'\n', &mut line)? == 0 {
        return Ok(None);
    }
    if line.last() != Some(&b'\n') {
        input.skip_until(b'\n')?;
    }
    Ok(Some(String::from_utf8_lossy(&line).trim_end_matches(['\r', '\n']).to_owned()))
}

pub fn answer_each(arguments: Vec<OsString>, mut answer: impl FnMut(&str) -> Answer) -> ExitCode {
    let texts: Box<dyn Iterator<Item = io::Result<String>>> = if arguments.is_empty() {
        let mut input = io::stdin().lock();
        let lines = std::iter::from_fn(move || read_line(&mut input).transpose());
        Box::new(lines.filter(|line| !line.as_ref().is_ok_and(|line| line.trim().is_empty())))
    } else {
        Box::new(arguments.into_iter().map(|text| Ok(text.to_string_lossy().into_owned())))
    };
    let mut status = ExitCode::SUCCESS;
    let mut output = io::stdout().lock();
    for text in texts {
        let written = text.and_then(|text| {
            let line = answer(&text).unwrap_or_else(|Unreadable(error)| {
                status = ExitCode::FAILURE;
                json!({ "error": error })
            });
            writeln!(output, "{line}")?;
            output.flush()
        });
        match written {
            Ok(()) => {}
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe => break,
            Err(error) => {
                eprintln!("pegs-and-pits: {error}");
                return ExitCode::FAILURE;
            }
        }
    }
    status
}
