use super::forecast::Forecast;
use super::grid::{Grid, Trail};
use super::net::Net;
use super::*;
use crate::random::{Random, Seeded};
use crate::rules::Game;
use crate::rules::cuant::{Ant, Bag, CuAnt, Placement, Preset, Rules, Sight, Slots, each_peg};
use crate::search::Budget;
use crate::testing::{any_cuant, playout, position, vectors};
use std::collections::HashMap;

fn classic(random: &mut Seeded) -> CuAnt {
    CuAnt::shuffled(Preset::Classic.rules(), Ant::USUAL_START, random)
}

fn follow(game: &CuAnt, line: &[Placement]) -> CuAnt {
    line.iter().fold(*game, |game, &placement| game.after(placement).unwrap())
}

fn assert_reached(game: &CuAnt, solution: &Solution) {
    let end = follow(game, &solution.line);
    assert!(end.is_over(), "{game:?}");
    assert_eq!(end.sight().score, solution.score, "{game:?}");
}

/// The top score by the rules alone, unless that takes too many positions.
fn brute_force(game: &CuAnt, seen: &mut HashMap<Sight, u8>) -> Option<u8> {
    if let Some(&score) = seen.get(game.sight()) {
        return Some(score);
    }
    let mut best = game.sight().score;
    for placement in game.legal() {
        if best < game.sight().rules.total() {
            best = best.max(brute_force(&game.after(placement)?, seen)?);
        }
    }
    seen.insert(*game.sight(), best);
    (seen.len() < 30_000).then_some(best)
}

#[test]
fn the_solver_matches_the_vectors() {
    for case in vectors("cuant-solve") {
        let game: CuAnt = position(case["link"].as_str().unwrap());
        let solution = solve(&game, Budget::Nodes(5_000_000));
        assert_eq!((solution.proven, solution.score.into()), (true, case["value"].clone()));
        assert_reached(&game, &solution);
    }
}

#[test]
fn the_solver_matches_brute_force_under_any_rules() {
    let mut random = Seeded(1);
    let mut lost = 0;
    for _ in 0..1500 {
        let line = playout(any_cuant(&mut random), &mut random);
        let game = *line.position(random.below(line.length() + 1));
        let Some(score) = brute_force(&game, &mut HashMap::new()) else { continue };
        let solution = solve(&game, Budget::Unlimited);
        assert_eq!((solution.score, solution.proven), (score, true), "{game:?}");
        assert_reached(&game, &solution);
        lost += u32::from(!follow(&game, &solution.line).sight().is_won());
    }
    assert!(lost > 500);
}

/// Only positions that outlast the first try meet the ceilings, the table and the restarts.
#[test]
fn long_searches_match_brute_force() {
    let (mut random, mut checked) = (Seeded(9), 0);
    while checked < 60 {
        let game = *playout(any_cuant(&mut random), &mut random).up_to(5 + random.below(15)).end();
        if !solve(&game, Budget::Nodes(0)).proven
            && let Some(score) = brute_force(&game, &mut HashMap::new())
        {
            let solution = solve(&game, Budget::Unlimited);
            assert_eq!((solution.score, solution.proven), (score, true), "{game:?}");
            checked += 1;
        }
    }
}

#[test]
fn the_solver_proves_classic_bags_and_claims_no_proof_that_it_lacks() {
    let (mut random, mut unproven) = (Seeded(2), 0);
    for _ in 0..3000 {
        let game = classic(&mut random);
        let (full, hasty) =
            (solve(&game, Budget::Nodes(2_000_000)), solve(&game, Budget::Nodes(0)));
        assert!(full.proven, "{game:?}");
        assert!(if hasty.proven { hasty.score == full.score } else { hasty.score <= full.score });
        assert_reached(&game, &full);
        assert_reached(&game, &hasty);
        unproven += u32::from(!hasty.proven);
    }
    assert!(unproven > 10);
}

#[test]
fn a_winnable_bag_is_found_if_the_rules_have_one() {
    let (mut random, budget) = (Seeded(3), Budget::Nodes(1_000_000));
    let ways = Preset::Classic.rules().all_ways();
    for pegs in [[8, 8, 8, 13], [10, 10, 10, 22]] {
        let rules = Rules::new(ways, pegs, 4).unwrap();
        let game = winnable(rules, Ant::USUAL_START, &mut random, budget).unwrap();
        assert!(follow(&game, &solve(&game, Budget::Unlimited).line).sight().is_won());
    }
    let only_lefts = Rules::new(ways, [9, 0, 0, 0], 4).unwrap();
    assert_eq!(winnable(only_lefts, Ant::USUAL_START, &mut random, Budget::Nodes(1000)), None);
}

