use super::*;
use crate::games::sowing::coach::tips::reason;
use crate::games::sowing::puzzle::key_of;
use crate::games::sowing::{Engine, Memory};
use crate::random::Seeded;
use crate::rules::Game;
use crate::search::Budget;
use std::collections::HashSet;

#[test]
fn there_are_over_a_thousand_of_every_theme_and_difficulty() {
    let all: Vec<_> = puzzles().collect();
    assert!(all.len() >= 1000 && all.len() == PUZZLES.lines().count());
    assert!(all.is_sorted_by_key(|puzzle| puzzle.rating));
    assert_eq!(
        all.iter().map(|puzzle| key_of(&puzzle.start)).collect::<HashSet<_>>().len(),
        all.len()
    );
    for &theme in Theme::VARIANTS {
        let ratings =
            || all.iter().filter(|puzzle| puzzle.theme == theme).map(|puzzle| puzzle.rating);
        assert!(
            ratings().count() >= 250 && ratings().min() < Some(800) && ratings().max() > Some(1800)
        );
    }
    assert!(
        all.iter()
            .all(|it| Theme::of(reason(&it.start, it.answer[0].pit().unwrap())) == Some(it.theme))
    );
}

#[test]
fn a_sample_is_proven_again() {
    let mut engine = Engine::new(Memory::Page);
    for Puzzle { start, answer, margin, .. } in puzzles().step_by(10) {
        let mut game = start.clone();
        for &pit in &answer {
            let moves = engine.analyse(&game, Budget::Unlimited).moves;
            let value = moves.iter().find(|choice| choice.choice == pit).unwrap().value;
            if game.board().turn() == Some(Side::South) {
                assert!(
                    value.margin == margin && margin > 0 && moves[1].value.margin <= 0,
                    "{start:?}"
                );
            } else {
                assert_eq!(value.margin, -margin, "{start:?}");
            }
            game = game.after(pit).unwrap();
        }
    }
}

#[test]
fn the_next_puzzle_suits_the_rating() {
    let mut random = Seeded(1);
    for rating in (600..2000).step_by(100) {
        assert!(
            (near(rating, puzzles().collect(), &mut random).unwrap().rating - rating).abs() <= 50
        );
    }
    assert!(near(9000, puzzles().collect(), &mut random).unwrap().rating > 1900);
    assert_eq!(near(0, puzzles().take(1).collect(), &mut random), puzzles().next());
    assert_eq!(near(0, Vec::new(), &mut random), None);
}
