//! What the player has done besides games: bags seen, lessons taken and puzzles solved.

use super::store::Store;
use crate::date::Date;
use crate::link::Kind;
use crate::rules::Named;
use crate::rules::cuant::{Bag, Lettered};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Solved {
    pub date: Date,
    pub kind: Kind,
    /// Solved on its own day, rather than from the archive.
    pub on_the_day: bool,
    pub helped: bool,
}

fn bag_note(bag: &Bag) -> String {
    "seen:".chars().chain(bag.order().iter().map(|peg| peg.letter())).collect()
}

fn read_solved((name, value): &(String, String)) -> Option<Solved> {
    let ((date, kind), (day, how)) = (name.split_once(':')?, value.split_once(' ')?);
    let (date, day): (Date, Date) = (date.parse().ok()?, day.parse().ok()?);
    // Someone who flies west may finish a puzzle on the day before its date.
    Some(Solved { date, kind: Kind::named(kind)?, on_the_day: day <= date, helped: how != "clean" })
}

/// How many days in a row have a puzzle solved on the day. Today need not be done yet.
pub fn streak(solved: &[Solved], today: Date) -> usize {
    let done = |date: &Date| solved.iter().any(|one| one.date == *date && one.on_the_day);
    let latest = [today.next(), Some(today), today.previous()].into_iter().flatten().find(done);
    std::iter::successors(latest, |date| date.previous()).take_while(done).count()
}

impl Store {
    /// Notes that a bag's order has been shown. Returns whether it had been before.
    pub fn see_bag(&self, bag: &Bag) -> bool {
        let seen = self.note(&bag_note(bag)).is_some();
        self.set_note(&bag_note(bag), "");
        seen
    }

    /// Keeps the first time that a date's puzzle is solved.
    pub fn solve_daily(&self, date: Date, kind: Kind, today: Date, helped: bool) {
        let name = format!("daily:{date}:{}", kind.name());
        if self.note(&name).is_none() {
            self.set_note(&name, &format!("{today} {}", if helped { "helped" } else { "clean" }));
        }
    }

    pub fn solved_dailies(&self) -> Vec<Solved> {
        self.notes("daily:").iter().filter_map(read_solved).collect()
    }

    pub fn finish_lessons(&self, kind: Kind) {
        self.set_note(&format!("learnt:{}", kind.name()), "");
    }

    pub fn has_learnt(&self, kind: Kind) -> bool {
        self.note(&format!("learnt:{}", kind.name())).is_some()
    }
}
