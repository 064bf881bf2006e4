use super::*;
use crate::random::Random;
use crate::rules::pits::{self, Pit};
use crate::rules::{Game, Side};
use crate::search::clock;
use crate::testing::playout;
use strum::VariantArray;

const TABLE_BYTES: usize = 1 << 20;

fn game(cells: [u8; 14]) -> Oware {
    Oware::new(pits::Board::new(cells, Side::South).unwrap())
}

fn opening() -> Oware {
    Oware::new(pits::Board::opening(4, Side::South).unwrap())
}

/// So many stones in the pits, some of them heaped up, and homes of `home` stones or a few more.
fn scattered(stones: usize, home: u8, random: &mut Seeded) -> Oware {
    let mut cells = [0; 14];
    (cells[6], cells[13]) = (home + random.below(4) as u8, home + random.below(4) as u8);
    let heap = random.below(12);
    for _ in 0..stones {
        let pit = if random.below(4) == 0 { heap } else { random.below(12) };
        cells[pit + pit / 6] += 1;
    }
    Oware::new(pits::Board::new(cells, random.pick(&Side::BOTH).unwrap()).unwrap())
}

/// The positions of a random game in which someone is to move.
fn positions(start: Oware, random: &mut Seeded) -> Vec<Oware> {
    let line = playout(start, random);
    (0..line.steps().len()).map(|index| line.position(index).clone()).collect()
}

/// A side's final margin by the plain rules alone, unless it takes more than `nodes` to find.
fn minimax(game: &Oware, side: Side, nodes: &mut u32) -> Option<i32> {
    *nodes = nodes.checked_sub(1)?;
    let Some(mover) = game.board().turn() else {
        return Some(game.board().margin(side));
    };
    let mut best = i32::MIN;
    for choice in game.legal() {
        best = best.max(minimax(&game.after(choice)?, mover, nodes)?);
    }
    Some(if mover == side { best } else { -best })
}

/// Every move's true margin, if the game is small enough.
fn truth(game: &Oware) -> Option<Vec<(Move, i32)>> {
    let (mover, mut nodes) = (game.board().turn()?, 300);
    let margin = |choice| Some((choice, minimax(&game.after(choice)?, mover, &mut nodes)?));
    game.legal().into_iter().map(margin).collect()
}

/// Checks each kind of call against the truth. Without a limit, all must be proven.
fn check(engine: &mut Engine, game: &Oware, truth: &[(Move, i32)], budget: Budget) {
    let of = |choice| truth.iter().find(|one| one.0 == choice).unwrap().1;
    let top = |but| truth.iter().filter(|one| Some(one.0) != but).map(|one| one.1).max();
    let agrees = |one: Valued, margin| {
        assert!(one.value.proven || !matches!(budget, Budget::Unlimited), "{game:?}");
        assert!(!one.value.proven || [one.value.margin, of(one.choice)] == [margin; 2], "{game:?}");
    };
    let value = top(None).unwrap();

    let solution = engine.solve(game, budget);
    let bounds = solution.bounds.0..=solution.bounds.1;
    assert!(bounds.contains(&value) && bounds.contains(&solution.value.margin), "{game:?}");
    let best = solution.valued().unwrap();
    agrees(best, value);

    let rival = engine.rival(game, best, budget);
    assert_eq!(rival.is_some(), truth.len() > 1);
    if let Some(rival) = rival {
        assert_ne!(rival.choice, best.choice);
        agrees(rival, top(Some(best.choice)).unwrap());
        agrees(engine.choose(game, Level::Master, &mut Seeded(1), budget).unwrap(), value);
    }

    let analysis = engine.analyse(game, budget);
    assert_eq!(analysis.moves.len(), truth.len());
    assert!(analysis.moves.is_sorted_by_key(|one| -one.value.margin));
    analysis.moves.iter().for_each(|&one| agrees(one, of(one.choice)));
    agrees(analysis.best().unwrap(), value);
}

#[test]
fn the_fast_board_follows_the_plain_rules() {
    let mut random = Seeded(1);
    for number in 0..600 {
        let start = scattered(1 + number % 114, 0, &mut random);
        for game in positions(start, &mut random) {
            let (board, mover) = (Board::of(game.board()), game.board().turn().unwrap());
            let searcher = Searcher::new(&game, &mut [], 0, Budget::Unlimited);
            for pit in Pit::ALL {
                let (fast, plain) = (board.after(pit.index()), game.after(Move::Sow(pit)));
                assert_eq!(fast.is_some(), plain.is_some(), "{game:?}");
                let Some((fast, plain)) = fast.zip(plain) else { continue };
                assert_eq!(searcher.ends_at(fast), plain.is_over(), "{game:?}");
                if plain.is_over() {
                    assert_eq!(-fast.swept(), plain.board().margin(mover));
                } else {
                    assert_eq!(fast, Board::of(plain.board()));
                    assert_eq!(searcher.is_fresh(fast), plain.earlier().next().is_none());
                }
            }
        }
    }
}

