//! Answers arguments or lines of standard input, one JSON line each.

use crate::link::{MAX_LENGTH, Query};
use crate::session::Unreadable;
use crate::words::t;
use encoding_rs_io::DecodeReaderBytes;
use serde_json::{Value, json};
use std::collections::HashSet;
use std::ffi::OsString;
use std::fmt::Display;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::ExitCode;

pub type Answer<T = Value> = Result<T, Unreadable>;

/// The next line, kept only as far as shows that it is over the limit for a link. A carriage return
/// ends one too.
fn read_line(input: &mut impl BufRead) -> io::Result<Option<String>> {
    let mut line = Vec::new();
    for byte in input.bytes() {
        match byte? {
            b'\n' | b'\r' => return Ok(Some(String::from_utf8_lossy(&line).into_owned())),
            byte if line.len() < 4 * (MAX_LENGTH + 2) => line.push(byte),
            _ => {}
        }
    }
    Ok((!line.is_empty()).then(|| String::from_utf8_lossy(&line).into_owned()))
}

fn is_blank(line: &str) -> bool {
    line.len() <= MAX_LENGTH && line.trim_matches(is_padding).is_empty()
}

/// Files that were joined end to end bring their byte-order marks along.
fn is_padding(letter: char) -> bool {
    letter.is_whitespace() || letter == '\u{feff}'
}

/// Refuses a text that is UTF-16 with no byte-order mark to say so, or that holds several links.
fn checked(text: &str) -> Result<&str, Unreadable> {
    if text.matches('\0').count() * 3 > text.len() {
        return Err(Unreadable(t!("input-utf-16")));
    }
    let keys = |word| Some(Query::read(word).ok()?.address());
    let links = text.split_whitespace().filter(|word| word.contains("#/"));
    if links.map(keys).collect::<HashSet<_>>().len() > 1 {
        return Err(Unreadable(t!("input-many-links")));
    }
    Ok(text.trim_start_matches('\u{feff}'))
}

pub fn answer_each<T: Display>(
    arguments: Vec<OsString>,
    mut answer: impl FnMut(&str) -> Answer<T>,
) -> ExitCode {
    let texts: Box<dyn Iterator<Item = io::Result<String>>> = if arguments.is_empty() {
        let mut input = BufReader::new(DecodeReaderBytes::new(io::stdin().lock()));
        let lines = std::iter::from_fn(move || read_line(&mut input).transpose());
        Box::new(lines.filter(|line| !line.as_ref().is_ok_and(|line| is_blank(line))))
    } else {
        Box::new(arguments.into_iter().map(|text| Ok(text.to_string_lossy().into_owned())))
    };
    print(texts.map(|text| Ok(checked(&text?).and_then(&mut answer))))
}

/// Prints each answer or refusal as it comes. Any refusal is a failure.
pub fn print<T: Display>(answers: impl Iterator<Item = io::Result<Answer<T>>>) -> ExitCode {
    let (mut output, mut status) = (io::stdout().lock(), ExitCode::SUCCESS);
    for answer in answers {
        let written = answer.and_then(|answer| match answer {
            Ok(answer) => writeln!(output, "{answer}"),
            Err(Unreadable(error)) => {
                status = ExitCode::FAILURE;
                writeln!(output, "{}", json!({ "error": error }))
            }
        });
        match written.and_then(|()| output.flush()) {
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
