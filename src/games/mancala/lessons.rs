//! Mancala's lessons.

use crate::games::sowing::NamedCells;
use crate::session::lesson::LessonStep;

pub const STEPS: &[LessonStep] = &[
    LessonStep { words: "lesson-sowing", keys: "stones=4", answer: "6" },
    LessonStep { words: "lesson-extra-turn", keys: "stones=4", answer: "3" },
    LessonStep { words: "lesson-capture", keys: "board=1-2-3-0-4-3-9-2-3-7-1-2-3-8", answer: "2" },
    LessonStep { words: "lesson-lap", keys: "board=2-1-2-13-1-2-8-2-1-3-2-1-2-8", answer: "4" },
    LessonStep { words: "lesson-end", keys: "board=0-0-0-0-0-1-24-0-2-0-0-1-0-20", answer: "6" },
    LessonStep { words: "lesson-watch", keys: "board=0-1-2-0-4-0-20-1-0-0-0-1-0-19", answer: "5" },
    LessonStep {
        words: "lesson-prepare",
        keys: "board=2-0-1-2-0-2-17-3-0-0-1-0-0-20",
        answer: "3",
    },
    LessonStep {
        words: "lesson-threaten",
        keys: "board=0-3-0-0-1-2-19-2-0-0-2-0-2-17",
        answer: "6",
    },
    LessonStep { words: "lesson-last", keys: "board=0-0-1-1-0-1-20-3-0-0-5-0-0-17", answer: "4" },
];

pub const NAMED_CELLS: [NamedCells; STEPS.len()] = [
    (Some(5), Some(5)),
    (None, None),
    (Some(9), Some(3)),
    (Some(3), Some(3)),
    (Some(5), Some(5)),
    (None, Some(4)),
    (None, Some(3)),
    (None, None),
    (None, None),
];

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::mancala::engine::{Engine, Memory};
    use crate::games::mancala::{NAME, game_from, position_of};
    use crate::games::sowing::SowingGame;
    use crate::games::sowing::coach::tips::{Reason, reason};
    use crate::rules::Game;
    use crate::rules::mancala::{Pit, Position, Side, Sowing};
    use crate::search::Budget;
    use crate::session::lesson::{LessonState, every_outcome};

    fn answer(step: &LessonStep) -> (Position, Pit) {
        let pit = Pit::ALL[step.answer.parse::<usize>().unwrap() - 1];
        (position_of(step.start(NAME).line.end()), pit)
    }

    #[test]
    fn every_step_can_be_passed() {
        assert!(
            STEPS
                .iter()
                .all(|step| every_outcome::<SowingGame>(NAME, step).contains(&LessonState::Passed))
        );
    }

    #[test]
    fn the_rule_steps_show_what_they_say() {
        let sown: Vec<(Position, Sowing)> =
            STEPS.iter().map(answer).map(|(game, pit)| game.play(pit).unwrap()).collect();
        assert_eq!((sown[0].1.earned, sown[1].1.extra_turn, sown[2].1.captured), (1, true, 7));
        assert_eq!((sown[3].0.cells()[3], sown[3].1.last.index()), (0, 4));
        assert_eq!((sown[4].0.home(Side::South), sown[4].0.home(Side::North)), (25, 23));
        let (game, pit) = answer(&STEPS[2]);
        assert!(
            game.legal()
                .into_iter()
                .all(|other| other == pit || game.play(other).unwrap().1.captured == 0)
        );
    }

    #[test]
    fn the_solver_confirms_that_each_tip_is_the_only_winning_move() {
        let tips = [
            Reason::BlocksCapture(4),
            Reason::SetsUpExtraTurn,
            Reason::Threatens(3),
            Reason::KeepsRow,
        ];
        let mut engine = Engine::new(Memory::Page);
        for (step, tip) in STEPS[5..].iter().zip(tips) {
            let (game, pit) = answer(step);
            assert_eq!(reason(&game_from(game), pit), tip);
            for choice in engine.analyse(&game, Budget::Unlimited).moves {
                assert!(choice.value.proven);
                assert_eq!(choice.value.margin > 0, choice.pit == pit, "{}", step.words);
            }
        }
    }
}
