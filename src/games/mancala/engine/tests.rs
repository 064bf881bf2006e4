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
        let analysis = engine.analyse(&game, Budget::Unlimited, &mut |_| {});
        assert_eq!(analysis.moves.len(), game.legal().len());
        for Choice { pit, value } in &analysis.moves {
            let margin = sign * minimax(&game.after(*pit).unwrap(), &mut seen);
            assert_eq!(*value, Value { margin, proven: true }, "{game:?} {pit}");
        }
        let end = analysis.line.iter().fold(game, |game, &pit| game.after(pit).unwrap());
        assert_eq!(minimax(&end, &mut seen), minimax(&game, &mut seen));
    }
}

#[test]
fn the_endgame_table_agrees_with_minimax() {
    let mut random = Seeded(3);
    for rules in [Rules::Printed, Rules::Kalah, Rules::EmptyCapture] {
        let mut prover = Prover::new(rules, Memory::Custom { megabytes: 1, endgame: 7 });
        while prover.endgame.grow(u64::MAX, &prover.sower, &prover.ranks) {}
        let mut seen = HashMap::new();
        for _ in 0..300 {
            let game =
                Position::new(rules, late_position(7, &mut random).cells(), Side::South).unwrap();
            let board = Board::of(&game, Side::South);
            let share = (minimax(&game, &mut seen) - game.margin(Side::South) + board.stones()) / 2;
            assert_eq!(prover.known(board, board.stones()), (share, share));
        }
    }
}

/// Every board is checked against its moves, so by induction all are right. Only boards of 13
/// stones or more have laps.
#[test]
fn the_endgame_table_is_consistent_with_sowing_up_to_laps() {
    for rules in [Rules::Printed, Rules::Kalah, Rules::EmptyCapture] {
        let mut prover = Prover::new(rules, Memory::Custom { megabytes: 1, endgame: 14 });
        while prover.endgame.grow(u64::MAX, &prover.sower, &prover.ranks) {}
        let rows = |stones: u64| std::iter::successors(Some(stones << 40), |&row| next_row(row));
        for (own, other) in (1..14).flat_map(|own| (1..=14 - own).map(move |other| (own, other))) {
            for board in
                rows(own).flat_map(|own| rows(other).map(move |other| Board { own, other }))
            {
                let pits = (0..6).filter(|&pit| stones_at(board.own, pit) > 0);
                let steps = pits.map(|pit| prover.sower.play(board, board.stones(), pit));
                let best =
                    steps.map(|step| step.share(prover.known(step.board, step.left).0)).max();
                assert_eq!(best, Some(prover.known(board, board.stones()).0), "{board:?}");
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
            let Solution { value, bounds, .. } = engine.solve(&game, Budget::Nodes(nodes), false);
            assert!((bounds.0..=bounds.1).contains(&margin), "{case}");
            assert_eq!(value.proven, bounds.0 == bounds.1);
        }
        let solution = engine.solve(&game, Budget::Unlimited, false);
        assert_eq!(solution.value, Value { margin, proven: true }, "{case}");
        assert_eq!(case["moves"][solution.best.unwrap().to_string()], margin);
    }
}

#[test]
fn a_search_cut_short_keeps_to_its_budget_and_claims_no_proof() {
    let mut engine = Engine::new(Memory::Page);
    for &rules in Rules::VARIANTS {
        let game = Position::opening(rules, 10, Side::North).unwrap();
        let mut depths = Vec::new();
        let analysis =
            engine.analyse(&game, Budget::Nodes(30_000), &mut |so_far| depths.push(so_far.depth));
        assert!(analysis.nodes < 32_000 && depths.is_sorted() && depths.len() > 2);
        assert!(analysis.moves.iter().all(|choice| !choice.value.proven));
        assert!(analysis.moves.is_sorted_by_key(|choice| -choice.value.margin));
        assert!(analysis.line.iter().try_fold(game, |game, &pit| game.after(pit)).is_some());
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
            let [best, played] =
                judge.compare(&game, choice.unwrap().pit, Budget::Unlimited).unwrap();
            assert_eq!(played.value, best.value, "{game:?}");
        }
    }
}
