//! A game that is a daily puzzle.

use super::Table;
use crate::browser::thinker::think;
use crate::browser::today;
use crate::job::{Question, Reply};
use crate::link::Link;
use crate::session::Seated;
use crate::ui::app::with_store;
use crate::ui::reactive::hold;
use leptos::prelude::*;

impl<G: Seated> Table<G> {
    /// Notes the puzzle as solved once the player's own moves reach a position that `solves`.
    /// Any link can claim a date, so the worker first checks that this is that date's puzzle.
    pub fn track_daily(self, solves: fn(&Link<G>) -> bool) {
        let link = self.shown.get_untracked().up_to(0);
        let due = |date: &_| today().next().is_some_and(|tomorrow| *date <= tomorrow);
        let Some(date) = link.daily.filter(due) else { return };
        let genuine = RwSignal::new(false);
        hold(move || {
            let link = link.clone();
            think(Question::Daily(date), String::new(), move |reply| {
                if matches!(reply, Reply::Link(text) if Link::read(&text).as_ref() == Ok(&link)) {
                    genuine.set(true);
                }
            })
        });
        hold(move || {
            let session = self.session.read();
            if genuine.get() && session.is_saved() && solves(&session.shown()) {
                with_store(|store| store.solve_daily(date, G::KIND, today(), session.is_helped()));
            }
        });
    }
}