#[test]
fn proofs_agree_with_plain_minimax() {
    let (mut engine, mut random) = (Engine::new(TABLE_BYTES), Seeded(2));
    let (mut checked, mut with_history) = (0, 0);
    for number in 0..400 {
        let start = scattered(2 + number % 9, 21, &mut random);
        for game in positions(start, &mut random).iter().rev().take(30) {
            let Some(truth) = truth(game) else { continue };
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
    let (mut engine, mut random, mut found) = (Engine::new(TABLE_BYTES), Seeded(3), 0);
    for number in 0..300 {
        for late in positions(scattered(3 + number % 2, 21, &mut random), &mut random) {
            let fresh = Oware::new(*late.board());
            let Some((with, without)) = truth(&late).and_then(|it| Some((it, truth(&fresh)?)))
            else {
                continue;
            };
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

/// Endings too large for plain minimax: what a table has learnt under other histories must not
/// contradict a search that has none.
#[test]
fn the_table_changes_no_proof() {
    let (mut engine, mut bare, mut random) = (Engine::new(TABLE_BYTES), Engine::new(0), Seeded(4));
    for number in 0..24 {
        for game in positions(scattered(4 + number % 4, 19, &mut random), &mut random) {
            let budget = Budget::Nodes(5000);
            let (one, other) =
                (engine.solve(&game, budget).bounds, bare.solve(&game, budget).bounds);
            assert!(one.0.max(other.0) <= one.1.min(other.1), "{game:?}");
        }
    }
}

#[test]
fn a_finished_game_has_only_its_result() {
    let (mut engine, over) =
        (Engine::new(TABLE_BYTES), game([1, 0, 0, 0, 0, 0, 20, 2, 0, 0, 0, 0, 0, 25]));
    let value = Value { margin: -6, proven: true };
    let solution = Solution { value, best: None, bounds: (-6, -6), nodes: 0 };
    assert_eq!(engine.solve(&over, Budget::Unlimited), solution);
    assert_eq!(engine.analyse(&over, Budget::Unlimited), Analysis::default());
    assert_eq!(engine.choose(&over, Level::Master, &mut Seeded(1), Budget::Unlimited), None);
}

#[test]
fn any_board_gets_a_legal_move_on_any_budget() {
    let (mut engine, mut random) = (Engine::new(TABLE_BYTES), Seeded(5));
    for stones in 1..=114 {
        let game = scattered(stones, (114 - stones).min(42) as u8 / 2, &mut random);
        for budget in [Budget::Nodes(0), Budget::Nodes(3000)] {
            for &level in Level::VARIANTS {
                let Some(one) = engine.choose(&game, level, &mut random, budget) else {
                    assert!(game.is_over());
                    continue;
                };
                assert!(game.legal().contains(&one.choice));
                assert!(one.value.margin.abs() <= game.board().total().into());
                assert!(level == Level::Master || !one.value.proven);
            }
        }
    }
}

#[test]
fn a_single_move_is_answered_at_once() {
    let mut engine = Engine::new(TABLE_BYTES);
    let forced = game([0, 0, 0, 0, 0, 20, 0, 4, 4, 4, 4, 4, 8, 0]);
    assert!(engine.choose(&forced, Level::Master, &mut Seeded(1), Budget::Unlimited).is_some());
    assert!(engine.nodes() < 20_000, "{}", engine.nodes());
}

#[test]
fn budgets_are_kept_and_nodes_give_the_same_answer_again() {
    let mut engine = Engine::new(TABLE_BYTES);
    let first = engine.analyse(&opening(), Budget::Nodes(50_000));
    assert!((50_000..50_500).contains(&engine.nodes()));
    engine.forget();
    assert_eq!(engine.analyse(&opening(), Budget::Nodes(50_000)), first);

    let started = clock();
    engine.solve(&opening(), Budget::millis(clock, 20.0));
    assert!((20.0..500.0).contains(&(clock() - started)));
}

#[test]
fn the_lower_levels_neither_make_nor_read_the_table() {
    let mut engine = Engine::new(TABLE_BYTES);
    let play = |engine: &mut Engine| {
        let choice = engine.choose(&opening(), Level::Hard, &mut Seeded(1), Budget::Unlimited);
        (choice, engine.nodes())
    };
    let before = play(&mut engine);
    assert!(engine.slots.is_empty());
    engine.choose(&opening(), Level::Master, &mut Seeded(1), Budget::Nodes(50_000));
    assert_eq!(play(&mut engine), before);
}

#[test]
fn a_history_of_thousands_of_boards_fits_a_small_stack() {
    // A walk that never captures, and steps back from each dead end.
    let mut seen = std::collections::HashSet::new();
    let mut line = vec![game([1, 1, 1, 0, 0, 1, 20, 1, 1, 1, 0, 0, 1, 20])];
    while line.len() < 2000 {
        let last = line.last().unwrap();
        let mut nexts = last.legal().into_iter().filter_map(|choice| last.after(choice));
        match nexts.find(|next| {
            !next.is_over() && next.earlier().next().is_some() && seen.insert(*next.board())
        }) {
            Some(next) => line.push(next),
            None => drop(line.pop()),
        }
    }
    let long = line.pop().unwrap();
    let search = move || Engine::new(TABLE_BYTES).analyse(&long, Budget::Nodes(200_000));
    let thread = std::thread::Builder::new().stack_size(256 << 10).spawn(search).unwrap();
    assert!(!thread.join().unwrap().moves.is_empty());
}

#[test]
fn each_level_takes_most_of_the_points_from_the_one_below() {
    let (mut engine, mut random) = (Engine::new(TABLE_BYTES), Seeded(1));
    for pair in Level::VARIANTS.windows(2) {
        let games = if pair[1] == Level::Master { 20 } else { 100 };
        let mut half_points = 0;
        for number in 0..games {
            let (mut game, stronger) = (opening(), Side::BOTH[number % 2]);
            while let Some(mover) = game.board().turn() {
                let level = pair[usize::from(mover == stronger)];
                let chosen = engine.choose(&game, level, &mut random, Budget::Nodes(10_000));
                game = game.after(chosen.unwrap().choice).unwrap();
            }
            half_points += (game.board().margin(stronger).signum() + 1) as usize;
        }
        assert!(half_points * 50 >= 70 * games, "{pair:?}: {half_points} of {}", 2 * games);
    }
}
