use super::*;
use crate::games::sowing::engine::tests::{check, truth};
use crate::games::sowing::{Engine, Memory};
use crate::random::Seeded;
use crate::rules::Game;
use crate::rules::sowing::Ruleset;
use crate::search::Budget;
use crate::testing::{playout, position, scattered};

const SMALL: Memory = Memory::Custom { megabytes: 1, endgame: 7 };
/// The most that plain minimax is given for a move.
const NODES: u32 = 100;

fn with_endings() -> Engine {
    let mut engine = Engine::new(SMALL);
    engine.prepare(Ruleset::Oware);
    engine
}

/// The positions of a random game in which someone is to move.
fn positions(stones: usize, home: u8, random: &mut Seeded) -> Vec<SowingGame> {
    let line = playout(scattered(Ruleset::Oware, stones, home, random), random);
    (0..line.length()).map(|index| line.position(index).clone()).collect()
}

#[test]
fn the_fast_board_follows_the_plain_rules() {
    let (mut searcher, mut random) = (Searcher::new(0, 0), Seeded(1));
    for number in 0..600 {
        for game in positions(1 + number % 114, 0, &mut random) {
            let (board, mover) = (Board::of(&game.board()), game.board().turn().unwrap());
            searcher.start(&game, 0);
            for pit in Size::USUAL.pits() {
                let (fast, plain) = (board.after(pit.index()), game.after_pit(pit));
                assert_eq!(fast.is_some(), plain.is_some(), "{game:?}");
                let Some((fast, plain)) = fast.zip(plain) else { continue };
                assert_eq!(searcher.ends_at(fast), plain.is_over(), "{game:?}");
                if plain.is_over() {
                    assert_eq!(-fast.swept(), plain.board().margin(mover));
                } else {
                    assert_eq!(fast, Board::of(&plain.board()));
                    assert_eq!(searcher.is_fresh(fast), plain.earlier().next().is_none());
                }
            }
        }
    }
}

#[test]
fn proofs_agree_with_plain_minimax_under_any_history() {
    let (mut engine, mut random) = (with_endings(), Seeded(2));
    let (mut checked, mut with_history) = (0, 0);
    for number in 0..400 {
        for game in positions(2 + number % 9, [0, 20, 22][number % 4 % 3], &mut random)
            .iter()
            .rev()
            .take(30)
        {
            let Some(truth) = truth(game, NODES) else { continue };
            for budget in [Budget::Nodes(0), Budget::Nodes(1), Budget::Unlimited] {
                check(&mut engine, game, &truth, budget);
            }
            checked += 1;
            with_history += usize::from(game.earlier().next().is_some());
        }
    }
    assert!(checked > 300 && with_history > 200, "{checked}, {with_history}");
}

#[test]
fn one_board_is_proven_to_differ_under_two_histories() {
    let (mut engine, mut random, mut found) = (with_endings(), Seeded(3), 0);
    for number in 0..300 {
        for late in positions(3 + number % 2, 21, &mut random) {
            let fresh = late.restarted_on(late.board());
            let Some(with) = truth(&late, NODES) else { continue };
            let Some(without) = truth(&fresh, NODES) else { continue };
            let [one, other] = [&with, &without].map(|all| all.iter().map(|one| one.1).max());
            if one != other {
                found += 1;
                for _ in 0..2 {
                    check(&mut engine, &late, &with, Budget::Unlimited);
                    check(&mut engine, &fresh, &without, Budget::Unlimited);
                }
            }
        }
    }
    assert!(found >= 5, "{found}");
}

/// Endings too large for plain minimax: neither the table of endings nor what was learnt under other
/// histories may contradict a search that has no table.
#[test]
fn the_table_changes_no_proof() {
    let (mut engine, mut random) = (with_endings(), Seeded(4));
    let mut bare = Engine::new(Memory::Custom { megabytes: 0, endgame: 0 });
    for number in 0..36 {
        for game in positions(4 + number % 4, [19, 0, 22][number % 3], &mut random) {
            let budget = Budget::Nodes(5000);
            let (one, other) =
                (engine.solve(&game, budget).bounds, bare.solve(&game, budget).bounds);
            assert!(one.0.max(other.0) <= one.1.min(other.1), "{game:?}");
        }
    }
}

#[test]
fn a_history_of_thousands_of_boards_fits_a_small_stack() {
    // A walk that never captures, and steps back from each dead end.
    let mut seen = std::collections::HashSet::new();
    let mut line: Vec<SowingGame> = vec![position("#/oware?board=1-1-1-0-0-1-20-1-1-1-0-0-1-20")];
    while line.len() < 2000 {
        let last = line.last().unwrap();
        let mut nexts = last.legal().into_iter().filter_map(|choice| last.after(choice));
        match nexts.find(|next| {
            !next.is_over() && next.earlier().next().is_some() && seen.insert(next.board())
        }) {
            Some(next) => line.push(next),
            None => drop(line.pop()),
        }
    }
    let long = line.pop().unwrap();
    let search = move || Engine::new(SMALL).analyse(&long, Budget::Nodes(200_000));
    let thread = std::thread::Builder::new().stack_size(256 << 10).spawn(search).unwrap();
    assert!(!thread.join().unwrap().moves.is_empty());
}
