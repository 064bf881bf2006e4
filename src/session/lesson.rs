//! A step of a game's lessons, and how a player is doing at it.

use crate::link::{Link, Linked, spell};
use crate::rules::{Finish, Line, Seat};

pub struct LessonStep {
    /// The message that is its title, with the attributes `task`, `praise` and `retry`.
    pub words: &'static str,
    /// The keys of the link that it starts from.
    pub keys: &'static str,
    /// The moves that pass, as a link writes them. With none, any way of winning passes.
    pub answer: &'static str,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LessonState {
    Trying,
    Passed,
    Failed,
}

impl LessonStep {
    pub fn start<G: Linked>(&self, game: &str) -> Link<G> {
        Link::read(&format!("#/{game}?{}", self.keys)).expect("the tests play every lesson")
    }

    /// How the player is doing, whose own moves start at `first`.
    pub fn progress<G: Linked>(&self, line: &Line<G>, first: usize) -> LessonState {
        let played = spell(line.moves().skip(first));
        let finish = line.end().status().outcome().map(|outcome| outcome.for_seat(Seat::FIRST));
        match (self.answer, finish) {
            ("", None) => LessonState::Trying,
            ("", Some(Finish::Win)) => LessonState::Passed,
            ("", Some(_)) => LessonState::Failed,
            (answer, _) if played == answer => LessonState::Passed,
            (answer, _) if answer.starts_with(&played) => LessonState::Trying,
            _ => LessonState::Failed,
        }
    }
}

/// How every way of playing a step turns out.
#[cfg(test)]
pub fn every_outcome<G: Linked>(game: &str, step: &LessonStep) -> Vec<LessonState> {
    fn from<G: Linked>(step: &LessonStep, line: &Line<G>, first: usize) -> Vec<LessonState> {
        let LessonState::Trying = step.progress(line, first) else {
            return vec![step.progress(line, first)];
        };
        assert!(!line.end().is_over(), "{} can hang", step.words);
        let onwards = |choice| {
            let mut line = line.clone();
            line.push(choice).unwrap();
            from(step, &line, first)
        };
        line.end().legal().into_iter().flat_map(onwards).collect()
    }
    for part in ["task", "praise", "retry"] {
        let id = format!("{}.{part}", step.words);
        assert_ne!(crate::words::message(&id, &[("flat", &false)]), id);
    }
    let line = step.start::<G>(game).line;
    from(step, &line, line.length())
}
