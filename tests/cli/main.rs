//! Drives the built command line, as a script would.

mod cuant;
mod daily;
mod learning;
mod limits;
mod oware;
mod records;
mod replay;
mod search;

use serde_json::Value;
use std::io::Write;
use std::process::{Command, Stdio};

/// The lines of `tests/data/<name>.jsonl`.
fn vectors(name: &str) -> Vec<Value> {
    let path = format!("{}/tests/data/{name}.jsonl", env!("CARGO_MANIFEST_DIR"));
    let cases = json_lines(&std::fs::read(path).unwrap());
    assert!(!cases.is_empty());
    cases
}

fn json_lines(bytes: &[u8]) -> Vec<Value> {
    let lines = std::str::from_utf8(bytes).unwrap().lines();
    lines.map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// The answers and the exit status.
fn run(arguments: &[&str], input: &[u8]) -> (Vec<Value>, i32) {
    let (printed, status) = output(arguments, input);
    (json_lines(&printed), status)
}

fn output(arguments: &[&str], input: &[u8]) -> (Vec<u8>, i32) {
    let mut child = Command::new(env!("CARGO_BIN_EXE_pegs-and-pits"))
        .args(arguments)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let output = std::thread::scope(|scope| {
        scope.spawn(move || stdin.write_all(input).unwrap());
        child.wait_with_output().unwrap()
    });
    (output.stdout, output.status.code().unwrap())
}

/// Each case of a vector file, with the command's answer to its link.
fn answers(name: &str, arguments: &[&str]) -> Vec<(Value, Value)> {
    answers_to(vectors(name), arguments)
}

fn answers_to(cases: Vec<Value>, arguments: &[&str]) -> Vec<(Value, Value)> {
    let links: Vec<&str> = cases.iter().map(|case| case["link"].as_str().unwrap()).collect();
    let (answers, status) = run(arguments, links.join("\n").as_bytes());
    assert_eq!((answers.len(), status), (cases.len(), 0));
    cases.into_iter().zip(answers).collect()
}
