use super::board::Sower;
use super::*;
use crate::games::sowing::engine::rank::{RANK_BITS, Ranks, next_row};
use crate::games::sowing::engine::tests::minimax;
use crate::games::sowing::engine::{Engine, Solution, Value, Valued};
use crate::link::Level;
use crate::random::{Random, Seeded};
use crate::rules::Game;
use crate::search::Budget;
use crate::testing::{any_start, playout, position, vectors};
use std::collections::HashMap;

/// The first position of a random game with at most this many stones in the pits.
fn late_position(rules: Preset, stones: u8, random: &mut Seeded) -> SowingGame {
    loop {
        let line = playout(any_start(rules.ruleset(), random), random);
        let late = line.positions().find(|game| game.board().in_pits() <= stones);
        if let Some(game) = late.filter(|game| !game.is_over()) {
            return game.clone();
        }
    }
}

#[test]
fn the_packed_board_plays_as_the_rules_do() {
    let mut random = Seeded(1);
    for rules in KNOWN {
        let sower = Sower::new(rules);
        for _ in 0..250 {
            for game in playout(any_start(rules.ruleset(), &mut random), &mut random).positions() {
                for (next, sowing) in game.sowings() {
                    let (mover, board) = (sowing.mover, Board::of(game, sowing.mover));
                    let step = sower.play(board, board.stones(), sowing.pit.index());
                    assert_eq!(
                        step.board,
                        Board::of(&next, next.board().turn().unwrap_or(mover)),
                        "{game:?}"
                    );
                    assert_eq!(
                        step.gain,
                        i32::from(next.board().home(mover) - game.board().home(mover))
                    );
                    assert_eq!((step.left, step.again), (step.board.stones(), sowing.extra_turn));
                }
            }
        }
    }
}

#[test]
fn ranks_number_the_boards_without_gaps_or_clashes() {
    let ranks = Ranks::new();
    let mut boards = vec![Board::default()];
    for stones in 1..=6 {
        let mut layer = HashMap::new();
        for board in &boards {
            for stone in (0..6).map(|pit| 1 << (8 * pit)) {
                for (own, other) in
                    [(board.own + stone, board.other), (board.own, board.other + stone)]
                {
                    let board = Board { own, other };
                    assert_eq!(
                        *layer.entry(ranks.of(board.own, board.other)).or_insert(board),
                        board
                    );
                }
            }
        }
        let span = ranks.below(stones)..ranks.below(stones + 1);
        assert!(layer.keys().all(|rank| span.contains(rank)) && layer.len() == span.count());
        boards = layer.into_values().collect();
    }
    assert!(ranks.below(121) <= 1 << RANK_BITS);
}

#[test]
fn the_endgame_table_agrees_with_minimax() {
    let mut random = Seeded(3);
    for rules in [Preset::Printed, Preset::Kalah, Preset::EmptyCapture] {
        let mut searcher = Searcher::new(rules, Memory::Custom { megabytes: 1, endgame: 7 });
        searcher.build_endgame();
        for _ in 0..100 {
            let game = late_position(rules, 7, &mut random);
            let mover = game.board().turn().unwrap();
            let board = Board::of(&game, mover);
            let margin = minimax(&game, mover, u32::MAX).unwrap();
            let share = (margin - game.board().margin(mover) + board.stones()) / 2;
            assert_eq!(searcher.known(board, board.stones()), (share, share));
        }
    }
}

/// Every board is checked against its moves, so by induction all are right. Only boards of 13
/// stones or more have laps.
#[test]
fn the_endgame_table_is_consistent_with_sowing_up_to_laps() {
    for rules in [Preset::Printed, Preset::Kalah, Preset::EmptyCapture] {
        let mut searcher = Searcher::new(rules, Memory::Custom { megabytes: 1, endgame: 14 });
        searcher.build_endgame();
        let rows = |stones: u64| std::iter::successors(Some(stones << 40), |&row| next_row(row));
        for (own, other) in (1..14).flat_map(|own| (1..=14 - own).map(move |other| (own, other))) {
            for board in
                rows(own).flat_map(|own| rows(other).map(move |other| Board { own, other }))
            {
                let pits = (0..6).filter(|&pit| stones_at(board.own, pit) > 0);
                let steps = pits.map(|pit| searcher.sower.play(board, board.stones(), pit));
                let best =
                    steps.map(|step| step.share(searcher.known(step.board, step.left).0)).max();
                assert_eq!(best, Some(searcher.known(board, board.stones()).0), "{board:?}");
            }
        }
    }
}

