use super::*;
use crate::random::Random;
use crate::rules::Game;
use crate::rules::sowing::{Board, Preset};
use crate::testing::{any_house, any_sowing_game, playout, position, scattered, vectors};
use std::collections::HashMap;
use strum::VariantArray;

const SMALL: Memory = Memory::Custom { megabytes: 2, endgame: 8 };

/// A side's final margin by the rules alone, unless it takes more than `nodes` to find.
pub fn minimax(game: &SowingGame, side: Side, nodes: u32) -> Option<i32> {
    fn souths(game: &SowingGame, known: &mut HashMap<Board, i32>, nodes: &mut u32) -> Option<i32> {
        let board = game.board();
        let Some(mover) = board.turn() else { return Some(board.margin(Side::South)) };
        let is_only_a_board = game.pie() == Pie::Off && game.earlier().next().is_none();
        if let Some(&margin) = known.get(&board).filter(|_| is_only_a_board) {
            return Some(margin);
        }
        *nodes = nodes.checked_sub(1)?;
        let margin = |choice| souths(&game.after(choice)?, known, nodes);
        let margins = game.legal().into_iter().map(margin).collect::<Option<Vec<_>>>()?.into_iter();
        let margin = if mover == Side::South { margins.max()? } else { margins.min()? };
        known.extend(is_only_a_board.then_some((board, margin)));
        Some(margin)
    }
    let margin = souths(game, &mut HashMap::new(), &mut { nodes })?;
    Some(if side == Side::South { margin } else { -margin })
}

/// Every move's margin, if the game is small enough.
pub fn truth(game: &SowingGame, nodes: u32) -> Option<Vec<(Move, i32)>> {
    let mover = game.board().turn()?;
    let margin = |choice| Some((choice, minimax(&game.after(choice)?, mover, nodes)?));
    game.legal().into_iter().map(margin).collect()
}

/// Checks each kind of call against the truth. Without a limit, all must be proven.
pub fn check(engine: &mut Engine, game: &SowingGame, truth: &[(Move, i32)], budget: Budget) {
    let of = |choice| truth.iter().find(|one| one.0 == choice).unwrap().1;
    let agrees = |one: Valued, margin| {
        assert!(one.value.proven || !matches!(budget, Budget::Unlimited), "{game:?}");
        assert!(!one.value.proven || [one.value.margin, of(one.choice)] == [margin; 2], "{game:?}");
    };
    let value = truth.iter().map(|one| one.1).max().unwrap();

    let solution = engine.solve(game, budget);
    let bounds = solution.bounds.0..=solution.bounds.1;
    assert!(bounds.contains(&value) && bounds.contains(&solution.value.margin), "{game:?}");
    let best = solution.valued().unwrap();
    agrees(best, value);
    assert!(engine.recall(game).is_none_or(|margin| margin == value), "{game:?}");

    let rival = engine.rival(game, Valued { value: Value::LEVEL, ..best }, budget);
    assert_eq!(rival.is_some(), truth.len() > 1);
    if let Some(rival) = rival {
        let others = truth.iter().filter(|one| one.0 != best.choice);
        agrees(rival, others.map(|one| one.1).max().unwrap());
        agrees(engine.choose(game, Level::Master, &mut Seeded(1), budget).unwrap(), value);
    }

    let analysis = engine.analyse(game, budget);
    assert_eq!(analysis.moves.len(), truth.len());
    assert!(analysis.moves.is_sorted_by_key(|one| -one.value.margin));
    analysis.moves.iter().for_each(|&one| agrees(one, of(one.choice)));
    agrees(analysis.best().unwrap(), value);
    let sign = analysis.best().unwrap().value.margin.signum();
    assert!(!analysis.is_decided || sign == value.signum(), "{game:?}");
}

const BUDGETS: [Budget; 3] = [Budget::Nodes(0), Budget::Nodes(50), Budget::Unlimited];

