//! What the form for a new game holds.

use crate::games::sowing::setup::Setup;
use crate::link::{Level, Opponent, Seating, read_name};
use crate::rules::Side;
use crate::rules::sowing::Ruleset;
use crate::session::ledger::is_same_name;
use crate::session::store::Store;
use crate::words::{PlayerNames, Worded, t};
use leptos::prelude::*;
use serde::{Deserialize, Serialize};

/// The computer is one choice in the form, whatever its level.
pub const COMPUTER: Opponent = Opponent::Computer(Level::Easy);

/// The form as it is filled in. The names are apart, since they may not be fit for a link yet.
#[derive(Serialize, Deserialize)]
pub struct Draft {
    setup: String,
    level: Level,
    names: [String; 2],
    is_live: bool,
    carries_on: bool,
}

/// The form's fields. Most are parts of one [`Setup`]; those that a control holds itself are apart.
#[derive(Clone, Copy)]
pub struct Form {
    pub setup: RwSignal<Setup>,
    pub names: [RwSignal<String>; 2],
    pub rules: RwSignal<Ruleset>,
    pub stones: RwSignal<u8>,
    pub head_start: RwSignal<u8>,
    /// Whether a game by message is played in a room.
    pub is_live: RwSignal<bool>,
    /// Whether the game joins any match that its players have running.
    pub carries_on: RwSignal<bool>,
}

impl Form {
    pub fn new(setup: Setup, is_live: bool) -> Self {
        Self {
            names: setup.seating.names.clone().map(RwSignal::new),
            rules: RwSignal::new(setup.rules),
            stones: RwSignal::new(setup.stones),
            head_start: RwSignal::new(setup.head_start.map_or(4, |(_, stones)| stones)),
            setup: RwSignal::new(setup),
            is_live: RwSignal::new(is_live),
            carries_on: RwSignal::new(true),
        }
    }

    pub fn from_draft(draft: Draft) -> Option<Self> {
        let mut setup = Setup { level: draft.level, ..Setup::read(&draft.setup)? };
        setup.seating.names = draft.names;
        let form = Self::new(setup, draft.is_live);
        form.carries_on.set(draft.carries_on);
        Some(form)
    }

    pub fn draft(self) -> Draft {
        let setup = self.without_names();
        Draft {
            setup: setup.text(),
            level: setup.level,
            names: self.names.map(|name| name.get()),
            is_live: self.is_live.get(),
            carries_on: self.carries_on.get(),
        }
    }

    pub fn with(self) -> Opponent {
        self.setup.read().seating.with
    }

    /// Takes up the choices that were last made against this kind of opponent, but for the board
    /// that the form shows.
    pub fn choose_opponent(self, with: Opponent, store: &Store, keeps_starter: bool) {
        let before = self.setup.get();
        let with = if with == COMPUTER { Opponent::Computer(before.level) } else { with };
        if with == before.seating.with {
            return;
        }
        let mut setup = Setup { level: before.level, ..Setup::against(before.rules, with, store) };
        if keeps_starter {
            setup.starter = before.starter;
        }
        for (field, name) in self.names.iter().zip(&setup.seating.names) {
            field.set(name.clone());
        }
        if let Some((_, stones)) = setup.head_start {
            self.head_start.set(stones);
        }
        self.setup.set(setup);
    }

    pub fn without_names(self) -> Setup {
        let mut setup = self.setup.get();
        setup.seating.names = Default::default();
        let head_start = setup.head_start.map(|(side, _)| (side, self.head_start.get()));
        Setup { rules: self.rules.get(), stones: self.stones.get(), head_start, ..setup }
    }

    /// The choices, or in words what is wrong with them.
    pub fn read(self) -> Result<Setup, String> {
        let mut setup = self.without_names();
        if setup.seating.level().is_none() {
            let [south, north] =
                self.names.map(|name| read_name(&name.read()).map_err(|why| why.words()));
            setup.seating.names = [south?, north?];
        }
        match &setup.seating.names {
            [south, north] if !south.is_empty() && is_same_name(south, north) => {
                Err(t!("same-names"))
            }
            _ => Ok(setup),
        }
    }

    /// What the table will call the players.
    pub fn player_names(self) -> PlayerNames {
        let seating = self.read().unwrap_or_else(|_| self.setup.get()).seating;
        PlayerNames::of(&Seating { from: Some(Side::South), ..seating })
    }
}
