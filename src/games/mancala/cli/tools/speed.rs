//! The Mancala solver's times, node rates and memory, beside a plain solver and any peers.

use crate::games::mancala::engine::{Engine, Memory, Solution};
use crate::random::{Random, Seeded};
use crate::rules::Game;
use crate::rules::mancala::{Position, Rules, Side};
use crate::search::Budget;
use std::collections::HashMap;
use std::process::{Command, Stdio};

/// The rule sets with captures, each with the variable that may hold a peer's command line.
const CAPTURE_RULES: [(Rules, &str); 3] = [
    (Rules::EmptyCapture, "PEER_EMPTY_CAPTURE"),
    (Rules::Kalah, "PEER_KALAH"),
    (Rules::Printed, "PEER_PRINTED"),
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

fn solve_cold(engine: &mut Engine, game: &Position) -> Solution {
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
            let game = Position::opening(rules, stones, Side::South).expect("a usual opening");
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
fn boards(rules: Rules, stones: usize, count: usize) -> Vec<Position> {
    let mut random = Seeded(2027);
    let board = || {
        let mut cells = [0; 14];
        (0..stones).for_each(|_| cells[random.below(6) + 7 * random.below(2)] += 1);
        Position::new(rules, cells, Side::South).filter(|game| !game.is_over())
    };
    std::iter::repeat_with(board).flatten().take(count).collect()
}

/// South's final margin, by textbook alpha-beta with a table over the rules module.
fn plain(
    game: &Position,
    mut alpha: i32,
    mut beta: i32,
    seen: &mut HashMap<Position, (i32, i32)>,
) -> i32 {
    let Some(mover) = game.turn() else { return game.margin(Side::South) };
    let (lead, left) =
        (game.margin(Side::South), i32::from(game.row(mover) + game.row(mover.other())));
    let (least, most) = seen.get(game).copied().unwrap_or((lead - left, lead + left));
    (alpha, beta) = (alpha.clamp(least, most), beta.clamp(least, most));
    let window = (alpha, beta);
    for next in game.legal().into_iter().rev().filter_map(|pit| game.after(pit)) {
        match mover {
            _ if alpha >= beta => break,
            Side::South => alpha = alpha.max(plain(&next, alpha, beta, seen)),
            Side::North => beta = beta.min(plain(&next, alpha, beta, seen)),
        }
    }
    let value = if mover == Side::South { alpha } else { beta };
    let bounds =
        (if value > window.0 { value } else { least }, if value < window.1 { value } else { most });
    seen.insert(*game, bounds);
    value
}

pub fn endings() {
    println!("\nRandom boards, each solved cold in the page's memory\n");
    println!(
        "| rules | 18 stones: times a plain solver's speed | 26 stones: mean ms | most ms | most nodes |"
    );
    println!("|---|---|---|---|---|");
    let mut engine = Engine::new(Memory::Page);
    let mut solve = |game: &Position| timed(|| solve_cold(&mut engine, game));
    for (rules, _) in CAPTURE_RULES {
        let (mut ours, mut theirs) = (0.0, 0.0);
        for game in boards(rules, 18, 20) {
            let (solution, seconds) = solve(&game);
            let (value, plain_seconds) = timed(|| plain(&game, -128, 128, &mut HashMap::new()));
            assert_eq!(solution.value.margin, value, "the solvers differ on {game:?}");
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
