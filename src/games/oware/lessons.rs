//! Oware's lessons.

use crate::games::sowing::NamedCells;
use crate::session::lesson::LessonStep;

pub const CHAIN: &str = "board=2-1-0-5-1-4-11-1-2-1-4-3-3-10";
pub const SLAM: &str = "board=1-0-0-0-2-2-20-1-2-0-0-0-0-20";
pub const FEED: &str = "board=2-1-0-3-1-0-21-0-0-0-0-0-0-20";
pub const END: &str = "board=1-0-2-0-0-3-23-2-4-1-0-1-0-11";

pub const STEPS: &[LessonStep] = &[
    LessonStep { words: "lesson-oware-sowing", keys: "first=south", answer: "6" },
    LessonStep {
        words: "lesson-oware-capture",
        keys: "board=3-1-2-0-1-2-10-4-1-5-3-4-2-10",
        answer: "6",
    },
    LessonStep { words: "lesson-oware-chain", keys: CHAIN, answer: "4" },
    LessonStep { words: "lesson-oware-slam", keys: SLAM, answer: "5" },
    LessonStep { words: "lesson-oware-feed", keys: FEED, answer: "4" },
    LessonStep { words: "lesson-oware-end", keys: END, answer: "6" },
];

pub const NAMED_CELLS: [NamedCells; STEPS.len()] = [
    (Some(5), Some(5)),
    (None, Some(8)),
    (None, Some(9)),
    (None, Some(7)),
    (None, None),
    (None, Some(9)),
];

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::oware::NAME;
    use crate::rules::Side;
    use crate::rules::sowing::SowingGame;
    use crate::rules::sowing::{Remark, Sowing};
    use crate::session::lesson::{LessonState, every_outcome};

    #[test]
    fn every_step_can_be_passed_with_all_the_stones_on_the_board() {
        for step in STEPS {
            assert!(every_outcome::<SowingGame>(NAME, step).contains(&LessonState::Passed));
            assert_eq!(step.start::<SowingGame>(NAME).line.end().board().total(), 48);
        }
    }

    #[test]
    fn the_steps_show_what_they_say() {
        let sowings = |index: usize| STEPS[index].start::<SowingGame>(NAME).line.end().sowings();
        let captures = |index: usize| -> Vec<(String, u8)> {
            let taking = sowings(index).into_iter().filter(|(_, it)| it.captured > 0);
            taking.map(|(_, it)| (it.pit.to_string(), it.captured)).collect()
        };
        for (index, count) in [(1, 2), (2, 7), (3, 2), (5, 2)] {
            assert_eq!(captures(index), [(STEPS[index].answer.to_owned(), count)]);
        }
        assert!(matches!(sowings(3).pop(), Some((_, Sowing { remark: Some(Remark::Spared), .. }))));
        assert_eq!(sowings(4).len(), 1);
        let end = sowings(5).pop().unwrap().0.board();
        assert_eq!(Side::BOTH.map(|side| end.home(side)), [28, 20]);
    }
}
