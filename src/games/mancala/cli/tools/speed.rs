//! The Mancala solver's times, node rates and memory, beside the plain search and any peers.

use crate::games::sowing::bench::{ending, opening};
use crate::games::sowing::engine::{Engine, Memory, Solution};
use crate::random::Seeded;
use crate::rules::Side;
use crate::rules::sowing::{Preset, SowingGame};
use crate::search::Budget;
use std::process::{Command, Stdio};

/// The rule sets with captures, each with the variable that may hold a peer's command line.
const CAPTURE_RULES: [(Preset, &str); 3] = [
    (Preset::EmptyCapture, "PEER_EMPTY_CAPTURE"),
    (Preset::Kalah, "PEER_KALAH"),
    (Preset::Printed, "PEER_PRINTED"),
];

/// The CPU seconds of this process and its finished children, and its own peak megabytes.
#[cfg(target_os = "linux")]
fn usage() -> (f64, Option<u64>) {
    let [own, children] = [libc::RUSAGE_SELF, libc::RUSAGE_CHILDREN].map(|who| {
        // SAFETY: `rusage` is plain numbers, and the call only writes to it.
        unsafe {
            let mut usage = std::mem::zeroed::<libc::rusage>();
            libc::getrusage(who, &mut usage);
            usage
        }
    });
    let times = [own.ru_utime, own.ru_stime, children.ru_utime, children.ru_stime];
    let seconds = times.iter().map(|time| time.tv_sec as f64 + time.tv_usec as f64 / 1e6).sum();
    (seconds, Some(own.ru_maxrss as u64 / 1024))
}

/// Elsewhere the clock stands in for CPU time.
#[cfg(not(target_os = "linux"))]
fn usage() -> (f64, Option<u64>) {
    (crate::search::clock() / 1000.0, None)
}

fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let start = usage().0;
    (work(), usage().0 - start)
}

fn solve_cold(engine: &mut Engine, game: &SowingGame) -> Solution {
    engine.set_cold(true);
    engine.solve(game, Budget::Unlimited)
}

fn peer(variable: &str, seconds: f64) -> String {
    let Some(line) = std::env::var_os(variable) else { return "–".to_owned() };
    match timed(|| Command::new("sh").arg("-c").arg(line).stdout(Stdio::null()).status()) {
        (Ok(status), peer) if status.success() => format!("{:.2} of {peer:.1} s", seconds / peer),
        _ => format!("{variable} failed"),
    }
}

pub fn openings() {
    println!("Mancala openings, solved cold; table building is counted\n");
    println!(
        "| rules | stones | value | CPU s | M nodes | M nodes/s | peak MB so far | to the peer |"
    );
    println!("|---|---|---|---|---|---|---|---|");
    for stones in [3, 4] {
        for (rules, variable) in CAPTURE_RULES {
            let game = opening(rules.ruleset(), stones, Side::South);
            let solve = || solve_cold(&mut Engine::new(Memory::Host), &game);
            let (solution, seconds) = timed(solve);
            let (name, value, nodes) =
                (rules.into_str(), solution.value.margin, solution.nodes as f64 / 1e6);
            let peak = usage().1.map_or("–".to_owned(), |peak| peak.to_string());
            let peer = if stones == 4 { peer(variable, seconds) } else { "–".to_owned() };
            let speed = format!("{seconds:.2} | {nodes:.1} | {:.1}", nodes / seconds);
            println!("| {name} | {stones} | {value:+} | {speed} | {peak} | {peer} |");
        }
    }
}

/// Stones dropped into the pits at random, the same on every run.
fn boards(rules: Preset, stones: u8, count: usize) -> Vec<SowingGame> {
    let mut random = Seeded(2027);
    (0..count).map(|_| ending(rules.ruleset(), stones, &mut random)).collect()
}

pub fn endings() {
    println!("\nRandom boards, each solved cold in the page's memory\n");
    println!(
        "| rules | 18 stones: times the plain search's speed | 26 stones: mean ms | most ms | most nodes |"
    );
    println!("|---|---|---|---|---|");
    let mut engine = Engine::new(Memory::Page);
    let mut solve = |game: &SowingGame| timed(|| solve_cold(&mut engine, game));
    for (rules, _) in CAPTURE_RULES {
        let (mut ours, mut theirs) = (0.0, 0.0);
        for game in boards(rules, 18, 20) {
            let (solution, seconds) = solve(&game);
            let (value, plain_seconds) = timed(|| {
                Engine::plain(game.rules(), Memory::Page).solve(&game, Budget::Unlimited).value
            });
            assert_eq!(solution.value, value, "the solvers differ on {game:?}");
            (ours, theirs) = (ours + seconds, theirs + plain_seconds);
        }
        let solved: Vec<_> = boards(rules, 26, 200).iter().map(&mut solve).collect();
        let millis = solved.iter().map(|(_, seconds)| seconds * 1000.0);
        let (mean, most) =
            (millis.clone().sum::<f64>() / solved.len() as f64, millis.fold(0.0, f64::max));
        let nodes = solved.iter().map(|(solution, _)| solution.nodes).max().unwrap_or(0);
        println!(
            "| {} | {:.0} | {mean:.0} | {most:.0} | {nodes} |",
            rules.into_str(),
            theirs / ours
        );
    }
}
