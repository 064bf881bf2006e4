use super::*;
use crate::random::Seeded;
use crate::testing::{any_cuant, playout, vectors};
use std::collections::HashSet;
use strum::VariantArray;

#[test]
fn every_turn_matches_the_vectors() {
    let cases = vectors("cube-turns");
    assert_eq!(cases.len(), Ant::COUNT);
    for case in cases {
        let slot = |key: &str| Slot::named(case[key].as_str().unwrap()).unwrap();
        let ant = Ant::between(slot("previous"), slot("latest")).unwrap();
        for &turn in Turn::VARIANTS {
            assert_eq!(ant.after(turn).slot(), slot(&turn.letter().to_string()), "{case}");
            assert_eq!(ant.after(turn).previous(), ant.slot());
        }
    }
}

#[test]
fn loops_close_after_twelve_four_or_three_steps() {
    let loops_of = |length: usize, turn: Turn| {
        let period = |start: Ant| {
            let walk = std::iter::successors(Some(start.after(turn)), |ant| Some(ant.after(turn)));
            1 + walk.take_while(|&ant| ant != start).count()
        };
        Ant::all().filter(|&ant| period(ant) == length).count()
    };
    assert_eq!(loops_of(12, Turn::Straight), 216);
    assert_eq!((loops_of(4, Turn::Left), loops_of(3, Turn::Left)), (192, 24));
    assert_eq!((loops_of(4, Turn::Right), loops_of(3, Turn::Right)), (192, 24));
}

#[test]
fn a_trail_never_crosses_itself_and_no_peg_is_lost() {
    let mut random = Seeded(3);
    for _ in 0..3000 {
        let line = playout(any_cuant(&mut random), &mut random);
        let path = line.path();
        assert_eq!(path.iter().collect::<HashSet<_>>().len(), path.len());
        assert!(path.windows(2).all(|pair| pair[0].neighbours().contains(&pair[1])));
        for sight in line.positions().map(CuAnt::sight) {
            let unplaced: u8 = sight.hand.iter().chain(&sight.unseen).sum();
            assert_eq!(sight.score + unplaced, sight.rules.total());
        }
    }
}
