//! The command line: links in, one JSON line out for each.

mod lines;
mod records;

use crate::date::Date;
use crate::games::GAMES;
use crate::games::commands::Question;
use crate::games::sowing::notation;
use crate::link::{Level, Query};
use crate::search::memory;
use crate::session::Unreadable;
use crate::words::Worded;
use clap::{Args, CommandFactory, FromArgMatches, Parser, Subcommand};
use serde_json::{Map, json};
use std::ffi::OsString;
use std::path::PathBuf;
use std::process::ExitCode;
use strum::VariantArray;

/// Analyses games of CuAnt, Mancala and Oware. Prints one line of JSON for each link.
#[derive(Parser)]
#[command(name = "pegs-and-pits", version)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Args)]
struct Links {
    /// Links such as '#/mancala?moves=36'; with none, one a line from standard input
    links: Vec<OsString>,
}

#[derive(Args)]
struct Tables {
    /// Let the search's tables take at most this many megabytes [default: up to 900]
    #[arg(long, value_name = "MB", value_parser = clap::value_parser!(u32).range(1..))]
    memory: Option<u32>,
}

impl Tables {
    fn limit(self) {
        if let Some(megabytes) = self.memory {
            memory::set_limit((megabytes as usize).saturating_mul(1 << 20));
        }
    }
}

#[derive(Subcommand)]
enum Command {
    /// Shows the position that a link leads to, and its legal moves
    Replay(Links),
    /// Counts the sequences of exactly N moves
    Perft {
        #[arg(long, value_name = "N")]
        depth: u32,
        #[command(flatten)]
        links: Links,
    },
    /// Finds the value under best play, and a move that reaches it
    ///
    /// A sowing game's value is the mover's final home minus the other's; CuAnt's is the top score
    /// with the bag's order known. In a finished game "best" is null and the value is the result,
    /// in a sowing game from South's side.
    Solve {
        /// Add each legal move's value
        #[arg(long)]
        all: bool,
        /// Stop after this many milliseconds a link, with or without a proof
        #[arg(long, value_name = "N")]
        ms: Option<u64>,
        /// Use no opening book, and nothing kept from an earlier link
        #[arg(long)]
        cold: bool,
        #[command(flatten)]
        tables: Tables,
        #[command(flatten)]
        links: Links,
    },
    /// Shows what a computer level or the CuAnt coach plays; null in a finished game
    Best {
        /// In a sowing game: beginner, easy, medium, hard or master
        #[arg(long, value_name = "NAME", default_value = "master", value_parser = level)]
        level: Level,
        /// Think for at most this many milliseconds a link [default: as long as in the app]
        #[arg(long, value_name = "N")]
        ms: Option<u64>,
        #[command(flatten)]
        tables: Tables,
        #[command(flatten)]
        links: Links,
    },
    /// Shows what each move of a game cost, and the best move in its place
    ///
    /// A cost is the part of the final margin that the mover gave away, or in CuAnt of the top score
    /// that the bag allowed.
    Review {
        /// Think for this many milliseconds a link [default: the app's time and memory]
        #[arg(long, value_name = "N")]
        ms: Option<u64>,
        #[command(flatten)]
        tables: Tables,
        #[command(flatten)]
        links: Links,
    },
    /// Reads Oware's games and boards as OGN, Aalina or PlayStrategy write them, and prints their links
    ///
    /// "unplayed" counts the recorded moves that come after the game's ending.
    Import {
        /// Files of up to 5 MB; with none, standard input
        files: Vec<PathBuf>,
    },
    /// Prints each Oware game as OGN, with any side lines as variations
    Export(Links),
    /// Prints each date's two puzzles
    Daily {
        /// Dates such as 2027-01-31; with none, one a line from standard input
        dates: Vec<OsString>,
    },
    /// Prints every puzzle of both ladders, with its rating
    Puzzles,
    /// Measures the engines: those of every game, or of the one named
    #[cfg(feature = "tools")]
    Bench {
        #[arg(value_parser = GAMES.iter().map(|game| game.name).collect::<Vec<_>>())]
        game: Option<String>,
    },
}

fn level(name: &str) -> Result<Level, String> {
    let names: Vec<&str> = Level::VARIANTS.iter().map(Level::into_str).collect();
    name.parse().map_err(|_| format!("the levels are {}", names.join(", ")))
}

impl Links {
    fn answer(self, question: Question) -> ExitCode {
        let mut analysts: Vec<_> =
            GAMES.iter().map(|game| (game.name, game.commands.analyst())).collect();
        lines::answer_each(self.links, |text| {
            let query = Query::read(text).map_err(|why| Unreadable(why.words()))?;
            match analysts.iter_mut().find(|(name, _)| *name == query.path) {
                Some((_, analyst)) => analyst.answer(&query, question),
                None => Err(Unreadable(query.unknown_game().words())),
            }
        })
    }
}

fn daily(date: &str) -> lines::Answer {
    let date = date.parse::<Date>().map_err(|why| Unreadable(why.words()))?;
    Ok(Map::from_iter(
        GAMES
            .iter()
            .filter_map(|game| Some((game.name.to_owned(), game.commands.daily(date)?.into()))),
    )
    .into())
}

pub fn run() -> ExitCode {
    let command = Cli::command();
    #[cfg(feature = "tools")]
    let tools: Vec<_> = GAMES.iter().filter_map(|game| game.commands.tools()).collect();
    #[cfg(feature = "tools")]
    let command = tools.iter().fold(command, |command, tools| (tools.add)(command));
    let matches = command.get_matches();
    #[cfg(feature = "tools")]
    if let Some(result) = tools.iter().find_map(|tools| (tools.run)(&matches)) {
        let result = result.inspect_err(|why| eprintln!("pegs-and-pits: {why}"));
        return if result.is_ok() { ExitCode::SUCCESS } else { ExitCode::FAILURE };
    }
    match Cli::from_arg_matches(&matches).unwrap_or_else(|error| error.exit()).command {
        Command::Replay(links) => links.answer(Question::Replay),
        Command::Perft { depth, links } => links.answer(Question::Perft { depth }),
        Command::Solve { all, ms, cold, tables, links } => {
            tables.limit();
            links.answer(Question::Solve { all, ms, cold })
        }
        Command::Best { level, ms, tables, links } => {
            tables.limit();
            links.answer(Question::Best { level, ms })
        }
        Command::Review { ms, tables, links } => {
            tables.limit();
            links.answer(Question::Review { ms })
        }
        Command::Import { files } => records::import(&files),
        Command::Export(links) => lines::answer_each(links.links, notation::export),
        Command::Daily { dates } => lines::answer_each(dates, daily),
        Command::Puzzles => lines::print(GAMES.iter().flat_map(|game| {
            let entry = |(rating, link)| {
                Ok(Ok(json!({ "game": game.name, "rating": rating, "link": link })))
            };
            game.commands.puzzles().into_iter().map(entry)
        })),
        #[cfg(feature = "tools")]
        Command::Bench { game: named } => {
            let games =
                GAMES.iter().filter(|game| named.as_deref().is_none_or(|name| name == game.name));
            games.for_each(|game| game.commands.bench());
            ExitCode::SUCCESS
        }
    }
}
