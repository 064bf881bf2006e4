use super::review::Finding;
use super::*;
use crate::games::cuant::engine::grid::{Grid, Trail};
use crate::games::cuant::engine::{advise, solve};
use crate::random::{Random, Seeded};
use crate::rules::cuant::{Ant, Bag, CuAnt, Placement, Preset, Sight, Slot, Slots};
use crate::rules::{Game, Line};
use crate::search::Budget;
use crate::testing::{any_cuant, playout};

const BUDGET: Budget = Budget::Nodes(200_000);

fn fewest_left(sight: &Sight) -> u8 {
    let after = |placement| fewest_left(&sight.place(placement).unwrap());
    sight.legal().into_iter().map(after).min().unwrap_or(sight.hand.iter().sum())
}

fn fill(sight: &Sight, slot: Slot, seen: Slots) -> Slots {
    if sight.taken.contains(slot) || seen.contains(slot) {
        return seen;
    }
    slot.neighbours().into_iter().fold(seen.with(slot), |seen, next| fill(sight, next, seen))
}

/// What can be reached through each of the ant's neighbours.
fn parts(sight: &Sight) -> [Slots; 4] {
    sight.ant.slot().neighbours().map(|door| fill(sight, door, Slots::default()))
}

fn is_cramped(sight: &Sight) -> bool {
    let pegs = usize::from(sight.rules.total() - sight.score);
    parts(sight).iter().all(|part| part.iter().count() < pegs)
}

#[test]
fn warnings_match_brute_force() {
    let (mut random, mut strands, mut cramps) = (Seeded(1), 0, 0);
    for _ in 0..300 {
        for game in playout(any_cuant(&mut random), &mut random).positions() {
            let sight = game.sight();
            assert_eq!(
                Grid::get().room(Trail::of(sight)),
                parts(sight).iter().fold(0, |all, part| all | part.0)
            );
            let afters: Vec<Sight> =
                game.legal().into_iter().map(|next| sight.place(next).unwrap()).collect();
            let can_place = fewest_left(sight) == 0;
            let can_roam = afters.iter().any(|after| !is_cramped(after) && fewest_left(after) == 0);
            for (placement, after) in game.legal().into_iter().zip(&afters) {
                let left = fewest_left(after);
                match warning(sight, placement) {
                    Some(Warning::Strands { pegs }) => {
                        assert!(can_place && pegs > 0 && pegs == left);
                        strands += 1;
                    }
                    Some(Warning::Cramped { room, pegs }) => {
                        assert!(can_roam && is_cramped(after) && parts(after).contains(&room));
                        assert_eq!(pegs, sight.rules.total() - after.score);
                        cramps += 1;
                    }
                    None if left > 0 => assert!(!can_place),
                    None => assert!(!can_roam || !is_cramped(after)),
                }
            }
        }
    }
    assert!(strands > 200 && cramps > 50, "{strands} and {cramps}");
}

fn score_after(game: &CuAnt, line: &[Placement]) -> u8 {
    line.iter().fold(*game, |game, &placement| game.after(placement).unwrap()).sight().score
}

/// A classic game in which the coach plays, but for one random move in `slips`.
fn coached(slips: usize, random: &mut Seeded) -> Line<CuAnt> {
    let mut line = Line::new(CuAnt::shuffled(Preset::Classic.rules(), Ant::USUAL_START, random));
    while let Some(slip) = random.pick(&line.end().legal()) {
        let advised = advise(line.end().sight(), Budget::Nodes(0)).plan[0];
        line.push(if random.below(slips) == 0 { slip } else { advised }).unwrap();
    }
    line
}

#[test]
fn a_review_agrees_with_the_solver_at_every_position() {
    let mut random = Seeded(2);
    let (mut luck, mut estimated, mut certain) = (0, 0, 0);
    for _ in 0..100 {
        let whole = coached(12, &mut random);
        let line = whole.up_to(random.below(150));
        let mut heard = 0;
        let review = review(&line, BUDGET, &mut |partial| {
            assert!(!partial.done && partial.ceilings.len() > heard);
            heard = partial.ceilings.len();
        });
        assert!(review.done && heard > 0);
        assert_eq!(review.ceilings.len(), line.length() + 1);
        assert_eq!(score_after(line.start(), &review.best.line), review.best.score);
        for (game, &(score, proven)) in line.positions().zip(&review.ceilings) {
            let exact = solve(game, Budget::Unlimited).score;
            assert!(score == exact || score < exact && !proven);
        }
        let Some(lost) = review.lost else {
            assert_eq!(review.ceilings.last().unwrap().0, review.best.score);
            continue;
        };
        assert_eq!(score_after(line.position(lost.index), &lost.rescue), review.best.score);
        assert!(review.ceilings[lost.index + 1].0 < review.best.score);
        match lost.blame {
            Blame::BadLuck => luck += 1,
            Blame::BadChoice { better, certain: sure } => {
                assert!(line.position(lost.index).after(better).is_some());
                assert_ne!(better, line.steps()[lost.index].choice);
                *(if sure { &mut certain } else { &mut estimated }) += 1;
            }
        }
    }
    assert!(luck > 2 && estimated > 2 && certain > 2, "{luck}, {estimated} and {certain}");
}

/// The same game after `moves`, with the pegs that are not yet drawn in another order.
fn reshuffled(line: &Line<CuAnt>, moves: usize, random: &mut Seeded) -> CuAnt {
    let (start, sight) = (line.start().sight(), line.position(moves).sight());
    let mut order = line.start().bag().order().to_vec();
    let drawn = sight.score + sight.hand.iter().sum::<u8>();
    random.shuffle(&mut order[drawn.into()..]);
    let game = CuAnt::new(start.rules, start.ant, Bag::new(&order).unwrap()).unwrap();
    line.moves().take(moves).fold(game, |game, next| game.after(next).unwrap())
}

#[test]
fn a_certain_bad_choice_loses_however_the_bag_falls() {
    let (mut random, mut checked) = (Seeded(3), 0);
    for _ in 0..100 {
        let line = playout(any_cuant(&mut random), &mut random);
        let lost = review(&line, Budget::Nodes(20_000), &mut |_| {}).lost;
        if let Some(Finding { index, blame: Blame::BadChoice { certain: true, .. }, .. }) = lost {
            for _ in 0..5 {
                let after = reshuffled(&line, index, &mut random)
                    .after(line.steps()[index].choice)
                    .unwrap();
                assert!(solve(&after, BUDGET).score < after.sight().rules.total());
            }
            checked += 1;
        }
    }
    assert!(checked > 10);
}

#[test]
fn a_review_with_no_time_claims_only_what_is_true() {
    let (mut random, mut unproven) = (Seeded(4), 0);
    for _ in 0..300 {
        let line = playout(*coached(1, &mut random).start(), &mut random);
        let hasty = review(&line, Budget::Nodes(0), &mut |_| {});
        assert!(hasty.ceilings.is_sorted_by(|earlier, later| earlier.0 >= later.0));
        let exact: Vec<u8> =
            line.positions().map(|game| solve(game, Budget::Unlimited).score).collect();
        for (&(score, proven), &exact) in hasty.ceilings.iter().zip(&exact) {
            assert!(score == exact || score < exact && !proven);
            unproven += u32::from(!proven);
        }
        if let Some(lost) = hasty.lost.filter(|lost| lost.proven) {
            assert!(exact[lost.index] == exact[0] && exact[lost.index + 1] < exact[0]);
        }
    }
    assert!(unproven > 10);
}