#[test]
fn a_crowded_table_and_interruptions_change_no_answer() {
    let mut engine = Engine::new(Memory::Custom { megabytes: 0, endgame: 4 });
    for case in vectors("mancala-solve") {
        let game = position(case["link"].as_str().unwrap());
        let margin = case["value"].as_i64().unwrap() as i32;
        for nodes in [0, 1500, 5000] {
            let Solution { value, bounds, .. } = engine.solve(&game, Budget::Nodes(nodes));
            assert!((bounds.0..=bounds.1).contains(&margin), "{case}");
            assert_eq!(value.proven, bounds.0 == bounds.1);
        }
        let solution = engine.solve(&game, Budget::Unlimited);
        assert_eq!(solution.value, Value { margin, proven: true }, "{case}");
        assert_eq!(case["moves"][solution.best.unwrap().to_string()], margin);
    }
}

#[test]
fn master_is_exact_with_26_stones_in_the_pits() {
    let mut random = Seeded(5);
    let (mut master, mut judge) = (Engine::new(Memory::Page), Engine::new(Memory::Page));
    for rules in evaluation::FITTED {
        for _ in 0..3 {
            let game = late_position(rules, 26, &mut random);
            let chosen = master.choose(&game, Level::Master, &mut random, Budget::Nodes(3_000_000));
            let moves = judge.analyse(&game, Budget::Unlimited).moves;
            let played = moves.iter().find(|one| one.choice == chosen.unwrap().choice).unwrap();
            assert_eq!(played.value, moves[0].value, "{game:?}");
        }
    }
}

/// The mean error of the look-ahead alone, in stones of margin, on boards of up to 24 stones.
fn error_of(search: &mut MancalaSearch, depth: i32) -> f64 {
    let (mut judge, mut random) = (Engine::new(Memory::Page), Seeded(6));
    let mut errors = Vec::new();
    while errors.len() < 150 {
        let opening =
            SowingGame::opening(search.searcher.sower.rules.ruleset(), 4, Side::South).unwrap();
        let line = playout(opening, &mut random);
        let game = line.positions().find(|it| it.board().in_pits() <= 24).unwrap();
        for Valued { choice, value } in judge.analyse(game, Budget::Unlimited).moves {
            search.open(game, Goal::Value);
            let step = search.steps[choice.pit().unwrap().index()];
            let score = search.base * STONE + search.searcher.guess_near(&step, depth, 0);
            errors.push((f64::from(score) / f64::from(STONE) - f64::from(value.margin)).abs());
        }
    }
    errors.iter().sum::<f64>() / errors.len() as f64
}

#[test]
fn the_network_judges_far_better_than_the_rule_of_thumb() {
    for rules in evaluation::FITTED {
        let search = &mut MancalaSearch::new(rules, Memory::Custom { megabytes: 0, endgame: 0 });
        let (sight, ahead) = (error_of(search, 0), error_of(search, 6));
        search.searcher.evaluation = None;
        let thumb = error_of(search, 0);
        assert!(sight < thumb * 0.6 && ahead < sight * 0.7, "{rules:?}: {thumb} {sight} {ahead}");
    }
}

#[test]
fn the_first_turns_are_proven_at_once_and_master_plays_by_them() {
    let mut engine = Engine::new(Memory::Page);
    for (keys, value) in
        [("stones=3", 0), ("stones=4", 8), ("rules=kalah&stones=3", 2), ("rules=kalah", 8)]
    {
        let opening = position(&format!("#/mancala?{keys}&first=north"));
        assert_eq!(
            engine.solve(&opening, Budget::Nodes(0)).value,
            Value { margin: value, proven: true }
        );
        let mut waiting = vec![(opening, 2)];
        while let Some((game, turns)) = waiting.pop() {
            let moves = engine.analyse(&game, Budget::Nodes(0)).moves;
            assert!(moves.iter().all(|one| one.value.proven), "{game:?}");
            assert_eq!(engine.recall(&game), Some(moves[0].value.margin), "{game:?}");
            let chosen =
                engine.choose(&game, Level::Master, &mut Seeded(1), Budget::Nodes(0)).unwrap();
            assert_eq!(chosen.value, moves[0].value, "{game:?}");
            let after = moves.iter().map(|one| game.after(one.choice).unwrap());
            let after =
                after.map(|next| (next.clone(), turns - u32::from(next.status() != game.status())));
            waiting.extend(after.filter(|&(_, turns)| turns > 0));
        }
    }
}

#[test]
fn a_sample_of_the_opening_values_is_proven_again() {
    let mut random = Seeded(7);
    for rules in [Preset::Printed, Preset::Kalah] {
        let mut searcher = Searcher::new(rules, Memory::Host);
        let (small, mut large): (Vec<_>, Vec<_>) = book::opening_shares(&searcher.sower)
            .into_iter()
            .partition(|(board, _)| board.stones() <= 36);
        // The fuller boards take too long for a test.
        large.sort_by_key(|(board, _)| board.stones());
        for (board, share) in (0..6).filter_map(|_| random.pick(&small)).chain([large[0]]) {
            assert!(searcher.test(board, share) >= Some(share), "{board:?}");
            assert!(searcher.test(board, share + 1) == Some(share), "{board:?}");
        }
    }
}