#[test]
fn the_plain_search_agrees_with_the_rules_whatever_they_are() {
    let mut random = Seeded(1);
    let mut checked = 0;
    for number in 0..500 {
        let is_oware = number % 4 == 0;
        let rules =
            if is_oware { Ruleset::Oware } else { Ruleset::Mancala(any_house(&mut random)) };
        let game = scattered(rules, 3 + number % 5, 21, &mut random);
        let Some(truth) = truth(&game, if is_oware { 100 } else { 3000 }) else { continue };
        // A crowded table must change no answer.
        let memory = Memory::Custom { megabytes: number % 2, endgame: 0 };
        let mut engine = Engine::plain(rules, memory);
        BUDGETS.into_iter().for_each(|budget| check(&mut engine, &game, &truth, budget));
        checked += 1;
    }
    assert!(checked > 300, "{checked}");
}

#[test]
fn every_fast_search_agrees_with_the_plain_one() {
    let mut random = Seeded(2);
    for rules in mancala::KNOWN.map(Preset::ruleset).into_iter().chain([Ruleset::Oware]) {
        let (mut fast, mut plain) = (Engine::new(SMALL), Engine::plain(rules, SMALL));
        let mut checked = 0;
        for number in 0..if rules == Ruleset::Oware { 400 } else { 60 } {
            // A game of Oware can circle for longer than the plain search can follow, unless it is
            // nearly over.
            let line = playout(scattered(rules, 4 + number % 10, 21, &mut random), &mut random);
            let first = if rules == Ruleset::Oware { line.length().saturating_sub(2) } else { 0 };
            let game = line.position(first).clone();
            let analysis = plain
                .analyse(&game, Budget::Nodes(if rules == Ruleset::Oware { 400 } else { 200_000 }));
            if analysis.is_proven() && !game.is_over() {
                let truth: Vec<_> =
                    analysis.moves.iter().map(|one| (one.choice, one.value.margin)).collect();
                BUDGETS.into_iter().for_each(|budget| check(&mut fast, &game, &truth, budget));
                checked += 1;
            }
        }
        assert!(!matches!(fast.search, None | Some((_, AnySearch::Plain(_)))));
        assert!(checked > 20, "{rules:?}: {checked}");
    }
}

#[test]
fn house_rules_have_the_values_of_the_vectors() {
    let mut engine = Engine::new(SMALL);
    let cases: Vec<_> =
        vectors("house").into_iter().filter(|case| case["moves"].is_object()).collect();
    for case in &cases {
        let game: SowingGame = position(case["link"].as_str().unwrap());
        let value =
            |choice: Move| (choice, case["moves"][choice.to_string()].as_i64().unwrap() as i32);
        let truth: Vec<_> = game.legal().into_iter().map(value).collect();
        check(&mut engine, &game, &truth, Budget::Unlimited);
    }
    assert!(cases.len() > 10);
}

#[test]
fn every_level_plays_a_legal_move_on_any_board_with_any_budget() {
    let mut random = Seeded(4);
    let mut engine = Engine::new(SMALL);
    for _ in 0..400 {
        let line = playout(any_sowing_game(&mut random), &mut random);
        let game = line.position(random.below(line.length() + 1));
        let level = random.pick(Level::VARIANTS).unwrap();
        let budget = Budget::Nodes(random.pick(&[0, 3000]).unwrap());
        let Some(one) = engine.choose(game, level, &mut random, budget) else {
            assert!(game.is_over());
            continue;
        };
        assert!(game.legal().contains(&one.choice), "{game:?}");
        assert!(one.value.margin.abs() <= game.board().total().into());
    }
}

#[test]
fn a_search_cut_short_keeps_to_its_budget_claims_no_proof_and_repeats() {
    for rules in Preset::VARIANTS.iter().map(|preset| preset.ruleset()).chain([Ruleset::Oware]) {
        let game = SowingGame::opening(rules, *rules.stones_a_pit().end(), Side::North).unwrap();
        let analyse = || Engine::new(SMALL).analyse(&game, Budget::Nodes(30_000));
        let analysis = analyse();
        assert!(analysis.nodes < 32_000 && analysis.depth > 2, "{rules:?}");
        assert!(analysis.moves.iter().all(|choice| !choice.value.proven));
        assert!(analysis.moves.is_sorted_by_key(|choice| -choice.value.margin));
        assert_eq!(analyse(), analysis);
    }
}

