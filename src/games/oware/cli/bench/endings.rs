//! Endings of 8 to 12 seeds, held against those that Aalina's table has as exact.

use crate::games::sowing::bench::ending;
use crate::games::sowing::{Engine, Memory};
use crate::random::Seeded;
use crate::rules::Side;
use crate::rules::sowing::{Board, Cell, Ruleset, SowingGame};
use crate::search::{Budget, clock};

const VARIABLE: &str = "PEER_AALINA_ENDINGS";
const BOARDS_A_ROW: usize = 20;
const MILLIS: f64 = 2000.0;
/// The file ends with a byte for each board of up to 12 seeds, and one more.
const TABLE_BYTES: usize = 2_704_157;
/// In a byte's two low bits. The rest are the seeds that South, to move, will get.
const EXACT: u8 = 3;

fn binomial(n: usize, k: usize) -> usize {
    (0..k).fold(1, |ways, taken| ways * n.saturating_sub(taken) / (taken + 1))
}

/// South's margin in the seeds that are still in the pits.
fn exact_margin(table: &[u8], board: Board) -> Option<i32> {
    let (mut index, mut seeds) = (0, 0);
    let pits = board.size().cells().filter(|cell| cell.pit().is_some());
    for (number, pit) in pits.enumerate() {
        seeds += usize::from(board.stones(pit));
        index += binomial(seeds + number, number + 1);
    }
    (table[index] & 3 == EXACT).then(|| 2 * i32::from(table[index] >> 2) - seeds as i32)
}

fn without_homes(game: &SowingGame) -> SowingGame {
    let count = |cell: Cell| cell.pit().map_or(0, |_| game.board().stones(cell));
    game.restarted_on(Board::filled(game.board().size(), Side::South, count).expect("fewer seeds"))
}

fn against(table: &[u8]) {
    println!("| seeds | empty homes: margin right | proved | level homes: winner right | proved |");
    println!("|---|---|---|---|---|");
    let mut random = Seeded(2027);
    let solve = |game| Engine::new(Memory::Page).solve(&game, Budget::millis(clock, MILLIS));
    for seeds in 8..=12 {
        let games = std::iter::repeat_with(|| ending(Ruleset::Oware, seeds, &mut random));
        let known = games.filter_map(|game| Some((exact_margin(table, game.board())?, game)));
        let mut counts = [0; 4];
        for (margin, game) in known.take(BOARDS_A_ROW) {
            // A home of 25 ends the game early, which changes the margin but not the winner.
            let winner = (margin + game.board().margin(Side::South)).signum();
            let (bare, whole) = (solve(without_homes(&game)).value, solve(game));
            counts[0] += u32::from(bare.margin == margin);
            counts[1] += u32::from(bare.proven);
            counts[2] += u32::from(whole.value.margin.signum() == winner);
            counts[3] +=
                u32::from([whole.bounds.0, whole.bounds.1].map(i32::signum) == [winner; 2]);
        }
        println!("| {seeds} | {} |", counts.map(|count| count.to_string()).join(" | "));
    }
}

pub fn bench() {
    let started = clock();
    Engine::new(Memory::Page).prepare(Ruleset::Oware);
    println!("\nOware's table of 12 seeds is built in {:.0} ms", clock() - started);
    println!(
        "\nEndings that Aalina holds as exact: {BOARDS_A_ROW} a row, cold, {MILLIS} ms each\n"
    );
    match std::env::var_os(VARIABLE).map(std::fs::read) {
        None => println!("Skipped: {VARIABLE} holds no path to its oware-leaves.bin."),
        Some(Err(why)) => println!("{VARIABLE} failed: {why}"),
        Some(Ok(file)) => match file.last_chunk::<TABLE_BYTES>() {
            Some(table) => against(table),
            None => println!("{VARIABLE} failed: the file is too short"),
        },
    }
}
