use super::board::{Board, Sower, stones_at};
use super::rank::{RANK_BITS, Ranks, next_row};
use super::*;
use crate::random::Random;
use crate::rules::mancala::Rules;
use crate::testing::{any_position, mancala_position, playout, vectors};
use std::collections::HashMap;
use strum::VariantArray;

/// South's final margin by plain minimax over the rules module.
fn minimax(game: &Position, seen: &mut HashMap<Position, i32>) -> i32 {
    if let Some(&margin) = seen.get(game) {
        return margin;
    }
    let margins = game.legal().into_iter().map(|pit| minimax(&game.after(pit).unwrap(), seen));
    let margin = match game.turn() {
        Some(Side::South) => margins.max().unwrap(),
        Some(Side::North) => margins.min().unwrap(),
        None => game.margin(Side::South),
    };
    seen.insert(*game, margin);
    margin
}

/// The first position of a random game with at most this many stones in the pits.
fn late_position(stones: u8, random: &mut Seeded) -> Position {
    loop {
        let line = playout(any_position(random), random);
        let fits = |game: &&Position| game.row(Side::South) + game.row(Side::North) <= stones;
        if let Some(game) = line.positions().find(fits).filter(|game| !game.is_over()) {
            return *game;
        }
    }
}

#[test]
fn the_packed_board_plays_as_the_rules_do() {
    let mut random = Seeded(1);
    let sowers: Vec<Sower> = Rules::VARIANTS.iter().map(|&rules| Sower::new(rules)).collect();
    for _ in 0..1000 {
        for game in playout(any_position(&mut random), &mut random).positions() {
            let Some(mover) = game.turn() else { continue };
            let board = Board::of(game, mover);
            for pit in game.legal() {
                let step = sowers[game.rules() as usize].play(board, board.stones(), pit.index());
                let (next, sowing) = game.play(pit).unwrap();
                assert_eq!(step.board, Board::of(&next, next.turn().unwrap_or(mover)), "{game:?}");
                assert_eq!(step.gain, i32::from(next.home(mover) - game.home(mover)));
                assert_eq!((step.left, step.again), (step.board.stones(), sowing.extra_turn));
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
                    assert_eq!(*layer.entry(ranks.of(board)).or_insert(board), board);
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
fn every_move_has_the_value_that_minimax_gives() {
    let mut random = Seeded(2);
    let mut engine = Engine::new(Memory::Page);
    for _ in 0..200 {
        let game = late_position(8, &mut random);
        let sign = if game.turn() == Some(Side::South) { 1 } else { -1 };
        let mut seen = HashMap::new();
        let analysis = engine.analyse(&game, Budget::Unlimited);
        assert_eq!(analysis.moves.len(), game.legal().len());
        for Choice { pit, value } in &analysis.moves {
            let margin = sign * minimax(&game.after(*pit).unwrap(), &mut seen);
            assert_eq!(*value, Value { margin, proven: true }, "{game:?} {pit}");
        }
    }
}

#[test]
fn the_endgame_table_agrees_with_minimax() {
    let mut random = Seeded(3);
    for rules in [Rules::Printed, Rules::Kalah, Rules::EmptyCapture] {
        let mut searcher = Searcher::new(rules, Memory::Custom { megabytes: 1, endgame: 7 });
        searcher.build_endgame();
        let mut seen = HashMap::new();
        for _ in 0..300 {
            let game =
                Position::new(rules, late_position(7, &mut random).cells(), Side::South).unwrap();
            let board = Board::of(&game, Side::South);
            let share = (minimax(&game, &mut seen) - game.margin(Side::South) + board.stones()) / 2;
            assert_eq!(searcher.known(board, board.stones()), (share, share));
        }
    }
}

/// Every board is checked against its moves, so by induction all are right. Only boards of 13
/// stones or more have laps.
#[test]
fn the_endgame_table_is_consistent_with_sowing_up_to_laps() {
    for rules in [Rules::Printed, Rules::Kalah, Rules::EmptyCapture] {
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
        let game = mancala_position(case["link"].as_str().unwrap());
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
fn a_search_cut_short_keeps_to_its_budget_and_claims_no_proof() {
    let mut engine = Engine::new(Memory::Page);
    for &rules in Rules::VARIANTS {
        let game = Position::opening(rules, 10, Side::North).unwrap();
        let analysis = engine.analyse(&game, Budget::Nodes(30_000));
        assert!(analysis.nodes < 32_000 && analysis.depth > 2);
        assert!(analysis.moves.iter().all(|choice| !choice.value.proven));
        assert!(analysis.moves.is_sorted_by_key(|choice| -choice.value.margin));
    }
}

#[test]
fn every_level_plays_a_legal_move_on_any_board_with_any_budget() {
    let mut random = Seeded(4);
    let mut engine = Engine::new(Memory::Page);
    for _ in 0..300 {
        let line = playout(any_position(&mut random), &mut random);
        let game = *line.position(random.below(line.length() + 1));
        let level = random.pick(Level::VARIANTS).unwrap();
        let budget = Budget::Nodes(random.pick(&[0, 3000]).unwrap());
        match engine.choose(&game, level, &mut random, budget) {
            Some(choice) => assert!(game.legal().contains(&choice.pit)),
            None => assert!(game.is_over()),
        }
    }
}

#[test]
fn master_is_exact_with_26_stones_in_the_pits() {
    let mut random = Seeded(5);
    let (mut master, mut judge) = (Engine::new(Memory::Page), Engine::new(Memory::Page));
    for _ in 0..12 {
        let game = late_position(26, &mut random);
        if game.rules() != Rules::Avalanche {
            let choice = master.choose(&game, Level::Master, &mut random, Budget::Nodes(3_000_000));
            let moves = judge.analyse(&game, Budget::Unlimited).moves;
            let played = moves.iter().find(|one| one.pit == choice.unwrap().pit).unwrap();
            assert_eq!(played.value, moves[0].value, "{game:?}");
        }
    }
}

/// The mean error of the look-ahead alone, in stones of margin, on boards of up to 24 stones.
fn error_of(searcher: &mut Searcher, depth: i32) -> f64 {
    let (mut judge, mut random) = (Engine::new(Memory::Page), Seeded(6));
    let mut errors = Vec::new();
    while errors.len() < 150 {
        let opening = Position::opening(searcher.sower.rules, 4, Side::South).unwrap();
        let line = playout(opening, &mut random);
        let game =
            line.positions().find(|it| it.row(Side::South) + it.row(Side::North) <= 24).unwrap();
        let Some(inquiry) = Inquiry::new(game, searcher) else { continue };
        for Choice { pit, value } in judge.analyse(game, Budget::Unlimited).moves {
            let step = inquiry.moves.iter().find(|one| one.pit == pit).unwrap().step;
            let share =
                f64::from(searcher.guess_near(&step, depth, 0)) / f64::from(evaluation::STONE);
            errors.push(2.0 * (share - f64::from(inquiry.share_for(value.margin))).abs());
        }
    }
    errors.iter().sum::<f64>() / errors.len() as f64
}

#[test]
fn the_network_judges_far_better_than_the_rule_of_thumb() {
    for rules in evaluation::FITTED {
        let fitted = &mut Searcher::new(rules, Memory::Least);
        let (thumb, sight, ahead) =
            (error_of(&mut Searcher::plain(rules), 0), error_of(fitted, 0), error_of(fitted, 6));
        assert!(sight < thumb * 0.6 && ahead < sight * 0.7, "{rules:?}: {thumb} {sight} {ahead}");
    }
}

#[test]
fn the_first_turns_are_proven_at_once_and_master_plays_by_them() {
    let mut engine = Engine::new(Memory::Page);
    for (keys, value) in
        [("stones=3", 0), ("stones=4", 8), ("rules=kalah&stones=3", 2), ("rules=kalah", 8)]
    {
        let opening = mancala_position(&format!("#/mancala?{keys}&first=north"));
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
            let after = moves.iter().map(|one| game.after(one.pit).unwrap());
            let after = after.map(|next| (next, turns - u32::from(next.turn() != game.turn())));
            waiting.extend(after.filter(|&(_, turns)| turns > 0));
        }
    }
}

#[test]
fn a_sample_of_the_opening_values_is_proven_again() {
    let mut random = Seeded(7);
    for rules in [Rules::Printed, Rules::Kalah] {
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
