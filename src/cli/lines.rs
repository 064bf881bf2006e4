//! Answers arguments or lines of standard input, one JSON line each.

use crate::link::MAX_LENGTH;
use crate::session::Unreadable;
use crate::words::t;
use encoding_rs_io::DecodeReaderBytes;
use serde_json::{Value, json};
use std::ffi::OsString;
use std::io::{self, BufRead, BufReader, Read, Write};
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

fn is_blank(line: &str) -> bool {
    line.len() <= MAX_LENGTH && line.trim_matches(is_padding).is_empty()
}

/// Files that were joined end to end bring their byte-order marks along.
fn is_padding(letter: char) -> bool {
    letter.is_whitespace() || letter == '\u{feff}'
}

/// Answers a text, unless it is UTF-16 that had no byte-order mark to say so.
fn answer_text(text: &str, answer: &mut impl FnMut(&str) -> Answer) -> Answer {
    if text.matches('\0').count() * 3 > text.len() {
        return Err(Unreadable(t!("input-utf-16")));
    }
    answer(text.trim_start_matches('\u{feff}'))
}

pub fn answer_each(arguments: Vec<OsString>, mut answer: impl FnMut(&str) -> Answer) -> ExitCode {
    let texts: Box<dyn Iterator<Item = io::Result<String>>> = if arguments.is_empty() {
        let mut input = BufReader::new(DecodeReaderBytes::new(io::stdin().lock()));
        let lines = std::iter::from_fn(move || read_line(&mut input).transpose());
        Box::new(lines.filter(|line| !line.as_ref().is_ok_and(|line| is_blank(line))))
    } else {
        Box::new(arguments.into_iter().map(|text| Ok(text.to_string_lossy().into_owned())))
    };
    let mut is_refused = false;
    let status = write_lines(texts.map(|text| {
        Ok(answer_text(&text?, &mut answer).unwrap_or_else(|Unreadable(error)| {
            is_refused = true;
            json!({ "error": error })
        }))
    }));
    if is_refused { ExitCode::FAILURE } else { status }
}

pub fn write_lines(lines: impl Iterator<Item = io::Result<Value>>) -> ExitCode {
    let mut output = io::stdout().lock();
    for line in lines {
        match line.and_then(|line| writeln!(output, "{line}")).and_then(|()| output.flush()) {
            Ok(()) => {}
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe => break,
            Err(error) => {
                eprintln!("pegs-and-pits: {error}");
                return ExitCode::FAILURE;
            }
        }
    }
    ExitCode::SUCCESS
}
