//! `master` against CMancala, which runs beside it and is told each move.

use crate::games::sowing::{Engine, Memory};
use crate::link::Level;
use crate::random::{Random, Seeded};
use crate::rules::Game;
use crate::rules::Side;
use crate::rules::sowing::{Pit, Preset, Size, SowingGame};
use crate::search::{Budget, clock};
use std::ffi::OsStr;
use std::io::{self, BufRead, BufReader, Lines, Write};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};

const PEER: &str = "PEER_CMANCALA";
const GAMES: usize = 200;
const STONES: u8 = 6;
const RANDOM_MOVES: usize = 4;
const MILLIS: f64 = 100.0;

/// One game's process. It plays South.
struct Peer {
    process: Child,
    input: ChildStdin,
    output: Lines<BufReader<ChildStdout>>,
}

impl Peer {
    fn start(command: &OsStr, game: &SowingGame) -> io::Result<Self> {
        let mut shell = Command::new("sh");
        let mut process =
            shell.arg("-c").arg(command).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        let (input, output) =
            process.stdin.take().zip(process.stdout.take()).expect("both are piped");
        let mut peer = Self { process, input, output: BufReader::new(output).lines() };
        // Its code for a position: whether South is to move, and then a byte a cell.
        let cells = game
            .board()
            .counts()
            .iter()
            .rev()
            .fold(0, |code: u128, &stones| code << 8 | u128::from(stones));
        let code = cells << 1 | u128::from(game.board().turn() == Some(Side::South));
        let seconds = MILLIS / 1000.0;
        writeln!(
            peer.input,
            "book false\nprogress false\nstones {STONES}\ntime {seconds}\ndepth 0\negdb 16"
        )?;
        writeln!(
            peer.input,
            "autoplay false\nplayer 1 ai\nplayer 2 human\nstart\nload {code:027x}\nlast"
        )?;
        peer.read_past("Metadata")?;
        Ok(peer)
    }

    /// The rest of the next line that has this in it.
    fn read_past(&mut self, mark: &str) -> io::Result<String> {
        for line in self.output.by_ref() {
            if let Some((_, rest)) = line?.split_once(mark) {
                return Ok(rest.trim().to_owned());
            }
        }
        Err(io::Error::other("it has stopped"))
    }

    fn ask(&mut self) -> io::Result<Pit> {
        writeln!(self.input, "step")?;
        let said = self.read_past("Move: ")?;
        let pit = Size::USUAL.pits().find(|pit| pit.to_string() == said);
        pit.ok_or_else(|| io::Error::other(format!("its move was {said}")))
    }

    /// It numbers North's pits from the other end.
    fn tell(&mut self, pit: Pit) -> io::Result<()> {
        writeln!(self.input, "step\n{}", 6 - pit.index())?;
        self.read_past("Move: ").map(drop)
    }
}

impl Drop for Peer {
    fn drop(&mut self) {
        let _ = writeln!(self.input, "menu\nquit");
        let _ = self.process.wait();
    }
}

/// A few random moves, seen from each side in turn.
fn openings(random: &mut Seeded) -> [SowingGame; 2] {
    let mut game =
        SowingGame::opening(Preset::Kalah.ruleset(), STONES, Side::South).expect("a usual opening");
    for _ in 0..RANDOM_MOVES {
        game = random.pick(&game.legal()).and_then(|pit| game.after(pit)).expect("a legal move");
    }
    // The peer's code keeps only three bits of the second home.
    if Side::BOTH.iter().any(|&side| game.board().home(side) > 7) {
        return openings(random);
    }
    let turned = game.restarted_on(game.board().turned_round());
    [game, turned]
}

fn play(command: &OsStr) -> io::Result<()> {
    let (mut random, mut engine) = (Seeded(2027), Engine::new(Memory::Page));
    engine.prepare(Preset::Kalah.ruleset());
    let (mut results, mut moves, mut millis) = ([0; 3], [0.0; 2], [0.0; 2]);
    let starts: Vec<_> = (0..GAMES / 2).flat_map(|_| openings(&mut random)).collect();
    for mut game in starts {
        let mut peer = Peer::start(command, &game)?;
        engine.forget();
        while let Some(mover) = game.board().turn() {
            let started = clock();
            let pit = match mover {
                Side::South => peer.ask()?,
                Side::North => {
                    let budget = Budget::millis(clock, MILLIS);
                    engine
                        .choose(&game, Level::Master, &mut random, budget)
                        .and_then(|best| best.choice.pit())
                        .expect("a move")
                }
            };
            moves[mover as usize] += 1.0;
            millis[mover as usize] += clock() - started;
            if mover == Side::North {
                peer.tell(pit)?;
            }
            game = game.after_pit(pit).ok_or_else(|| io::Error::other("it played an empty pit"))?;
        }
        results[(1 - game.board().margin(Side::North).signum()) as usize] += 1;
    }
    let ([won, drawn, lost], [theirs, ours]) =
        (results, [0, 1].map(|side| millis[side] / moves[side]));
    let points = 50.0 * f64::from(2 * won + drawn) / GAMES as f64;
    println!("| won | drawn | lost | points | master's ms a move | the peer's |");
    println!("|---|---|---|---|---|---|");
    println!("| {won} | {drawn} | {lost} | {points:.1}% | {ours:.0} | {theirs:.0} |");
    Ok(())
}

pub fn against_peer() {
    println!(
        "\nMaster against CMancala: {GAMES} games, kalah, {STONES} stones, {MILLIS} ms a move\n"
    );
    match std::env::var_os(PEER).map(|command| play(&command)) {
        None => println!("Skipped: {PEER} holds no command that starts it."),
        Some(Err(why)) => println!("{PEER} failed: {why}"),
        Some(Ok(())) => {}
    }
}
