//! `book` and `order`: remake the two files that the Mancala engine is built with.

use crate::games::mancala::engine::{BookBuilder, train};
use crate::rules::mancala::Rules;
use std::io;
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct BookArgs {
    #[arg(long, default_value = "src/games/mancala/engine/book/book.txt")]
    out: PathBuf,
}

#[derive(clap::Args)]
pub struct OrderArgs {
    #[arg(long, default_value_t = 6)]
    rounds: usize,
    /// The boards to learn from in each round
    #[arg(long, default_value_t = 120_000)]
    lessons: usize,
    #[arg(long, default_value = "src/games/mancala/engine/order.bin")]
    out: PathBuf,
}

fn cannot_write(path: &Path, why: &io::Error) -> io::Error {
    io::Error::new(why.kind(), format!("cannot write {}: {why}", path.display()))
}

fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    std::fs::write(path, bytes).map_err(|why| cannot_write(path, &why))
}

/// Fails before a long run, not after it.
fn check_writable(path: &Path) -> io::Result<()> {
    let file = std::fs::OpenOptions::new().append(true).create(true).open(path);
    file.map(drop).map_err(|why| cannot_write(path, &why))
}

pub fn book(args: BookArgs) -> io::Result<()> {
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
            eprintln!("{}, {stones} stones, {seat} player: {entries} entries", rules.into_str());
            write(&args.out, book.as_bytes())?;
        }
    }
    Ok(())
}

pub fn order(args: OrderArgs) -> io::Result<()> {
    check_writable(&args.out)?;
    let mut report = |round, loss| eprintln!("round {round}: loss {loss:.3}");
    write(&args.out, &train(args.rounds, args.lessons, &mut report))
}
