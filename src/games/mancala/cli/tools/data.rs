//! Remakes the files that Mancala is built with.

use crate::games::mancala::ladder;
use crate::games::sowing::data::{check_writable, write};
use crate::games::sowing::engine::mancala::{build_book, train};
use std::io;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct BookArgs {
    /// The folder for book.txt and openings.txt
    #[arg(long, default_value = "src/games/sowing/engine/mancala/book")]
    out: PathBuf,
}

#[derive(clap::Args)]
pub struct EvaluationArgs {
    #[arg(long, default_value_t = 16)]
    rounds: usize,
    /// The boards to learn from in each round
    #[arg(long, default_value_t = 600_000)]
    lessons: usize,
    #[arg(long, default_value = "src/games/sowing/engine/mancala/evaluation.bin")]
    out: PathBuf,
}

#[derive(clap::Args)]
pub struct OrderArgs {
    #[arg(long, default_value_t = 6)]
    rounds: usize,
    /// The boards to learn from in each round
    #[arg(long, default_value_t = 120_000)]
    lessons: usize,
    #[arg(long, default_value = "src/games/sowing/engine/mancala/order.bin")]
    out: PathBuf,
}

#[derive(clap::Args)]
pub struct PuzzleArgs {
    #[arg(long, default_value = "src/games/mancala/ladder/puzzles.txt")]
    out: PathBuf,
}

pub fn book(args: BookArgs) -> io::Result<()> {
    let (trees, openings) = (args.out.join("book.txt"), args.out.join("openings.txt"));
    check_writable(&trees).and_then(|()| check_writable(&openings))?;
    let book = build_book(&mut |rules, stones| eprintln!("{}, {stones} stones", rules.into_str()));
    write(&trees, book.trees.as_bytes()).and_then(|()| write(&openings, book.openings.as_bytes()))
}

pub fn order(args: OrderArgs) -> io::Result<()> {
    check_writable(&args.out)?;
    let mut report = |round, loss| eprintln!("round {round}: loss {loss:.3}");
    write(&args.out, &train::order::train(args.rounds, args.lessons, &mut report))
}

pub fn evaluation(args: EvaluationArgs) -> io::Result<()> {
    check_writable(&args.out)?;
    let mut report = |round, error| eprintln!("round {round}: off by {error:.3} stones of share");
    write(&args.out, &train::evaluation::train(args.rounds, args.lessons, &mut report))
}

pub fn puzzles(args: PuzzleArgs) -> io::Result<()> {
    check_writable(&args.out)?;
    write(&args.out, ladder::make::make().as_bytes())
}
