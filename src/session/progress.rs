//! What the player has done besides games: bags seen, lessons taken and puzzles solved.

use super::Scored;
use super::store::Store;
use crate::date::Date;
use crate::link::Link;
use std::cmp::Reverse;
use std::collections::BTreeSet;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solved {
    pub date: Date,
    /// The game's name in links.
    pub game: String,
    /// Solved on its own day, rather than from the archive.
    pub on_the_day: bool,
    pub helped: bool,
}

fn read_solved(name: &str, value: &str) -> Option<Solved> {
    let ((date, game), (day, how)) = (name.split_once(':')?, value.split_once(' ')?);
    let (date, day): (Date, Date) = (date.parse().ok()?, day.parse().ok()?);
    // Someone who flies west may finish a puzzle on the day before its date.
    Some(Solved { date, game: game.to_owned(), on_the_day: day <= date, helped: how != "clean" })
}

/// Orders two notes of one puzzle's solving, the better higher: on its day, which the streak needs,
/// then clean, then earlier.
pub(super) fn solve_rank<'a>(
    name: &str,
    value: &'a str,
) -> (Option<(bool, bool)>, Reverse<&'a str>) {
    (read_solved(name, value).map(|solved| (solved.on_the_day, !solved.helped)), Reverse(value))
}

/// How many days in a row have a puzzle solved on the day. Today need not be done yet.
pub fn streak(solved: &[Solved], today: Date) -> usize {
    let done = |date: &Date| solved.iter().any(|one| one.date == *date && one.on_the_day);
    let latest = [today.next(), Some(today), today.previous()].into_iter().flatten().find(done);
    std::iter::successors(latest, |date| date.previous()).take_while(done).count()
}

/// The longest streak that there has been.
pub fn best_streak(solved: &[Solved]) -> usize {
    let days: BTreeSet<Date> =
        solved.iter().filter(|one| one.on_the_day).map(|one| one.date).collect();
    let days = Vec::from_iter(days);
    days.chunk_by(|day, next| day.next() == Some(*next)).map(<[Date]>::len).fold(0, usize::max)
}

/// The week up to `date` at one game, as squares: green if solved, and yellow with help.
pub fn week_in_squares(solved: &[Solved], game: &str, date: Date) -> String {
    let square = |day: Date| match solved.iter().find(|one| one.date == day && one.game == game) {
        Some(Solved { helped: false, .. }) => '🟩',
        Some(_) => '🟨',
        None => '⬜',
    };
    let week: Vec<Date> = std::iter::successors(Some(date), |day| day.previous()).take(7).collect();
    week.into_iter().rev().map(square).collect()
}

impl Store {
    /// Notes that a game's [secret](Scored::secret) is out.
    pub fn see<G: Scored>(&self, link: &Link<G>) {
        if let Some(secret) = G::secret(link) {
            self.set_note(&format!("seen:{secret}"), "");
        }
    }

    pub fn has_seen<G: Scored>(&self, link: &Link<G>) -> bool {
        G::secret(link).is_some_and(|secret| self.note(&format!("seen:{secret}")).is_some())
    }

    /// Notes that a puzzle was opened on its day, so that it can be finished after midnight.
    pub fn begin_daily(&self, date: Date, game: &str, today: Date) {
        if today <= date {
            self.set_note(&format!("begun:{date}:{game}"), "");
        }
    }

    /// Keeps the first time that a date's puzzle is solved.
    pub fn solve_daily(&self, date: Date, game: &str, today: Date, helped: bool) {
        let ran_over =
            date.next() == Some(today) && self.note(&format!("begun:{date}:{game}")).is_some();
        let (name, day) = (format!("daily:{date}:{game}"), if ran_over { date } else { today });
        if self.note(&name).is_none() {
            self.set_note(&name, &format!("{day} {}", if helped { "helped" } else { "clean" }));
        }
    }

    pub fn solved_dailies(&self) -> Vec<Solved> {
        self.notes("daily:").iter().filter_map(|(name, value)| read_solved(name, value)).collect()
    }

    pub fn finish_lessons(&self, game: &str) {
        self.set_note(&format!("learnt:{game}"), "");
    }

    /// Whether the player has yet to finish a game of this kind, or its lessons.
    pub fn is_new_to(&self, game: &str) -> bool {
        let tally = self.tally();
        self.note(&format!("learnt:{game}")).is_none()
            && tally.scores.iter().all(|scores| scores.game != game)
            && tally.standings.iter().all(|row| row.rivals.game != game)
    }
}
