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

pub const MANGALA_STEPS: &[LessonStep] = &[
    LessonStep { words: "lesson-mangala-first", keys: "rules=mangala", answer: "4" },
    LessonStep {
        words: "lesson-mangala-evens",
        keys: "rules=mangala&board=2-1-1-2-5-3-9-2-5-4-3-1-2-8",
        answer: "5",
    },
    LessonStep {
        words: "lesson-mangala-capture",
        keys: "rules=mangala&board=2-3-3-0-2-2-10-2-1-6-3-2-3-9",
        answer: "2",
    },
    LessonStep {
        words: "lesson-mangala-end",
        keys: "rules=mangala&board=0-0-0-0-0-1-18-0-3-0-2-0-2-22",
        answer: "6",
    },
];

pub const MANGALA_CELLS: [NamedCells; MANGALA_STEPS.len()] =
    [(None, Some(3)), (Some(8), Some(4)), (Some(9), Some(1)), (Some(5), Some(5))];

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::mancala::NAME;
    use crate::games::sowing::coach::tips::{Reason, reason};
    use crate::games::sowing::{Engine, Memory};
    use crate::rules::Side;
    use crate::rules::sowing::{Move, Pit, Sowing, SowingGame};
    use crate::search::Budget;
    use crate::session::lesson::{LessonState, every_outcome};

    fn answer(step: &LessonStep) -> (SowingGame, Pit) {
        let pit = Pit::ALL[step.answer.parse::<usize>().unwrap() - 1];
        (step.start::<SowingGame>(NAME).line.end().clone(), pit)
    }

    fn sown(step: &LessonStep) -> (SowingGame, Sowing) {
        let (game, pit) = answer(step);
        game.sow(pit).unwrap()
    }

    /// What each pit that captures would take.
    fn captures(step: &LessonStep) -> Vec<(String, u8)> {
        let taking = answer(step).0.sowings().into_iter().filter(|(_, it)| it.captured > 0);
        taking.map(|(_, it)| (it.pit.to_string(), it.captured)).collect()
    }

    #[test]
    fn every_step_can_be_passed() {
        for step in STEPS.iter().chain(MANGALA_STEPS) {
            assert!(every_outcome::<SowingGame>(NAME, step).contains(&LessonState::Passed));
        }
    }

    #[test]
    fn the_rule_steps_show_what_they_say() {
        assert_eq!((sown(&STEPS[0]).1.earned, sown(&STEPS[1]).1.extra_turn), (1, true));
        assert_eq!(captures(&STEPS[2]), [(STEPS[2].answer.to_owned(), 7)]);
        let (after_lap, lap) = sown(&STEPS[3]);
        assert_eq!((after_lap.board().counts()[3], lap.last), (0, Side::South.cell(Pit::ALL[4])));
        let end = sown(&STEPS[4]).0.board();
        assert_eq!(Side::BOTH.map(|side| end.home(side)), [25, 23]);
    }

    #[test]
    fn so_do_mangalas() {
        assert!(sown(&MANGALA_STEPS[0]).1.extra_turn);
        for (step, stones) in [(&MANGALA_STEPS[1], 6), (&MANGALA_STEPS[2], 7)] {
            assert_eq!(captures(step), [(step.answer.to_owned(), stones)]);
        }
        let end = sown(&MANGALA_STEPS[3]).0.board();
        assert_eq!(Side::BOTH.map(|side| end.home(side)), [26, 22]);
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
            assert_eq!(reason(&game, pit), tip);
            for choice in engine.analyse(&game, Budget::Unlimited).moves {
                assert!(choice.value.proven);
                assert_eq!(
                    choice.value.margin > 0,
                    choice.choice == Move::Sow(pit),
                    "{}",
                    step.words
                );
            }
        }
    }
}
