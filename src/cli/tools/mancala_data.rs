//! `book` and `order`: remake the two files that the Mancala engine is built with.

use crate::engine::mancala::{BookBuilder, train};
use crate::rules::Named;
use crate::rules::mancala::Rules;
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct BookArgs {
    #[arg(long, default_value = "src/engine/mancala/book/book.txt")]
    out: PathBuf,
}

#[derive(clap::Args)]
pub struct OrderArgs {
    #[arg(long, default_value_t = 6)]
    rounds: usize,
    /// The boards to learn from in each round
    #[arg(long, default_value_t = 120_000)]
    lessons: usize,
    #[arg(long, default_value = "src/engine/mancala/order.bin")]
    out: PathBuf,
}

fn write(path: &Path, bytes: &[u8]) -> Result<(), String> {
    std::fs::write(path, bytes).map_err(|why| format!("cannot write {}: {why}", path.display()))
}

/// Fails before a long run, not after it.
fn check_writable(path: &Path) -> Result<(), String> {
    let file = std::fs::OpenOptions::new().append(true).create(true).open(path);
    file.map(drop).map_err(|why| format!("cannot write {}: {why}", path.display()))
}

pub fn book(args: BookArgs) -> Result<(), String> {
    check_writable(&args.out)?;
    let mut builder = BookBuilder::new();
    let mut book = String::new();
    for rules in [Rules::Kalah, Rules::Printed] {
        for (stones, first) in [(3, true), (3, false), (4, true), (4, false)] {
            let mut entries = 0;
            book += &builder.tree(rules, stones, first, &mut || {
                entries += 1;
                if entries % 200 == 0 {
                    eprintln!("  {entries} so far");
                }
            });
            book.push('\n');
            let seat = if first { "first" } else { "second" };
            eprintln!("{}, {stones} stones, {seat} player: {entries} entries", rules.name());
            write(&args.out, book.as_bytes())?;
        }
    }
    Ok(())
}

pub fn order(args: OrderArgs) -> Result<(), String> {
    check_writable(&args.out)?;
    let mut report = |round, loss| eprintln!("round {round}: loss {loss:.3}");
    write(&args.out, &train(args.rounds, args.lessons, &mut report))
}
