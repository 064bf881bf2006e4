//! The hint, the coach's marks, and the guide of a first game.

use super::board::BoardState;
use crate::games::sowing::THINKING_MILLIS;
use crate::games::sowing::coach::guide::{Rule, first_time};
use crate::games::sowing::coach::tips::{Mark, marks};
use crate::games::sowing::jobs::Choose;
use crate::games::sowing::words;
use crate::link::{Level, Link};
use crate::pieces::board::{Tag, TagKind};
use crate::rules::sowing::{Cell, Move, Pit};
use crate::session::settings::Switch;
use crate::session::{Change, Command, Help, Session};
use crate::ui::context::{Device, JobState, use_job};
use crate::words::t;
use leptos::prelude::*;

#[derive(Clone, Copy)]
pub struct Advice {
    state: BoardState,
    is_asking: RwSignal<bool>,
    hinted: RwSignal<Option<Move>>,
    is_coaching: Memo<bool>,
    new_rule: Memo<Option<(Rule, Pit)>>,
}

fn tag((cell, mark): (Cell, Mark)) -> Tag {
    let (kind, label, spoken) = match mark {
        Mark::ExtraTurn => (TagKind::Extra, "↻".to_owned(), t!("mark-extra-turn")),
        Mark::Capture(count) => {
            (TagKind::Capture, format!("+{count}"), t!("mark-capture", count = count))
        }
        Mark::Threat(count) => {
            (TagKind::Threat, format!("! {count}"), t!("mark-threat", count = count))
        }
    };
    Tag { cell, kind, label, spoken }
}

impl Advice {
    pub fn new(state: BoardState) -> Self {
        let (table, device) = (state.table, expect_context::<Device>());
        let (is_asking, hinted) = (RwSignal::new(false), RwSignal::new(None));
        table.listen(move |_, changes| {
            if changes.iter().any(Change::moves_the_table) {
                is_asking.set(false);
                hinted.set(None);
            }
        });
        let answer = use_job(move || {
            let link = is_asking.get().then(|| Link::plain(table.shown.get().line))?;
            Some(Choose { link, level: Level::Master, millis: THINKING_MILLIS })
        });
        Effect::new(move || {
            match answer.get() {
                JobState::Done(Some(best)) if table.send(Command::Help(Help::Hint)) => {
                    let hint =
                        untrack(|| words::hint(&state.names.read(), &table.position(), best));
                    table.voice.say(hint.unwrap_or_default());
                    hinted.set(Some(best.choice));
                }
                JobState::Done(_) | JobState::Failed => table.voice.give_up(t!("hint-failed")),
                JobState::Idle | JobState::Working(_) => return,
            }
            is_asking.set(false);
        });
        let is_coaching = Memo::new(move |_| {
            device.is_on(Switch::Coach) && table.with(|session| session.allows(Help::Coach))
        });
        Effect::new(move || {
            if is_coaching.get() && !marks(&table.position()).is_empty() {
                table.send(Command::Help(Help::Coach));
            }
        });
        // It knows only the rules, so it is no help. Still, it guides only against the beginner.
        let is_guided = state.rival == Some(Level::Beginner)
            && untrack(|| {
                table.with(|game| {
                    !game.is_strict() && device.with(|store| store.is_new_to(game.game()))
                })
            });
        let new_rule = Memo::new(move |_| {
            let is_due = is_guided && table.mover.get().is_some();
            is_due.then(|| first_time(&table.shown.read().line, state.near)).flatten()
        });
        Self { state, is_asking, hinted, is_coaching, new_rule }
    }

    pub fn ask_for_hint(self) {
        self.state.table.voice.say(t!("thinking"));
        self.is_asking.set(true);
    }

    /// What the guide says, if it has a rule to show.
    pub fn guidance(self) -> Option<String> {
        let (rule, _) = self.new_rule.get()?;
        Some(t!("guide", rule = rule.into_str(), seeds = self.state.rules().has_seeds()))
    }

    /// The pit that the hint or the guide points at.
    pub fn pointed(self) -> Option<Cell> {
        let guided = || self.new_rule.get().map(|(_, pit)| pit);
        let pit = self.hinted.get().map_or_else(guided, Move::pit)?;
        Some(self.state.table.position().board().turn()?.cell(pit))
    }

    pub fn tags(self) -> Vec<Tag> {
        let game = self.state.table.position();
        let cell_of = |choice: Move| Some(game.board().turn()?.cell(choice.pit()?));
        let tried = self.state.table.with(Session::tried).into_iter().filter_map(cell_of);
        let tried =
            tried.map(|cell| Tag { spoken: t!("mark-tried"), ..Tag::ring(cell, TagKind::Tried) });
        let marks = if self.is_coaching.get() { marks(&game) } else { Vec::new() };
        let hint = self.pointed();
        let hint =
            hint.map(|cell| Tag { spoken: t!("mark-hint"), ..Tag::ring(cell, TagKind::Hint) });
        tried.chain(marks.into_iter().map(tag)).chain(hint).collect()
    }
}
