//! `master` against other programs, which run beside it and speak UCI.

use super::opening;
use crate::games::sowing::bench::Results;
use crate::games::sowing::notation::letter;
use crate::games::sowing::{Engine, Memory};
use crate::link::Level;
use crate::random::{Random, Seeded};
use crate::rules::sowing::Move;
use crate::rules::{Game, Side};
use crate::search::{Budget, clock};
use std::ffi::OsString;
use std::io::{self, BufRead, BufReader, Lines, Write};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};

const RANDOM_MOVES: usize = 4;
const GAMES: usize = 100;
const MCTS_SCRIPT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/bench/oware_mcts.py");

struct Peer {
    process: Child,
    input: ChildStdin,
    output: Lines<BufReader<ChildStdout>>,
}

impl Peer {
    fn start(mut command: Command) -> io::Result<Self> {
        let mut process = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        let (input, output) =
            process.stdin.take().zip(process.stdout.take()).expect("both are piped");
        let mut peer = Self { process, input, output: BufReader::new(output).lines() };
        peer.ask("uci", "uciok")?;
        Ok(peer)
    }

    /// The rest of the next line that starts with `mark`.
    fn ask(&mut self, question: &str, mark: &str) -> io::Result<String> {
        self.input.write_all(format!("{question}\n").as_bytes())?;
        for line in self.output.by_ref() {
            if let Some(rest) = line?.strip_prefix(mark) {
                return Ok(rest.trim().to_owned());
            }
        }
        Err(io::Error::other("it has stopped"))
    }
}

impl Drop for Peer {
    fn drop(&mut self) {
        let _ = writeln!(self.input, "quit");
        let _ = self.process.wait();
    }
}

fn play(command: Command, millis: f64) -> io::Result<()> {
    let (mut peer, mut engine) = (Peer::start(command)?, Engine::new(Memory::Page));
    let (mut tally, mut moves, mut spent) = (Results::default(), [0.0; 2], [0.0; 2]);
    for number in 0..GAMES {
        // Each opening is played from both sides.
        let (mut random, side) = (Seeded(2027 + number as u64 / 2), Side::BOTH[number % 2]);
        let (mut game, mut record) = (opening(), String::new());
        let turn = side.other().into_str();
        peer.ask(
            &format!("ucinewgame\nsetoption name EngineTurn value {turn}\nisready"),
            "readyok",
        )?;
        engine.forget();
        while let Some(mover) = game.board().turn() {
            let (legal, started) = (game.legal(), clock());
            let letter_of = |choice: Move| choice.pit().map(|pit| letter(mover, pit));
            let is_free = record.len() >= RANDOM_MOVES && legal.len() > 1;
            let choice = if !is_free {
                random.pick(&legal)
            } else if mover == side {
                let budget = Budget::millis(clock, millis);
                engine.choose(&game, Level::Master, &mut random, budget).map(|it| it.choice)
            } else {
                let question = format!("position startpos moves {record}\ngo movetime {millis}");
                let said = peer.ask(&question, "bestmove")?;
                legal.into_iter().find(|&choice| letter_of(choice) == said.chars().next())
            };
            if is_free {
                moves[usize::from(mover == side)] += 1.0;
                spent[usize::from(mover == side)] += clock() - started;
            }
            let choice =
                choice.ok_or_else(|| io::Error::other(format!("no legal move after {record}")))?;
            record.extend(letter_of(choice));
            game = game.after(choice).expect("a legal move");
        }
        tally.add(&game, side);
    }
    let [theirs, ours] = [0, 1].map(|player| spent[player] / moves[player]);
    println!("| won | drawn | lost | points | master's ms a move | the peer's |");
    println!("|---|---|---|---|---|---|");
    println!("| {tally} | {ours:.1} | {theirs:.1} |");
    Ok(())
}

/// `command` makes the peer's command from the value of the environment's `variable`.
fn against(name: &str, variable: &str, holds: &str, millis: f64, command: fn(OsString) -> Command) {
    println!("\nMaster against {name}: {GAMES} games of Oware, {millis} ms a move\n");
    match std::env::var_os(variable).map(|value| play(command(value), millis)) {
        None => println!("Skipped: {variable} holds no {holds}."),
        Some(Err(why)) => println!("{variable} failed: {why}"),
        Some(Ok(())) => {}
    }
}

pub fn against_peers() {
    against("OpenSpiel's MCTS", "PEER_OPENSPIEL", "Python that has open_spiel", 20.0, |python| {
        let mut command = Command::new(python);
        command.arg(MCTS_SCRIPT);
        command
    });
    against("Aalina", "PEER_AALINA", "command that starts its UCI service", 300.0, |line| {
        let mut shell = Command::new("sh");
        shell.arg("-c").arg(line);
        shell
    });
}