#[test]
fn the_grid_counts_neighbours_as_the_rules_do() {
    let (grid, mut random) = (Grid::get(), Seeded(4));
    for _ in 0..200 {
        let set = Slots(random.bits() >> 10);
        let degrees = grid.degrees(set.0);
        for slot in Slots(u64::MAX).iter() {
            let count = slot.neighbours().iter().filter(|&&next| set.contains(next)).count();
            let sets = [grid.beside(set.0), degrees.two, degrees.three, degrees.four];
            assert_eq!(sets.map(|set| Slots(set).contains(slot)), [1, 2, 3, 4].map(|n| count >= n));
        }
    }
}

fn most_placed(sight: &Sight) -> usize {
    let placed = |placement| 1 + most_placed(&sight.place(placement).unwrap());
    sight.legal().into_iter().map(placed).max().unwrap_or(0)
}

#[test]
fn advice_is_legal_and_places_as_much_of_the_hand_as_can_be() {
    let mut random = Seeded(5);
    for _ in 0..100 {
        for game in playout(any_cuant(&mut random), &mut random).positions() {
            let sight = game.sight();
            let advice = advise(sight, Budget::Nodes(random.below(300) as u64));
            let end = advice.plan.iter().fold(*sight, |sight, &next| sight.place(next).unwrap());
            assert_eq!(advice.plan.len(), most_placed(sight), "{sight:?}");
            assert_eq!(advice.places_hand, end.hand == [0; 4]);
        }
    }
}

/// The chance to win with perfect play, trying each peg of the bag as the next one drawn.
fn exact_chance(sight: &Sight, to_draw: u8) -> f64 {
    let unseen: u8 = sight.unseen.iter().sum();
    if to_draw > 0 {
        let draw = |colour| {
            let mut next = *sight;
            next.hand[colour as usize] += 1;
            next.unseen[colour as usize] -= 1;
            exact_chance(&next, to_draw - 1) / f64::from(unseen)
        };
        each_peg(sight.unseen).map(draw).sum()
    } else if sight.is_won() {
        1.0
    } else if sight.hand == [0; 4] {
        exact_chance(sight, sight.rules.hand_size().min(unseen))
    } else {
        let after = |placement| exact_chance(&sight.place(placement).unwrap(), 0);
        sight.legal().into_iter().map(after).fold(0.0, f64::max)
    }
}

#[test]
fn a_deep_forecast_gives_the_exact_chance_of_a_short_game() {
    let (mut random, net, mut open) = (Seeded(6), Net::fitted(), 0);
    let rules = Rules::new(Preset::Classic.rules().all_ways(), [2, 1, 1, 1], 2).unwrap();
    for _ in 0..200 {
        let crowded = *playout(classic(&mut random), &mut random).up_to(16).end().sight();
        let sight = Sight { rules, hand: [0; 4], unseen: rules.pegs(), score: 0, ..crowded };
        let mut forecast = Forecast::new(&net, &rules, sight.unseen, Budget::Unlimited);
        let position = forecast.add(Trail::of(&sight));
        let (value, exact) =
            (f64::from(forecast.value(position, 1e9).unwrap()), exact_chance(&sight, 0));
        // The value is a little under the chance, as each peg left unplaced costs a little.
        assert!(value < exact + 1e-5 && value > exact - 0.003, "{value} for {exact}");
        assert!(!forecast.estimated);
        open += u32::from(exact > 0.05 && exact < 0.95);
    }
    assert!(open > 40);
}

#[test]
fn the_coach_wins_most_classic_bags() {
    let mut random = Seeded(7);
    let wins = |_: &u32| {
        let mut game = classic(&mut random);
        while !game.is_over() {
            game = follow(&game, &advise(game.sight(), Budget::Nodes(1000)).plan);
        }
        game.sight().is_won()
    };
    assert!((0..400).filter(wins).count() >= 300);
}

#[test]
fn advice_ends_without_a_budget_even_when_every_draw_is_certain() {
    let rules = Rules::new(Preset::Classic.rules().all_ways(), [0, 0, 0, 52], 6).unwrap();
    let bag = Bag::shuffled(&rules, &mut Seeded(8));
    let game = CuAnt::new(rules, Ant::USUAL_START, bag).unwrap();
    assert_eq!(advise(game.sight(), Budget::Unlimited).plan.len(), 6);
}
