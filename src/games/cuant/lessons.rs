//! CuAnt's lessons.

use crate::session::lesson::LessonStep;

pub const STEPS: &[LessonStep] = &[
    LessonStep { words: "lesson-yellow-red", keys: "pegs=1-1-0-0&bag=yr", answer: "ysrl" },
    LessonStep { words: "lesson-green-blue", keys: "pegs=0-0-1-1&bag=gb", answer: "grbl" },
    LessonStep { words: "lesson-edge", keys: "pegs=0-3-0-0&bag=yyy", answer: "" },
    LessonStep { words: "lesson-turning", keys: "pegs=1-0-2-0&hand=1&bag=ggr", answer: "" },
    LessonStep { words: "lesson-order", keys: "pegs=3-0-1-0&bag=rrrg", answer: "" },
    LessonStep {
        words: "lesson-room",
        keys: "pegs=3-4-1-3&hand=1&bag=gryryyyrbbb&moves=grrlysrlysysysrl",
        answer: "",
    },
];

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::cuant::engine::solve;
    use crate::rules::Game;
    use crate::rules::cuant::CuAnt;
    use crate::search::Budget;
    use crate::session::lesson::{LessonState, every_outcome};

    #[test]
    fn every_step_can_be_passed() {
        assert!(
            STEPS.iter().all(
                |step| every_outcome::<CuAnt>(CuAnt::NAME, step).contains(&LessonState::Passed)
            )
        );
    }

    #[test]
    fn the_solver_confirms_that_each_exercise_can_be_won_and_lost() {
        for step in &STEPS[4..] {
            let game = *step.start::<CuAnt>(CuAnt::NAME).line.end();
            let wins =
                |game: CuAnt| solve(&game, Budget::Unlimited).score == game.sight().rules.total();
            assert!(wins(game));
            assert!(game.legal().into_iter().any(|choice| !wins(game.after(choice).unwrap())));
        }
    }
}