#[test]
fn a_finished_game_has_only_its_result_and_a_single_move_needs_no_thought() {
    let mut engine = Engine::new(SMALL);
    let over = position("#/mancala?leftovers=nobody&board=0-0-0-0-0-0-5-9-0-0-0-0-0-8");
    let value = Value { margin: -3, proven: true };
    assert_eq!(
        engine.solve(&over, Budget::Unlimited),
        Solution { value, best: None, bounds: (-3, -3), nodes: 0 }
    );
    assert_eq!(engine.analyse(&over, Budget::Unlimited), Analysis::default());
    assert_eq!(engine.choose(&over, Level::Master, &mut Seeded(1), Budget::Unlimited), None);

    let forced = position("#/oware?board=0-0-0-0-0-20-0-4-4-4-4-4-8-0");
    assert!(engine.choose(&forced, Level::Master, &mut Seeded(1), Budget::Unlimited).is_some());
    assert!(engine.nodes() < 2 * BRIEF_NODES, "{}", engine.nodes());
}

#[test]
fn the_lower_levels_neither_make_nor_read_the_tables() {
    let (mut engine, game) = (Engine::new(SMALL), position("#/mancala?rules=mangala"));
    let play =
        |engine: &mut Engine| engine.choose(&game, Level::Hard, &mut Seeded(1), Budget::Unlimited);
    let before = play(&mut engine);
    assert!(engine.search.is_none());
    engine.choose(&game, Level::Master, &mut Seeded(1), Budget::Nodes(50_000));
    assert_eq!(play(&mut engine), before);
}

#[test]
#[cfg(feature = "tools")]
fn each_level_takes_most_of_the_points_from_the_one_below() {
    for rules in [Preset::Printed.ruleset(), Preset::Mangala.ruleset(), Ruleset::Oware] {
        for (level, results) in crate::games::sowing::bench::ladder(rules, 50).into_iter().skip(1) {
            assert!(results.percent() >= 60.0, "{level:?} under {rules:?}: {results}");
        }
    }
}

#[test]
fn under_the_pie_rule_both_seats_are_played_and_valued_as_the_rules_alone_would_have_it() {
    let (mut engine, mut random, mut swaps) = (Engine::new(SMALL), Seeded(1), 0);
    for _ in 0..80 {
        let rules = Ruleset::Mancala(any_house(&mut random));
        let mut game = scattered(rules, 6, 0, &mut random).with_pie(true);
        while let Some(truth) = truth(&game, 20_000).filter(|_| game.pie() != Pie::Off) {
            let moves = engine.analyse(&game, Budget::Unlimited).moves;
            assert_eq!(moves.len(), truth.len());
            for Valued { choice, value } in &moves {
                assert!(value.proven && truth.contains(&(*choice, value.margin)), "{game:?}");
            }
            let chosen =
                engine.choose(&game, Level::Master, &mut random, Budget::Unlimited).unwrap();
            assert!(truth.contains(&(chosen.choice, moves[0].value.margin)), "{game:?}");
            swaps += usize::from(chosen.choice == Move::Swap);
            game = game.after(chosen.choice).unwrap();
        }
    }
    assert!(swaps > 5);
}

#[test]
fn every_level_takes_the_strongest_opening_and_leaves_the_weakest() {
    // Under `kalah`, pits 3 and 6 are the best opening, and pit 1 loses.
    for &level in Level::VARIANTS {
        for (moves, swaps) in [("36", true), ("1", false)] {
            let game = position(&format!("#/mancala?rules=kalah&pie=1&moves={moves}"));
            let chosen =
                Engine::new(SMALL).choose(&game, level, &mut Seeded(2), Budget::Nodes(200_000));
            assert_eq!(chosen.unwrap().choice == Move::Swap, swaps, "{level:?} after {moves}");
        }
    }
}
