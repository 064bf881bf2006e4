use super::*;
use crate::coach::mancala::tips::{Reason, reason};
use crate::engine::mancala::{Engine, Memory};
use crate::engine::{Budget, cuant};
use crate::rules::Game;
use crate::rules::mancala::{Pit, Sowing};

/// How every way of playing a step turns out.
fn outcomes<G: Taught>(step: &Step, line: &Line<G>, first: usize) -> Vec<Progress> {
    match step.progress(line, first) {
        Progress::Trying => {
            let onwards = |choice| {
                let mut line = line.clone();
                line.push(choice).unwrap();
                outcomes(step, &line, first)
            };
            assert!(!line.end().is_over(), "{} can hang", step.title);
            line.end().legal().into_iter().flat_map(onwards).collect()
        }
        ended => vec![ended],
    }
}

fn all_outcomes<G: Taught>(step: &Step) -> Vec<Progress> {
    let line = step.start::<G>().unwrap().line;
    outcomes(step, &line, line.moves().len())
}

fn answer(step: &Step) -> (Mancala, Pit) {
    let pit = Pit::from_digit(step.answer.parse().unwrap()).unwrap();
    (*step.start::<Mancala>().unwrap().line.end(), pit)
}

#[test]
fn every_step_can_be_passed() {
    assert!(
        CuAnt::STEPS.iter().all(|step| all_outcomes::<CuAnt>(step).contains(&Progress::Passed))
    );
    assert!(
        Mancala::STEPS.iter().all(|step| all_outcomes::<Mancala>(step).contains(&Progress::Passed))
    );
}

#[test]
fn the_solver_confirms_that_each_cuant_exercise_can_be_won_and_lost() {
    for step in &CuAnt::STEPS[4..] {
        let game = *step.start::<CuAnt>().unwrap().line.end();
        let wins = |game: CuAnt| {
            cuant::solve(&game, Budget::Unlimited).score == game.sight().rules.total()
        };
        assert!(wins(game));
        assert!(game.legal().into_iter().any(|choice| !wins(game.after(choice).unwrap())));
    }
}

#[test]
fn the_rule_steps_show_what_they_say() {
    let sown: Vec<(Mancala, Sowing)> =
        Mancala::STEPS.iter().map(answer).map(|(game, pit)| game.play(pit).unwrap()).collect();
    assert_eq!((sown[0].1.earned, sown[1].1.extra_turn, sown[2].1.captured), (1, true, 7));
    assert_eq!((sown[3].0.cells()[3], sown[3].1.last.index()), (0, 4));
    assert_eq!((sown[4].0.home(Side::South), sown[4].0.home(Side::North)), (25, 23));
    let (game, pit) = answer(&Mancala::STEPS[2]);
    assert!(
        game.legal()
            .into_iter()
            .all(|other| other == pit || game.play(other).unwrap().1.captured == 0)
    );
}

#[test]
fn the_solver_confirms_that_each_tip_is_the_only_winning_move() {
    let tips =
        [Reason::BlocksCapture(4), Reason::SetsUpExtraTurn, Reason::Threatens(3), Reason::KeepsRow];
    let mut engine = Engine::new(Memory::Page);
    for (step, tip) in Mancala::STEPS[5..].iter().zip(tips) {
        let (game, pit) = answer(step);
        assert_eq!(reason(&game, pit), tip);
        for choice in engine.analyse(&game, Budget::Unlimited, &mut |_| {}).moves {
            assert!(choice.value.proven);
            assert_eq!(choice.value.margin > 0, choice.pit == pit, "{}", step.title);
        }
    }
}
